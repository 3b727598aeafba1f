package dev.datamapper.cli;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Shows all faults of mappings, without running them.",
        footer = {"%nExamples:", "  datamapper check mappings/*.yaml", "  datamapper check pay.yaml --sample pay.json"})
final class CheckCommand implements Callable<ExitCode> {

    @Parameters(arity = "1..*", paramLabel = "MAPPING", description = "The mapping files.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--sample",
            paramLabel = "FILE",
            description = "An input that must have every path that is read without a default.")
    @Nullable
    Path sample;

    @Override
    public ExitCode call() {
        LoadOptions options = MappingFile.options();
        if (sample != null) {
            options.sample(Resource.of(UsageException.requireFile(sample)));
        }
        ExitCode code = ExitCode.SUCCESS;
        for (MappingFile file : files.stream().map(MappingFile::new).toList()) {
            List<Problem> problems = file.problems(options);
            if (problems.isEmpty()) {
                Terminal.OUT.println(file.path() + ": " + Terminal.OUT.green("ok"));
            } else {
                FailureReporter.print(problems, Terminal.ERR);
                code = ExitCode.BAD_MAPPING;
            }
        }
        return code;
    }
}
