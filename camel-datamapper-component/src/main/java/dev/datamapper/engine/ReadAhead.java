package dev.datamapper.engine;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Puts a second core to work on a large input: the calling thread goes on reading, while another maps what was read. The
 * elements cross in batches through a bounded queue, so order, errors and memory stay as on one thread.
 */
final class ReadAhead implements ElementSink {
    /** Reads an input into a sink, and gives the document. */
    @FunctionalInterface
    interface Pass {
        @Nullable
        Object read(Input input, ElementSink sink) throws IOException;
    }

    private static final int ELEMENTS_BEFORE_SECOND_THREAD = 2_000;
    private static final int BATCH_ELEMENTS = 512;
    private static final int BATCH_BYTES = 128 * 1024;
    private static final int BYTES_TO_WAIT_FOR = 8 * BATCH_BYTES;
    private static final int QUEUED_BATCHES = 4;

    /** When runs are as many as pairs of cores, another thread would only take turns with them. */
    private static final Semaphore SPARE_CORES =
            new Semaphore(Runtime.getRuntime().availableProcessors() / 2);

    private final ElementSink sink;
    private final Progress progress;
    private long elements;
    private long bytesRead;
    private long bytesAtBatchStart;
    private @Nullable Worker<Batch> worker;
    private @Nullable Batch batch;

    private ReadAhead(ElementSink sink, Progress progress) {
        this.sink = sink;
        this.progress = progress;
    }

    static @Nullable Object read(Input input, ElementSink sink, Progress progress, Pass pass) throws IOException {
        if (input.content() instanceof Input.Objects) {
            // Nothing tells how much memory the objects of an iterator take.
            return pass.read(input, sink);
        }
        ReadAhead ahead = new ReadAhead(sink, progress);
        try {
            return pass.read(ahead.counted(input), ahead);
        } finally {
            // A fault in a record comes before any that the reader met later, and so replaces it.
            ahead.catchUp();
        }
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        Batch filling = batch;
        if (filling == null) {
            sink.accept(place, element, line);
            if (++elements % ELEMENTS_BEFORE_SECOND_THREAD == 0 && SPARE_CORES.tryAcquire()) {
                worker = new Worker<>(QUEUED_BATCHES, full -> full.replay(sink), SPARE_CORES::release);
                startBatch();
            }
            return;
        }
        filling.add(place, element, line);
        if (filling.size == BATCH_ELEMENTS || bytesRead - bytesAtBatchStart >= BATCH_BYTES) {
            send(filling);
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        if (batch == null) {
            sink.malformed(found, line, reason);
        } else {
            accept(Batch.MALFORMED, new Malformed(found, reason), line);
        }
    }

    private void send(Batch full) {
        boolean large = bytesRead - bytesAtBatchStart >= BYTES_TO_WAIT_FOR;
        startBatch();
        progress.stopIfInterrupted();
        Objects.requireNonNull(worker).submit(full);
        if (large) {
            worker.awaitIdle();
        }
    }

    private void startBatch() {
        batch = new Batch();
        bytesAtBatchStart = bytesRead;
    }

    private void catchUp() {
        if (worker != null) {
            worker.finishWith(Objects.requireNonNull(batch));
        }
    }

    private Input counted(Input input) {
        if (input.content() instanceof Input.Text text) {
            return input.with(new Input.Text(
                    () -> new FilterReader(text.opener().open()) {
                        @Override
                        public int read(char[] into, int offset, int length) throws IOException {
                            return count(super.read(into, offset, length));
                        }
                    },
                    text.repeatable()));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        return bytes.array() != null
                ? input
                : input.with(new Input.Bytes(
                        () -> new FilterInputStream(bytes.opener().open()) {
                            @Override
                            public int read(byte[] into, int offset, int length) throws IOException {
                                return count(super.read(into, offset, length));
                            }
                        },
                        bytes.charset(),
                        bytes.repeatable(),
                        null,
                        bytes.file()));
    }

    private int count(int read) {
        bytesRead += Math.max(0, read);
        return read;
    }

    private record Malformed(@Nullable Object found, String reason) {}

    private static final class Batch {
        private static final Selection MALFORMED = Selection.everything();

        private final Selection[] places = new Selection[BATCH_ELEMENTS];
        private final @Nullable Object[] elements = new Object[BATCH_ELEMENTS];
        private final long[] lines = new long[BATCH_ELEMENTS];
        private int size;

        void add(Selection place, @Nullable Object element, long line) {
            places[size] = place;
            elements[size] = element;
            lines[size++] = line;
        }

        void replay(ElementSink sink) {
            for (int i = 0; i < size; i++) {
                if (elements[i] instanceof Malformed malformed) {
                    sink.malformed(malformed.found(), lines[i], malformed.reason());
                } else {
                    sink.accept(places[i], elements[i], lines[i]);
                }
            }
        }
    }
}
