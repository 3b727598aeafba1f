package dev.datamapper.cli;

import dev.datamapper.cli.studio.Studio;
import dev.datamapper.cli.studio.StudioServer;
import dev.datamapper.cli.studio.files.GivenValues;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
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

    @Option(names = "--port", paramLabel = "PORT", description = "The port on 127.0.0.1. Default: any that is free.")
    int port;

    @Option(names = "--no-open", description = "Prints the address without opening a browser.")
    boolean noOpen;

    @Mixin
    ValueOptions values = new ValueOptions();

    @Override
    public ExitCode call() throws IOException, InterruptedException {
        checkArguments();
        Studio studio = new Studio(
                mapping, sample, new GivenValues(values.parameters, values.headers, values.texts(), values.files()));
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

    private void checkArguments() {
        if (port < 0 || port > MAX_PORT) {
            throw new UsageException("--port takes a number up to " + MAX_PORT);
        } else if (sample != null && !Files.isRegularFile(UsageException.requireFile(sample))) {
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
