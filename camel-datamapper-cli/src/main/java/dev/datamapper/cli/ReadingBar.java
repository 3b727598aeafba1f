package dev.datamapper.cli;

import dev.datamapper.format.Input;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows on a terminal how much of the input was read, once a run has taken a second. It leaves no trace when closed. */
final class ReadingBar implements AutoCloseable {

    private static final int DELAY_MILLIS = 1_000;
    private static final int INTERVAL_MILLIS = 200;
    private static final int WIDTH = 76;
    private static final int KIB = 1024;

    private final AtomicLong read = new AtomicLong();
    private final Timer timer = new Timer("progress", true);
    private final Input input;
    private @Nullable ProgressBar bar;
    private volatile boolean closed;

    ReadingBar(Input source) throws IOException {
        Input.Bytes bytes = (Input.Bytes) source.content();
        long size = bytes.file() == null ? -1 : Files.size(bytes.file());
        input = source.with(new Input.Bytes(
                () -> counted(bytes.opener().open()), bytes.charset(), bytes.repeatable(), null, bytes.file()));
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        show(size);
                    }
                },
                DELAY_MILLIS,
                INTERVAL_MILLIS);
    }

    /** To be read in place of the source. */
    Input input() {
        return input;
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        if (bar != null) {
            bar.close();
            Terminal.ERR.print("\r" + " ".repeat(WIDTH) + "\r");
        }
    }

    /** Nothing is drawn before the first byte, so the bar does not write over what someone is typing. */
    private synchronized void show(long size) {
        if (closed || (size < 0 && read.get() < KIB * KIB)) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setTaskName("Reading")
                    .setInitialMax(size)
                    .setUnit(" MiB", KIB * KIB)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(INTERVAL_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        bar.stepTo(read.get());
    }

    private void draw(String line) {
        if (!closed) {
            Terminal.ERR.print("\r" + line);
        }
    }

    /** A mapping that needs two passes opens the input twice, and the bar starts again. */
    private InputStream counted(InputStream stream) {
        read.set(0);
        return new FilterInputStream(stream) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                read.addAndGet(Math.max(0, count));
                return count;
            }
        };
    }
}
