package dev.datamapper.cli.studio;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code datamapper studio} */
@Command(
        name = "studio",
        description = "Opens a mapping in the browser, to see it and edit it with live results.",
        footer = {
            "%nExamples:",
            "  datamapper studio pay-summary.yaml pay.json",
            "  datamapper studio orders.yaml orders.csv --no-open --port 8400"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class StudioCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "MAPPING",
            description = "The mapping. One that does not exist yet starts from the sample.")
    private Path mapping;

    @Parameters(index = "1", arity = "0..1", paramLabel = "SAMPLE", description = "The input to preview it on.")
    private @Nullable Path sample;

    @Option(
            names = {"-p", "--parameter"},
            paramLabel = "NAME=VALUE",
            description = "A parameter's value in the preview.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--port", paramLabel = "PORT", description = "The port on 127.0.0.1. Default: any that is free.")
    private int port;

    @Option(names = "--no-open", description = "Only print the address.")
    private boolean noOpen;

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkArguments();
        try (StudioServer server = new StudioServer(new Studio(mapping, sample, parameters), port)) {
            PrintWriter out = spec.commandLine().getOut();
            out.println(server.gate().address());
            out.flush();
            spec.commandLine().getErr().println("The Studio is at this address until you press Ctrl+C.");
            if (!noOpen) {
                openBrowser(server.gate().ticketAddress());
            }
            new CountDownLatch(1).await();
            return 0;
        } catch (BindException e) {
            throw usage("cannot listen on port " + port + " (" + e.getMessage() + "); choose another with --port");
        }
    }

    private void checkArguments() {
        if (port < 0 || port > MAX_PORT) {
            throw usage("--port takes a number up to " + MAX_PORT);
        } else if (sample != null && !Files.isRegularFile(sample)) {
            throw usage("there is no file " + sample);
        } else if (Files.isDirectory(mapping)) {
            throw usage(mapping + " is a folder, not a mapping");
        } else if (!Files.isDirectory(mapping.toAbsolutePath().resolveSibling("."))) {
            throw usage("there is no folder " + mapping.getParent());
        }
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private void openBrowser(URI address) {
        String system = System.getProperty("os.name");
        String url = address.toString();
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            spec.commandLine().getErr().println("No browser could be started; open the address yourself.");
        }
    }
}
