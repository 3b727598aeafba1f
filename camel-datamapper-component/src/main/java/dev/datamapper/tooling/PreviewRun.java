package dev.datamapper.tooling;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.source.StopReading;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run that shows its records between the steps, and may read only the start of its input. */
public final class PreviewRun {
    private final RecordObserver observer;
    private long maxRecords = Long.MAX_VALUE;
    private @Nullable FirstPassMemo memo;
    private boolean hidesSensitive;
    private boolean stoppedEarly;

    public PreviewRun(RecordObserver observer) {
        this.observer = observer;
    }

    /** Stops reading after so many records. Checks on the whole source are then left out. */
    public PreviewRun maxRecords(long value) {
        maxRecords = value;
        return this;
    }

    /** Spares repeated previews of one input the pass over all of it that {@code $document} and {@code $parent} need. */
    public PreviewRun remembering(FirstPassMemo value) {
        memo = value;
        return this;
    }

    /** Shows the records as rejects would, without what {@code source.sensitive} names. */
    public PreviewRun hidingSensitive() {
        hidesSensitive = true;
        return this;
    }

    /** As {@link Mapping#run}. The result's parameters are not meant to be saved. */
    public Result run(Mapping mapping, Request request) {
        return ToolingAccess.run(mapping, request, new Decorator());
    }

    /** Whether the input went on where the run stopped reading. */
    public boolean stoppedEarly() {
        return stoppedEarly;
    }

    private final class Decorator implements RunDecorator {
        @Override
        public @Nullable Selection selectFirstPass(SourcePlan source) {
            // A run that stops early never gets the document that the main pass ends with.
            return memo != null && source.document().isRead() ? source.selectFirstPass() : source.firstPass();
        }

        @Override
        public @Nullable Object readFirstPass(SourcePlan source, FirstPass pass, ElementSink parents)
                throws IOException {
            return memo == null ? pass.read(parents) : memo.replay(source.firstPassRoots(), pass, parents);
        }

        @Override
        public ElementSink beforeFeed(SourcePlan source, RecordFeed feed) {
            return new LimitedFeed(source, feed);
        }

        @Override
        public RecordConsumer afterStep(int step, RecordConsumer next, UnaryOperator<@Nullable Object> redaction) {
            return new RecordConsumer() {
                @Override
                public void accept(@Nullable Object record, RecordOrigin origin) {
                    observer.saw(step, new PreviewValue(hidesSensitive ? redaction.apply(record) : record));
                    next.accept(record, origin);
                }

                @Override
                public void finish() {
                    next.finish();
                }
            };
        }
    }

    /** Ends the reading at the record after the last one wanted, or with the last parent that the memo kept. */
    private final class LimitedFeed implements ElementSink {
        private final SourcePlan source;
        private final RecordFeed feed;
        private final long[] parentsEnded;

        LimitedFeed(SourcePlan source, RecordFeed feed) {
            this.source = source;
            this.feed = feed;
            this.parentsEnded = new long[source.reads().recordPath().size()];
        }

        @Override
        public void accept(Selection place, @Nullable Object element, long line) {
            int depth = place.stream();
            if (depth == parentsEnded.length) {
                stopIf(feed.records() == maxRecords);
            } else if (depth < parentsEnded.length && ++parentsEnded[depth] == FirstPassMemo.MAX_PARENTS) {
                stopIf(memo != null && source.reads().parentAt(depth).isRead() && memo.isCutShort(depth));
            }
            feed.accept(place, element, line);
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            stopIf(feed.records() == maxRecords);
            feed.malformed(found, line, reason);
        }

        @Override
        public void startTable(TableHeading heading) {
            feed.startTable(heading);
        }

        @Override
        public void leftOut(LeftOut kind, long rows) {
            feed.leftOut(kind, rows);
        }

        private void stopIf(boolean enough) {
            if (enough) {
                stoppedEarly = true;
                throw new StopReading();
            }
        }
    }
}
