package dev.datamapper.cli;

import dev.datamapper.cli.scaffold.Sample;
import dev.datamapper.cli.scaffold.SampleOptions;
import dev.datamapper.cli.scaffold.Scaffold;
import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.engine.Explanation;
import dev.datamapper.engine.Result;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prints a first mapping for a sample file or a schema.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  datamapper scaffold orders.xml > orders.yaml",
            "  datamapper scaffold bank.csv --encoding windows-1252",
            "  datamapper scaffold orders.xml --target invoice.xsd",
            "  datamapper scaffold orders.xml --after orders.yaml"
        })
final class ScaffoldCommand implements Callable<ExitCode> {

    @Parameters(
            arity = "0..1",
            paramLabel = "SAMPLE",
            description = "A JSON, JSON Lines, XML, CSV or xlsx file, an XSD or a JSON Schema; - for standard input.")
    @Nullable
    Path sample;

    @Option(names = "--encoding", paramLabel = "CHARSET", description = "The sample's, where it is not UTF-8.")
    @Nullable
    Charset encoding;

    @Option(names = "--separator", paramLabel = "TEXT", description = "For CSV in which two would fit.")
    @Nullable
    String separator;

    @Option(names = "--sheet", paramLabel = "NAME", description = "For xlsx. Default: the first.")
    @Nullable
    String sheet;

    @Option(
            names = "--after",
            paramLabel = "MAPPING",
            description = "Starts from what this mapping gives. With a sample for it, the types are known too.")
    @Nullable
    Path after;

    @Option(
            names = "--target",
            paramLabel = "SAMPLE",
            description = "Starts from the destination's sample or schema, and proposes sources by name.")
    @Nullable
    Path target;

    @Mixin
    MessageOptions message = new MessageOptions();

    @Override
    public ExitCode call() throws IOException {
        Sample source = after == null ? given() : outputOf(new MappingFile(after));
        Terminal.OUT.print(
                target == null ? Scaffold.of(source) : Scaffold.toward(source, read(target, SampleOptions.NONE)));
        return ExitCode.SUCCESS;
    }

    private Sample given() throws IOException {
        if (sample == null) {
            throw new UsageException("scaffold needs a SAMPLE, or --after MAPPING");
        }
        return read(sample, new SampleOptions(message.from, encoding, separator, sheet));
    }

    private Sample outputOf(MappingFile file) throws IOException {
        if (encoding != null || separator != null || sheet != null) {
            throw new UsageException("with --after, that mapping's source says how the sample is read");
        }
        if (sample == null) {
            Explanation explanation = file.explain(MappingFile.options());
            List<Explanation.StepOutline> steps = explanation.steps();
            FieldTree record = DeclaredTrees.of(
                    steps.isEmpty()
                            ? Outline.computed()
                            : steps.get(steps.size() - 1).output());
            if (!record.hasChildren() || record.isIrregular()) {
                throw new UsageException(file.path() + " passes on fields that it does not name: give a SAMPLE for it");
            }
            return Sample.ofOutput(
                    Objects.requireNonNull(explanation.definition()).target().options(), record);
        }
        try (Result result =
                message.load(file, MappingFile.options()).run(message.request(MessageOptions.input(sample)))) {
            Charset charset = StandardCharsets.UTF_8.equals(result.charset()) ? null : result.charset();
            return Sample.read(
                    copy(result.bytes().open(), ""), new SampleOptions(result.format(), charset, null, null));
        }
    }

    /** A sample is read more than once, so a pipe is copied first. */
    private static Sample read(Path file, SampleOptions options) throws IOException {
        Input.Bytes bytes = (Input.Bytes) MessageOptions.input(file).content();
        try {
            return Sample.read(
                    bytes.file() != null ? file : copy(bytes.opener().open(), String.valueOf(file.getFileName())),
                    options);
        } catch (SourceException e) {
            throw new SourceException(file + ": "
                    + String.valueOf(e.getMessage())
                            .replaceFirst("set source\\.(encoding|separator|sheet)", "give --$1"));
        }
    }

    private static Path copy(InputStream content, String name) throws IOException {
        Path copy = Files.createTempFile("datamapper", name);
        copy.toFile().deleteOnExit();
        try (content;
                OutputStream out = Files.newOutputStream(copy)) {
            content.transferTo(out);
        }
        return copy;
    }
}
