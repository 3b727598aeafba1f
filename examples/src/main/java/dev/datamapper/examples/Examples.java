package dev.datamapper.examples;

import dev.datamapper.examples.servers.LocalFtpServer;
import dev.datamapper.examples.servers.VendorServer;
import dev.datamapper.snapshot.SavedSnapshot;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.camel.builder.NotifyBuilder;
import org.apache.camel.main.Main;

/** The Camel Main application behind {@code examples/run}. It expects to start in the folder {@code examples}. */
public final class Examples implements AutoCloseable {
    private final Main camel = new Main();
    private final VendorServer vendor = new VendorServer();
    private final LocalFtpServer ftp;
    private final Inbox inbox;
    private final Console console;
    private final Path state;

    /** Starts the routes, with their inbox, outbox and state in the folder {@code work}. */
    Examples(Path work, Console console) throws Exception {
        ftp = new LocalFtpServer(work.resolve("ftp"), 0);
        inbox = new Inbox(work.resolve("inbox"));
        this.console = console;
        state = work.resolve("state");

        camel.addInitialProperty("work", work.toString());
        camel.addInitialProperty("vendor", vendor.uri());
        camel.addInitialProperty("upload", ftp.uri("") + "&tempPrefix=.");
        camel.addInitialProperty("camel.component.datamapper.state-directory", state.toString());
        camel.addInitialProperty("camel.component.datamapper.content-cache", "false");
        camel.bind("console", console);
        camel.configure().addRoutesBuilder(new FileRoutes());
        camel.start();
    }

    public static void main(String[] args) {
        boolean watch = List.of(args).equals(List.of("--watch"));
        if (args.length > 0 && !watch) {
            System.err.println("Usage: examples/run [--watch]");
            System.exit(2);
        }
        boolean succeeded = false;
        Console console = new Console(System.out);
        try (Examples examples = new Examples(Path.of("target"), console)) {
            examples.mapSamples();
            examples.fetchWorkers();
            if (watch) {
                examples.watch();
            }
            succeeded = examples.succeeded();
        } catch (Exception e) {
            System.err.println("The examples failed: " + Console.explain(e));
        }
        System.exit(succeeded ? 0 : 1);
    }

    void mapSamples() throws IOException, InterruptedException {
        // The snapshot of an earlier run would refuse the first day's enrollments as out of date.
        new SavedSnapshot(new FileStateStore(state), new StateScope("carriers", null)).reset();
        inbox.feed(Path.of("samples"));
    }

    /** Starts the timer, and waits for its first run. */
    void fetchWorkers() throws Exception {
        NotifyBuilder firstRun = new NotifyBuilder(camel.getCamelContext())
                .fromRoute(WorkerFeedRoute.ID)
                .whenDone(1)
                .create();
        camel.getCamelContext().addRoutes(new WorkerFeedRoute());
        if (!firstRun.matches(1, TimeUnit.MINUTES)) {
            throw new IllegalStateException("the worker feed did not end within a minute");
        }
    }

    boolean succeeded() {
        return !console.sawFailure();
    }

    private void watch() throws InterruptedException {
        System.out.println("""
                Watching examples/target/inbox. Press Ctrl-C to stop.
                A file put into one of its folders is mapped like that folder's sample.
                A file put straight into it goes through examples/mappings/your-own.yaml.""");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        new CountDownLatch(1).await();
    }

    @Override
    public void close() {
        camel.stop();
        ftp.close();
        vendor.close();
    }
}
