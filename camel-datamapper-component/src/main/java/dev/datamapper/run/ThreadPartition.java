package dev.datamapper.run;

import dev.datamapper.context.MessageReads;
import dev.datamapper.format.InputPart;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.plan.Plan;
import dev.datamapper.target.EncodedRecords;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Partition} on another thread of the run's own JVM, which can also encode its output. */
final class ThreadPartition implements InputPart {
    private final Plan plan;
    private final PartitionMerger merger;
    private final JobQueue jobs;
    private final PartitionStart start;
    private final MessageReads message;
    private final @Nullable EncodedRecords encoded;
    private @Nullable PartialResult result;

    ThreadPartition(
            Plan plan,
            PartitionMerger merger,
            JobQueue jobs,
            PartitionStart start,
            MessageReads message,
            @Nullable EncodedRecords encoded) {
        this.plan = plan;
        this.merger = merger;
        this.jobs = jobs;
        this.start = start;
        this.message = message;
        this.encoded = encoded;
    }

    @Override
    public <T> T fill(Reading<T> reading) throws IOException {
        try (Partition partition = new Partition(plan, start, message, jobs.bytesPerJob() - jobs.bytesPerJob() / 4)) {
            partition.encodeInto(encoded);
            partition.stopWhen(jobs::isClosed);
            T summary = reading.into(partition);
            if (encoded != null) {
                encoded.complete();
            }
            result = partition.result();
            return summary;
        }
    }

    @Override
    public boolean merge(long linesBefore) {
        return merger.merge(Objects.requireNonNull(result), encoded, linesBefore);
    }
}
