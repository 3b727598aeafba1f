package dev.datamapper.source;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.InputPart;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.Job;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Spreads one large input over threads. Where the reader can cut its bytes into {@link Chunks}, other threads read and map
 * those. What the reader reads itself is mapped by them in batches. All joins the run in the order of the input.
 */
public final class ParallelReading implements InputSplitter {
    /** An input with fewer elements, for each chunk's worth of bytes, is not worth a batch. */
    private static final int BYTES_PER_ELEMENT = 128;

    private record Batch(RecordedElements elements, InputPart part, Job<Boolean> job) {}

    private final JobQueue jobs;
    private final Partitioning partitioning;

    public ParallelReading(JobQueue jobs, Partitioning partitioning) {
        this.jobs = jobs;
        this.partitioning = partitioning;
    }

    @Override
    public @Nullable Object read(Pass pass, ElementSink inOrder) throws IOException {
        Batches batches = new Batches(inOrder);
        try {
            return pass.read(batches, new Chunks(batches));
        } finally {
            // A record's fault comes before one that the reader finds later.
            batches.catchUp();
        }
    }

    private final class Batches implements ElementSink, Chunks.Receiver {
        private final ElementSink run;
        private final Deque<Batch> sent = new ArrayDeque<>(0);
        private ElementSink sink;
        private @Nullable RecordedElements filling;
        private long elementsInSequence;

        Batches(ElementSink run) {
            this.run = run;
            this.sink = run;
        }

        @Override
        public void accept(Selection place, @Nullable Object element, long line) {
            sink.accept(place, element, line);
            afterElement();
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            sink.malformed(found, line, reason);
            afterElement();
        }

        @Override
        public void leftOut(LeftOut kind, long rows) {
            run.leftOut(kind, rows);
        }

        @Override
        public void startTable(TableHeading heading) {
            catchUp();
            run.startTable(heading);
        }

        @Override
        public JobQueue jobs() {
            return jobs;
        }

        @Override
        public InputPart newPart() {
            InputPart part = partitioning.newPart();
            return part != null ? part : new RecordedElements(run, jobs.bytesPerJob());
        }

        @Override
        public void catchUp() {
            RecordedElements last = filling;
            filling = null;
            sink = run;
            elementsInSequence = 0;
            while (!sent.isEmpty()) {
                mergeOldest();
            }
            if (last != null) {
                last.merge(0);
            }
        }

        private void afterElement() {
            RecordedElements full = filling;
            if (full == null) {
                if (++elementsInSequence > jobs.chunkSize() / BYTES_PER_ELEMENT) {
                    elementsInSequence = 0;
                    if (partitioning.newPart() != null) {
                        startBatch();
                    }
                }
            } else if (full.bytes() >= jobs.batchBytes()) {
                send(full);
            }
        }

        private void startBatch() {
            filling = new RecordedElements(run, Long.MAX_VALUE);
            sink = filling;
        }

        private void send(RecordedElements full) {
            while (!sent.isEmpty()
                    && (sent.element().job().isDone() || sent.size() >= jobs.depth() || !jobs.hasRoom())) {
                mergeOldest();
            }
            InputPart part = full.bytes() < jobs.bytesPerJob() / 2 && jobs.hasRoom() ? partitioning.newPart() : null;
            if (part == null) {
                catchUp();
                return;
            }
            sent.add(new Batch(
                    full,
                    part,
                    jobs.submit(() -> part.fill(partition -> {
                        full.tell(partition, 0);
                        return true;
                    }))));
            startBatch();
        }

        /** After a fault, nothing that came later may reach the run. */
        private void mergeOldest() {
            Batch batch = sent.remove();
            boolean merged = false;
            try {
                if (jobs.await(batch.job()) == null || !batch.part().merge(0)) {
                    batch.elements().merge(0);
                }
                merged = true;
            } finally {
                jobs.release(batch.job());
                if (!merged) {
                    sent.clear();
                    filling = null;
                }
            }
        }
    }
}
