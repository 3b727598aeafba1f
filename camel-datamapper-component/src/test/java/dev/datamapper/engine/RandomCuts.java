package dev.datamapper.engine;

import dev.datamapper.context.MessageReads;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.run.PartialResult;
import dev.datamapper.run.Partition;
import dev.datamapper.run.PartitionMerger;
import dev.datamapper.run.PartitionStart;
import dev.datamapper.run.RunRequest;
import dev.datamapper.source.InputSplitter;
import dev.datamapper.value.TableHeading;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Cuts what a reader gives at random places, and maps the parts with another plan that it reaches only through bytes. */
final class RandomCuts implements InputSplitter, ElementSink {
    /** One thing that the reader told, which can be told again with so many lines taken off. */
    private interface Told {
        void to(ElementSink sink, long linesBefore);
    }

    static final class Score {
        int merged;
        int refused;
    }

    private final PartitionMerger run;
    private final Plan elsewhere;
    private final RunRequest request;
    private final Random random;
    private final Score score;
    private final int usualLength;
    private final List<Told> part = new ArrayList<>();
    private ElementSink inOrder = ElementSink.NONE;
    private @Nullable PartitionStart start;
    private long firstLine = Long.MAX_VALUE;

    RandomCuts(PartitionMerger run, Plan elsewhere, RunRequest request, Random random, int usualLength, Score score) {
        this.run = run;
        this.elsewhere = elsewhere;
        this.request = request;
        this.random = random;
        this.usualLength = usualLength;
        this.score = score;
    }

    @Override
    public @Nullable Object read(Pass pass, ElementSink sink) throws IOException {
        inOrder = sink;
        try {
            return pass.read(this, Chunks.NONE);
        } finally {
            // A record's fault comes before one that the reader finds later.
            cut();
        }
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        add(line, (sink, before) -> sink.accept(place, element, line == 0 ? 0 : line - before));
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        add(line, (sink, before) -> sink.malformed(found, line == 0 ? 0 : line - before, reason));
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        add(0, (sink, before) -> sink.leftOut(kind, rows));
    }

    @Override
    public void startTable(TableHeading heading) {
        cut();
        inOrder.startTable(heading);
        start = random.nextInt(10) == 0 ? start : null;
    }

    private void add(long line, Told told) {
        firstLine = line == 0 ? firstLine : Math.min(firstLine, line);
        part.add(told);
        if (random.nextInt(usualLength) == 0) {
            cut();
        }
    }

    private void cut() {
        List<Told> elements = List.copyOf(part);
        long linesBefore = firstLine == Long.MAX_VALUE ? 0 : firstLine - 1;
        part.clear();
        firstLine = Long.MAX_VALUE;
        if (elements.isEmpty()) {
            return;
        }
        boolean apart = random.nextInt(8) > 0 && run.start() != null;
        PartialResult result = apart ? mapApart(elements, linesBefore) : null;
        if (result != null && run.merge(result, linesBefore)) {
            score.merged++;
        } else {
            score.refused += apart ? 1 : 0;
            elements.forEach(told -> told.to(inOrder, 0));
        }
    }

    private PartialResult mapApart(List<Told> elements, long linesBefore) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (start == null || random.nextInt(4) == 0) {
                run.start().writeTo(bytes);
                start = PartitionStart.readFrom(new ByteArrayInputStream(bytes.toByteArray()));
                bytes.reset();
            }
            try (Partition partition = new Partition(
                    elsewhere, start, new MessageReads(request.headers(), request.variables()), Long.MAX_VALUE)) {
                elements.forEach(told -> told.to(partition, linesBefore));
                partition.result().writeTo(bytes);
            }
            return PartialResult.readFrom(new ByteArrayInputStream(bytes.toByteArray()));
        } catch (NeedsSequence | DataMapperException givenUp) {
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
