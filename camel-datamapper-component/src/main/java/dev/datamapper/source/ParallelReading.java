package dev.datamapper.source;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.InputPart;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.BatchQueue;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Spreads one large input over threads. Where the reader can cut its bytes into {@link Chunks}, other threads read and map
 * those. What the reader reads itself is mapped by them in batches. All joins the run in the order of the input.
 */
public final class ParallelReading implements InputSplitter {
    private record Batch(RecordedElements elements, InputPart part) {}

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
            batches.catchUp();
        }
    }

    private final class Batches implements ElementSink, Chunks.Receiver, BatchQueue.Work<Batch, Boolean> {
        private final ElementSink run;
        private final BatchQueue<Batch, Boolean> queue = new BatchQueue<>(jobs, this);

        Batches(ElementSink run) {
            this.run = run;
        }

        @Override
        public void accept(Selection place, @Nullable Object element, long line) {
            sink().accept(place, element, line);
            afterElement();
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            sink().malformed(found, line, reason);
            afterElement();
        }

        private ElementSink sink() {
            Batch batch = queue.filling();
            return batch == null ? run : batch.elements();
        }

        private void afterElement() {
            Batch batch = queue.filling();
            if (batch == null) {
                queue.countInSequence();
            } else {
                queue.sendIfFull(batch.elements().bytes());
            }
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
            queue.catchUp();
        }

        @Override
        public @Nullable Batch newBatch() {
            InputPart part = partitioning.newPart();
            return part == null ? null : new Batch(new RecordedElements(run, Long.MAX_VALUE), part);
        }

        @Override
        public Boolean workOn(Batch batch) throws IOException {
            return batch.part().fill(partition -> {
                batch.elements().tell(partition, 0);
                return true;
            });
        }

        @Override
        public void takeBack(Batch batch, @Nullable Boolean mapped) {
            if (mapped == null || !batch.part().merge(0)) {
                batch.elements().merge(0);
            }
        }
    }
}
