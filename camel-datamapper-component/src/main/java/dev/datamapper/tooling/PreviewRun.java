package dev.datamapper.tooling;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.snapshot.MemoryStateStore;
import dev.datamapper.source.ChainDecorator;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.source.StopReading;
import dev.datamapper.state.PendingSave;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run that shows its records between the steps, and may read only the start of its input. */
public final class PreviewRun {
    private final RecordObserver observer;
    private long maxRecords = Long.MAX_VALUE;
    private @Nullable FirstPassMemo memo;
    private @Nullable RunTrace trace;
    private @Nullable Request earlier;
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

    /** Notes what becomes of each record, also of those of the named inputs. */
    public PreviewRun tracing(RunTrace value) {
        trace = value;
        return this;
    }

    /** Gives a mapping a state that lives only in memory, for {@link #after}. */
    public static LoadOptions withOwnState(LoadOptions options) {
        return options.stateStore(new MemoryStateStore());
    }

    /** Runs and delivers another message first, from empty state. The mapping must be loaded {@link #withOwnState}. */
    public PreviewRun after(@Nullable Request value) {
        earlier = value;
        return this;
    }

    /** As {@link Mapping#run}. The result's parameters are not meant to be saved. */
    public Result run(Mapping mapping, Request request) {
        Plan plan = ToolingAccess.planOf(mapping);
        if (plan.stateStore() instanceof MemoryStateStore own) {
            own.clear();
        } else if (earlier != null) {
            throw new IllegalStateException("a preview saves only to a state of its own");
        }
        if (earlier != null && mapping.savesParameters()) {
            deliver(mapping, earlier);
        }
        if (trace != null) {
            trace.start(plan);
        }
        return ToolingAccess.run(mapping, request, new Decorator(plan));
    }

    private static void deliver(Mapping mapping, Request request) {
        try (Result result = mapping.run(request)) {
            PendingSave save = result.pendingSave();
            if (save != null) {
                save.run();
            }
        } catch (SourceException | RecordException e) {
            throw new SourceException(e.getMessage() + " (in the earlier feed)");
        }
    }

    /** Whether the input went on where the run stopped reading. */
    public boolean stoppedEarly() {
        return stoppedEarly;
    }

    private final class Decorator implements RunDecorator {
        private final Plan plan;

        Decorator(Plan plan) {
            this.plan = plan;
        }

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
            return traced(Lane.MAIN, step, next, record -> show(step, record, redaction));
        }

        @Override
        public ChainDecorator ofTarget(String name) {
            int stepsBefore = plan.input().steps().steps().size()
                    + plan.outputs().stream()
                            .takeWhile(output -> !name.equals(output.target().nameAmongTargets()))
                            .mapToInt(output -> output.steps().steps().size())
                            .sum();
            return (step, next, redaction) -> traced(Lane.target(name), step, next, record -> {
                if (step > 0) {
                    show(stepsBefore + step, record, redaction);
                }
            });
        }

        @Override
        public @Nullable ChainDecorator ofInput(String name) {
            return trace == null ? null : (step, next, redaction) -> traced(Lane.input(name), step, next, record -> {});
        }

        @Override
        public void rejected(RecordError error, @Nullable Object record) {
            if (trace != null) {
                trace.rejected(error, record);
            }
        }

        @Override
        public void missed(SourcePath path, Supplier<String> hint) {
            if (trace != null) {
                trace.missed(path, hint);
            }
        }

        @Override
        public boolean ownsState() {
            return earlier != null;
        }

        private void show(int step, @Nullable Object record, UnaryOperator<@Nullable Object> redaction) {
            observer.saw(step, new PreviewValue(hidesSensitive ? redaction.apply(record) : record));
        }

        private RecordConsumer traced(Lane lane, int step, RecordConsumer next, Consumer<@Nullable Object> each) {
            RunTrace.Station station = new RunTrace.Station(lane, step);
            return new RecordConsumer() {
                @Override
                public void accept(@Nullable Object record, RecordOrigin origin) {
                    each.accept(record);
                    if (trace == null) {
                        next.accept(record, origin);
                    } else {
                        trace.pass(station, record, origin, next);
                    }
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
            long before = feed.records();
            feed.accept(place, element, line);
            if (trace != null && depth == parentsEnded.length && feed.records() == before) {
                trace.leftOutBySource(element, line);
            }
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
