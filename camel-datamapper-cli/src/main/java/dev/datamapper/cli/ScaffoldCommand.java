package dev.datamapper.cli;

import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.SourceException;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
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

    @Mixin
    SourceFlags flags = new SourceFlags();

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
        Terminal.OUT.print(target == null ? source.scaffold() : source.scaffoldToward(destination(target)));
        source.assumptions().forEach(line -> Terminal.ERR.println(Terminal.ERR.yellow(line.replaceAll("\\p{C}", " "))));
        return ExitCode.SUCCESS;
    }

    private Sample given() throws IOException {
        if (sample == null) {
            throw new UsageException("scaffold needs a SAMPLE, or --after MAPPING");
        }
        try {
            return read(sample, flags.options(message.from));
        } catch (SourceException e) {
            throw new SourceException(sample + ": " + SourceFlags.reword(String.valueOf(e.getMessage())));
        } catch (MappingException e) {
            throw new UsageException(e.problems().stream().map(Problem::message).collect(Collectors.joining("\n")));
        }
    }

    /** The command's options are the source's, so none of them can settle a fault here. */
    private static Sample destination(Path file) throws IOException {
        try {
            return read(file, Sample.Options.NONE);
        } catch (SourceException e) {
            throw new SourceException(file + ": "
                    + String.valueOf(e.getMessage())
                            .replaceFirst(
                                    "(?s)[:;][^:;]*\\bsource\\.\\w+.*",
                                    "; give --target one plain table or document, in UTF-8"));
        }
    }

    private Sample outputOf(MappingFile file) throws IOException {
        if (flags.areGiven()) {
            throw new UsageException("with --after, that mapping's source says how the sample is read");
        }
        Explanation explanation = file.explain(MappingFile.options());
        if (sample == null) {
            return Sample.ofOutput(explanation)
                    .orElseThrow(() -> new UsageException(
                            file.path() + " passes on fields that it does not name: give a SAMPLE for it"));
        }
        try (Result result =
                message.load(file, MappingFile.options()).run(message.request(MessageOptions.input(sample)))) {
            return Sample.ofResult(explanation, result);
        }
    }

    /** A sample is read more than once, so a pipe is copied first. */
    private static Sample read(Path file, Sample.Options options) throws IOException {
        Input.Bytes bytes = (Input.Bytes) MessageOptions.input(file).content();
        Path lasting = bytes.file() != null ? file : copy(bytes.opener().open(), String.valueOf(file.getFileName()));
        return Sample.read(lasting, options);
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
