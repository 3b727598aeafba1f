package dev.datamapper.benchmark;

import dev.datamapper.benchmark.measure.Machine;
import dev.datamapper.benchmark.suite.Comparisons;
import dev.datamapper.benchmark.suite.FeatureSuite;
import dev.datamapper.benchmark.suite.FunctionSuite;
import dev.datamapper.benchmark.suite.MemorySuite;
import dev.datamapper.benchmark.suite.SuiteContext;
import dev.datamapper.benchmark.suite.SuiteOptions;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "benchmarks/run",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description =
                "Prints Markdown tables. Fails if a contender fails or outputs differ, not if a target is missed.")
public final class Benchmarks implements Callable<Integer> {
    private enum Suite {
        LARGE,
        FILES,
        SMALL,
        FEATURES,
        FUNCTIONS,
        MEMORY
    }

    @Parameters(
            paramLabel = "SUITE",
            description = "large, files, small, features, functions or memory. Default: the first three.")
    private List<Suite> suites = List.of(Suite.LARGE, Suite.FILES, Suite.SMALL);

    @Mixin
    private SuiteOptions options = new SuiteOptions();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        SuiteContext bench = new SuiteContext(options);
        System.out.println(Machine.describe() + options.describeChanges());
        for (Suite suite : suites) {
            switch (suite) {
                case LARGE -> new Comparisons(bench).large();
                case FILES -> new Comparisons(bench).files();
                case SMALL -> new Comparisons(bench).small();
                case FEATURES -> new FeatureSuite(bench).run();
                case FUNCTIONS -> new FunctionSuite(bench).run();
                case MEMORY -> new MemorySuite(bench).run();
            }
        }
        return bench.reportFailures() ? 1 : 0;
    }
}
