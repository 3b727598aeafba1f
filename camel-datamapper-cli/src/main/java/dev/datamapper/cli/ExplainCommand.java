package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.tooling.DetectedInput;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.PreviewRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Shows a mapping's source, its steps, and where each field comes from.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExamples:", "  datamapper explain pay.yaml", "  datamapper explain pay.yaml pay.json -n 5"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand implements Callable<ExitCode> {

    private static final int MAX_READ = 10_000;

    @Parameters(index = "0", paramLabel = "MAPPING", description = "The mapping file.")
    Path mappingFile;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "INPUT",
            description = "Adds its types, and the first records after each step; - for standard input.")
    @Nullable
    Path inputFile;

    @Option(
            names = {"-n", "--records"},
            paramLabel = "COUNT",
            description = "How many records to show after each step. Default: 3.")
    int shown = 3;

    @Option(names = "--spark", description = "Shows only what Spark cannot spread over its executors.")
    boolean onSpark;

    @Mixin
    MessageOptions message = new MessageOptions();

    @Override
    public ExitCode call() throws IOException {
        MappingFile file = new MappingFile(mappingFile);
        Explanation explanation = file.explain(MappingFile.options().sourceFormat(message.from));
        if (onSpark) {
            List<String> lines = explanation.notSpread();
            Terminal.OUT.println(lines.isEmpty() ? "Spark spreads all of it." : "On the driver alone:");
            lines.forEach(line -> Terminal.OUT.println("  " + line));
            return ExitCode.SUCCESS;
        }
        ExplanationText text = new ExplanationText(explanation, Terminal.OUT);
        if (inputFile == null) {
            text.printMapping(null);
            return ExitCode.SUCCESS;
        }
        Mapping mapping = message.load(file, MappingFile.options());
        Input input = MessageOptions.input(inputFile);
        Format format = explanation.sourceFormat().orElse(null);
        DetectedInput detected = format == null ? DetectedInput.of(input) : new DetectedInput(format, input);
        FirstRecords preview = new FirstRecords(detected.format(), shown);
        PreviewRun run = new PreviewRun(preview).maxRecords(MAX_READ).hidingSensitive();
        Report report;
        try (Result result = run.run(mapping, message.request(detected.input()))) {
            report = result.report();
        } finally {
            // What came before a failure is what shows its cause.
            text.printMapping(preview);
        }
        text.printCounts(report, run.stoppedEarly());
        return ExitCode.SUCCESS;
    }
}
