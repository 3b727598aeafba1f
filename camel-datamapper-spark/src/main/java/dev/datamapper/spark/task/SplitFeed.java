package dev.datamapper.spark.task;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.value.TableHeading;
import org.jspecify.annotations.Nullable;

/** Makes records of the elements in a stretch of a file, and leaves to the driver what needs those before them. */
final class SplitFeed implements ElementSink {
    /** For the start of the file, which the driver maps. */
    static final ElementSink IGNORING = new ElementSink() {
        @Override
        public void accept(Selection place, @Nullable Object element, long line) {}

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {}
    };

    private final SourcePlan source;
    private final RecordFeed feed;
    private final ValueFile events;
    private final int recordStream;

    SplitFeed(StageRun stage) {
        TaskContext context = stage.context;
        this.source = context.input().source();
        this.events = context.events;
        this.recordStream = source.reads().recordPath().size();
        this.feed = RecordFeed.ofPartition(
                source,
                context.values,
                context.workspace(),
                context::reject,
                context.newProgress(),
                context.sensitive,
                stage.memory,
                stage.first());
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        int stream = place.stream();
        if (stream == recordStream) {
            feed.acceptCandidate(element, line);
        }
        if (source.needsElementsOf(stream)) {
            events.add(TaskEvent.NOTED.number(), (long) stream, element, line);
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        feed.malformed(found, line, reason);
    }

    @Override
    public void startTable(TableHeading heading) {
        throw new NeedsSequence("a table starts");
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        events.add(TaskEvent.LEFT_OUT.number(), kind.name(), rows);
    }

    Object[] partial() {
        return (Object[]) feed.partial();
    }
}
