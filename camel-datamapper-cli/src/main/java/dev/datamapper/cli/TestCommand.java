package dev.datamapper.cli;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.cases.Outcome;
import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Runs the case folders below these folders.",
            "A case holds a mapping.yaml, an input.*, and an expected.* or an error.txt."
        },
        footer = {"%nExamples:", "  datamapper test cases", "  datamapper test cases/new-vendor --update"})
final class TestCommand implements Callable<ExitCode> {

    @Parameters(arity = "1..*", paramLabel = "FOLDER", description = "A case, or a folder with cases below it.")
    List<Path> folders = new ArrayList<>();

    @Option(names = "--update", description = "Writes the expected files from what the mappings give now.")
    boolean update;

    private final Terminal out = Terminal.OUT;

    @Override
    public ExitCode call() throws IOException {
        Set<MappingCase> cases = new LinkedHashSet<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new UsageException("there is no folder " + folder);
            }
            List<MappingCase> found = MappingCase.below(folder);
            if (found.isEmpty()) {
                throw new UsageException(
                        "there is no case below " + folder + ": a case is a folder with a mapping.yaml");
            }
            cases.addAll(found);
        }
        int failed = 0;
        for (MappingCase subject : cases) {
            List<String> differences = differences(subject);
            if (!differences.isEmpty()) {
                failed++;
                out.println(out.red("FAILED ") + subject);
                differences.stream().flatMap(String::lines).forEach(line -> out.println("  " + coloured(line)));
            }
        }
        String summary = (cases.size() - failed) + " passed, " + failed + " failed";
        out.println(failed == 0 ? out.green(summary) : out.red(summary));
        return failed == 0 ? ExitCode.SUCCESS : ExitCode.BAD_DATA;
    }

    /** A case whose own files are faulty fails, and the others still run. */
    private List<String> differences(MappingCase subject) {
        try {
            Outcome outcome = subject.run(MappingFile.options());
            if (update) {
                subject.update(outcome).forEach(file -> out.println(out.yellow("wrote ") + file));
            }
            return subject.differences(outcome);
        } catch (IOException | DataMapperException e) {
            return List.of(FailureReporter.messageOf(e));
        }
    }

    private String coloured(String line) {
        return line.startsWith("- ") ? out.red(line) : line.startsWith("+ ") ? out.green(line) : line;
    }
}
