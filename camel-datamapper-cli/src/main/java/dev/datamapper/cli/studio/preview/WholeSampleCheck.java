package dev.datamapper.cli.studio.preview;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Runs a mapping on all of a sample beside the previews, for the checks and limits that its start cannot show. */
public final class WholeSampleCheck {
    private @Nullable FutureTask<SampleVerdict> running;
    private String text = "";

    /** Takes the place of any earlier run. */
    public synchronized Future<SampleVerdict> start(String mappingText, Callable<SampleVerdict> run) {
        stop();
        text = mappingText;
        running = new FutureTask<>(run);
        Thread thread = new Thread(running, "datamapper-whole-sample");
        thread.setDaemon(true);
        thread.start();
        return running;
    }

    public synchronized void stopUnlessOf(String mappingText) {
        if (!text.equals(mappingText)) {
            stop();
        }
    }

    public synchronized void stop() {
        if (running != null) {
            running.cancel(true);
        }
    }

    /** Empty when it was stopped. */
    public static Optional<SampleVerdict> await(Future<SampleVerdict> run) {
        try {
            return Optional.of(run.get());
        } catch (CancellationException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            run.cancel(true);
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }
}
