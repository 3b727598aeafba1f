package dev.datamapper.format.edi;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StreamedElements;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over the interchanges of an input. Its document is the list of their transactions. */
final class EdiPass {
    private final Standard standard;
    private final EdiReadOptions options;
    private final ReadingPass reading;
    private final Selection document;
    private final SegmentParser parser;
    private final SegmentValues values;
    private final StreamedElements transactions;
    private final @Nullable Selection ofGroup;
    private final @Nullable Selection ofInterchange;

    private OpenObject interchange;
    private OpenObject group;
    /** Stands in for the group where messages have none, and holds what the interchange does. */
    private OpenObject noGroup;

    private boolean hasGroups;
    /** The transaction and its open loops; empty in a transaction that is not read. */
    private final List<OpenObject> open = new ArrayList<>();

    private @Nullable OpenLoops loops;

    EdiPass(Standard standard, EdiReadOptions options, ReadingPass reading, Selection document, SegmentParser parser) {
        this.standard = standard;
        this.options = options;
        this.reading = reading;
        this.document = document;
        this.parser = parser;
        this.values = new SegmentValues(reading, parser);
        this.transactions = new StreamedElements(document, reading.sink(), reading.kept());
        this.ofGroup = document.enclosing();
        this.ofInterchange = ofGroup == null ? null : ofGroup.enclosing();
        this.interchange = new OpenObject(null, reading, 0);
        this.group = interchange;
        this.noGroup = interchange;
    }

    Object read() throws IOException {
        EnvelopeCheck envelopes = new EnvelopeCheck(standard);
        Segment segment = parser.next();
        if (segment == null) {
            return FormatReader.NO_DOCUMENT;
        }
        for (; segment != null; segment = parser.next()) {
            switch (envelopes.accept(segment)) {
                case OPENS_INTERCHANGE -> {
                    interchange = new OpenObject(ofInterchange, reading, segment.line());
                    noGroup = new OpenObject(ofGroup, reading, segment.line());
                    hasGroups = false;
                    addToInterchange(segment);
                }
                case IN_INTERCHANGE -> addToInterchange(segment);
                case OPENS_GROUP -> {
                    group = new OpenObject(ofGroup, reading, segment.line());
                    hasGroups = true;
                    values.add(segment, group);
                }
                case OPENS_TRANSACTION -> openTransaction(segment);
                case IN_TRANSACTION -> place(segment);
                case CLOSES_TRANSACTION -> closeTransaction(segment);
                case CLOSES_GROUP -> {
                    values.add(segment, group);
                    group.stream();
                }
                case CLOSES_INTERCHANGE -> {
                    addToInterchange(segment);
                    if (!hasGroups && standard == Standard.EDIFACT) {
                        noGroup.stream();
                    }
                    interchange.stream();
                }
            }
        }
        return transactions.remainder();
    }

    private void addToInterchange(Segment segment) {
        values.add(segment, interchange);
        values.add(segment, noGroup);
    }

    private void openTransaction(Segment segment) {
        if (!options.reads(segment.text(standard.kind))) {
            reading.sink().leftOut(LeftOut.TRANSACTION, 1);
            return;
        }
        open.add(new OpenObject(document, reading, segment.line()));
        loops = options.structure().places().isEmpty() ? null : new OpenLoops(options.structure());
        values.add(segment, open.get(0));
    }

    private void place(Segment segment) {
        if (open.isEmpty()) {
            return;
        }
        if (loops != null) {
            int depth = loops.find(segment);
            if (depth < 0) {
                throw loops.noPlace(segment);
            }
            closeLoopsWithin(depth, loops);
            if (loops.take(depth, segment) instanceof StructureEntry.Loop loop) {
                loops.checkParent(segment);
                Selection.Member member = open.get(depth).member(loop.name());
                open.add(new OpenObject(member == null ? null : member.selection(), reading, segment.line()));
            }
        }
        values.add(segment, open.get(open.size() - 1));
    }

    private void closeLoopsWithin(int outer, OpenLoops within) {
        for (int depth = within.depth(); depth > outer; depth--) {
            StructureEntry.Loop loop = within.loopAt(depth);
            OpenObject closed = open.remove(depth);
            Selection.Member member = open.get(depth - 1).member(loop.name());
            if (member != null) {
                closed.mayLack(loop.places());
                open.get(depth - 1).add(member, closed);
            }
        }
    }

    private void closeTransaction(Segment segment) {
        if (open.isEmpty()) {
            return;
        }
        if (loops != null) {
            closeLoopsWithin(0, loops);
        }
        OpenObject transaction = open.remove(0);
        values.add(segment, transaction);
        transaction.mayLack(options.structure().places());
        transactions.add(transaction.build(), transaction.line());
    }
}
