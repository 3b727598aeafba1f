package dev.datamapper.run;

import dev.datamapper.context.Progress;
import dev.datamapper.context.ThreadHandoff;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.step.RecordConsumer;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Once the input is read, lets another thread write while the calling one goes on giving out what steps held back. */
final class WriteBehind implements RecordConsumer {
    private final RecordConsumer target;
    private final Progress progress;
    private final Executor executor;
    private @Nullable ThreadHandoff<RecordOrigin> handoff;

    WriteBehind(RecordConsumer target, Progress progress, Executor executor) {
        this.target = target;
        this.progress = progress;
        this.executor = executor;
    }

    /** Finishes the steps. Only for a target that shares nothing with them. */
    void during(Runnable finishing) {
        ThreadHandoff<RecordOrigin> started =
                new ThreadHandoff<>((origin, record, unused) -> target.accept(record, origin), progress, executor);
        handoff = started;
        try {
            finishing.run();
        } finally {
            started.catchUp();
        }
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        if (handoff == null) {
            target.accept(record, origin);
            return;
        }
        if (handoff.isQueuing()) {
            handoff.weigh(HeapSizes.estimate(record));
        }
        handoff.pass(origin, record, 0);
    }
}
