package dev.datamapper.benchmark;

import dev.datamapper.benchmark.measure.Machine;
import dev.datamapper.benchmark.suite.Comparison;
import dev.datamapper.benchmark.suite.ComparisonSuite;
import dev.datamapper.benchmark.suite.EdiSuite;
import dev.datamapper.benchmark.suite.FeatureSuite;
import dev.datamapper.benchmark.suite.FunctionSuite;
import dev.datamapper.benchmark.suite.MemorySuite;
import dev.datamapper.benchmark.suite.PredicateSuite;
import dev.datamapper.benchmark.suite.SequentialSuite;
import dev.datamapper.benchmark.suite.SuiteContext;
import dev.datamapper.benchmark.suite.SuiteOptions;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "benchmarks/run",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description = "Prints Markdown tables. Fails if a contender fails or outputs differ.")
public final class Benchmarks implements Callable<Integer> {
    private enum Suite {
        LARGE,
        SMALL,
        FILES,
        CORES,
        SEQUENTIAL,
        FORMATS,
        CHAIN_LARGE,
        CHAIN_SMALL,
        LANGUAGES,
        COMPONENTS,
        FEATURES,
        FUNCTIONS,
        PREDICATES,
        EDI,
        MEMORY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Parameters(paramLabel = "SUITE", description = "Any of ${COMPLETION-CANDIDATES}. Default: the first three.")
    private List<Suite> suites = List.of(Suite.LARGE, Suite.SMALL, Suite.FILES);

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
                case LARGE -> new ComparisonSuite(bench, Comparison.LARGE).run();
                case SMALL -> new ComparisonSuite(bench, Comparison.SMALL).run();
                case FILES -> new ComparisonSuite(bench, Comparison.FILES).run();
                case CORES -> new ComparisonSuite(bench, Comparison.CORES).run();
                case SEQUENTIAL -> new SequentialSuite(bench).run();
                case FORMATS -> new ComparisonSuite(bench, Comparison.FORMATS).run();
                case CHAIN_LARGE -> new ComparisonSuite(bench, Comparison.CHAIN_LARGE).run();
                case CHAIN_SMALL -> new ComparisonSuite(bench, Comparison.CHAIN_SMALL).run();
                case LANGUAGES -> new ComparisonSuite(bench, Comparison.LANGUAGES).run();
                case COMPONENTS -> new ComparisonSuite(bench, Comparison.COMPONENTS).run();
                case FEATURES -> new FeatureSuite(bench).run();
                case FUNCTIONS -> new FunctionSuite(bench).run();
                case PREDICATES -> new PredicateSuite(bench).run();
                case EDI -> new EdiSuite(bench).run();
                case MEMORY -> new MemorySuite(bench).run();
            }
        }
        return bench.reportFailures() ? 1 : 0;
    }
}
