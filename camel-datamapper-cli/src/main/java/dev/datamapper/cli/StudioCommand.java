package dev.datamapper.cli;

import dev.datamapper.cli.studio.Studio;
import dev.datamapper.cli.studio.StudioServer;
import dev.datamapper.cli.studio.files.GivenValues;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.definition.Format;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Opens a mapping in the browser, to edit it with live results.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  datamapper studio pay.yaml pay.json",
            "  datamapper studio pay.yaml pay.json -p Region=EU --no-open --port 8400"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class StudioCommand implements Callable<ExitCode> {
    private static final int MAX_PORT = 65_535;

    @Parameters(
            index = "0",
            paramLabel = "MAPPING",
            description = "The mapping file. A new one starts from the sample.")
    Path mapping;

    @Parameters(index = "1", arity = "0..1", paramLabel = "SAMPLE", description = "The input to preview it on.")
    @Nullable
    Path sample;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port on 127.0.0.1. Default: the same for each mapping, if it is free.")
    int port;

    @Option(names = "--no-open", description = "Prints the address without opening a browser.")
    boolean noOpen;

    @Option(
            names = "--before",
            paramLabel = "FILE",
            description = "An earlier feed, for changes and saved parameters to start from.")
    @Nullable
    Path before;

    @Option(
            names = "--max-rejects",
            paramLabel = "LIMIT",
            description = "The endpoint's maxRejects. Default: more than 10 and more than 10%%.")
    @Nullable
    String maxRejects;

    @Mixin
    ValueOptions values = new ValueOptions();

    @Option(
            names = "--from",
            paramLabel = "FORMAT",
            description = "For a new mapping, like the options below: the sample's format.")
    @Nullable
    Format from;

    @Mixin
    SourceFlags flags = new SourceFlags();

    @Override
    public ExitCode call() throws IOException, InterruptedException {
        checkArguments();
        GivenValues given = new GivenValues(values.parameters, values.headers, values.texts(), values.files());
        Studio studio = new Studio(mapping, new Samples(sample, before, given), RunCommand.rejectLimitOf(maxRejects));
        scaffold(studio);
        try (StudioServer server = new StudioServer(studio, port)) {
            Terminal.OUT.println(server.address().toString());
            Terminal.ERR.println("The Studio is at this address until you press Ctrl+C.");
            if (!noOpen) {
                openBrowser(server.ticketAddress().toString());
            }
            new CountDownLatch(1).await();
            return ExitCode.SUCCESS;
        } catch (BindException e) {
            throw new UsageException(
                    "cannot listen on port " + port + " (" + e.getMessage() + "): choose another with --port");
        }
    }

    /** A sample that cannot be read yet still opens: the page says which key of source settles it. */
    private void scaffold(Studio studio) throws IOException {
        try {
            studio.scaffold(flags.options(from));
        } catch (SourceException e) {
            Terminal.ERR.println(Terminal.ERR.yellow(
                    "The mapping starts blank. " + sample + ": " + SourceFlags.reword(String.valueOf(e.getMessage()))));
        } catch (MappingException e) {
            throw new UsageException(e.problems().stream().map(Problem::message).collect(Collectors.joining("\n")));
        }
    }

    private void checkArguments() {
        if (port < 0 || port > MAX_PORT) {
            throw new UsageException("--port takes a number up to " + MAX_PORT);
        } else if ((from != null || flags.areGiven()) && (sample == null || Files.exists(mapping))) {
            throw new UsageException(
                    "the options that say how to read a sample start a new mapping; in one that exists, they are keys of source");
        } else if (!Stream.of(sample, before)
                .filter(Objects::nonNull)
                .map(UsageException::requireFile)
                .allMatch(Files::isRegularFile)) {
            throw new UsageException("the sample is read again after each edit, so it must be a file, not a pipe");
        } else if (!values.files().values().stream().allMatch(Files::isRegularFile)) {
            throw new UsageException("a variable's file is read again after each edit, so it must not be a pipe");
        } else if (Files.exists(mapping)) {
            UsageException.requireFile(mapping);
        } else if (!Files.isDirectory(mapping.toAbsolutePath().resolveSibling("."))) {
            throw new UsageException("there is no folder " + mapping.getParent());
        }
    }

    private static void openBrowser(String address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            Terminal.ERR.println("No browser could be started: open the address yourself.");
        }
    }
}
