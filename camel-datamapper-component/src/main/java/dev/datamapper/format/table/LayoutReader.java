package dev.datamapper.format.table;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a file with several kinds of line as a document. Made on loading and shared by all threads. */
public final class LayoutReader {
    private static final int TOP = -1;

    /**
     * What is read of a layout at one of its places: it has one below each place of each of its parents.
     *
     * @param layoutIndex that of its layout
     * @param parent the index of the kind that holds it, or {@link #TOP}
     * @param member its field in that parent; null when nobody reads it
     * @param columns the field that each column gives
     */
    private record Kind(
            TableOptions.Layout layout,
            int layoutIndex,
            int parent,
            Selection.@Nullable Member member,
            List<Selection.Member> columns)
            implements IntPredicate {
        /** Whether a column is read. */
        @Override
        public boolean test(int column) {
            Selection selection = selection();
            return selection != null && selection.reads(columns.get(column));
        }

        @Nullable
        Selection selection() {
            return member == null ? null : member.selection();
        }
    }

    /** @param places for each layout, the indexes of its kinds */
    private record LayoutPlan(List<Kind> kinds, List<int[]> places) {}

    private final List<TableOptions.Layout> layouts;
    private final TableOptions options;
    private final Limits limits;
    private final LayoutMatcher matcher;

    public LayoutReader(TableOptions options, Limits limits) {
        layouts = options.layouts();
        this.options = options;
        this.limits = limits;
        matcher = new LayoutMatcher(layouts);
    }

    /** Does the work of {@link FormatReader#read}. */
    public Object read(RowSource source, LayoutLines lines, ReadingPass reading, Selection document)
            throws IOException {
        LogicalLines rows =
                new LogicalLines(new KeptRows(source, options, reading.sink()), lines, matcher, options, limits);
        Pass pass = null;
        for (Row row = rows.next(); row != null; row = rows.next()) {
            pass = pass == null
                    ? new Pass(document.notesOf(this, this::plan), layouts, lines, reading, document)
                    : pass;
            pass.take(row, rows.layout(), rows.lineCount());
        }
        lines.finish();
        return pass == null ? FormatReader.NO_DOCUMENT : pass.finish();
    }

    private LayoutPlan plan(Selection document) {
        List<Kind> kinds = new ArrayList<>();
        addKinds(TOP, document, kinds);
        return new LayoutPlan(
                kinds,
                IntStream.range(0, layouts.size())
                        .mapToObj(layout -> IntStream.range(0, kinds.size())
                                .filter(kind -> kinds.get(kind).layoutIndex() == layout)
                                .toArray())
                        .toList());
    }

    private void addKinds(int parent, @Nullable Selection container, List<Kind> kinds) {
        for (int index = 0; index < layouts.size(); index++) {
            TableOptions.Layout layout = layouts.get(index);
            if (!layout.standsIn(parent == TOP ? TOP : kinds.get(parent).layoutIndex())) {
                continue;
            }
            Selection.Member member = container == null ? null : container.member(FieldName.read(layout.name()));
            Selection selection = member == null ? null : member.selection();
            kinds.add(new Kind(
                    layout,
                    index,
                    parent,
                    member,
                    selection == null
                            ? List.of()
                            : layout.columns().stream()
                                    .map(column -> selection.member(FieldName.column(column.name())))
                                    .toList()));
            addKinds(kinds.size() - 1, selection, kinds);
        }
    }

    /** The latest line of a layout, which later lines may still join. */
    private record Element(@Nullable StructBuilder fields, long line) {}

    /** One reading of a file. */
    private static final class Pass {
        private final List<Kind> kinds;
        private final List<int[]> places;
        private final List<TableOptions.Layout> layouts;
        private final LayoutLines lines;
        private final ReadingPass reading;
        private final Selection document;
        private final StructBuilder top;
        private final @Nullable Element[] latest;
        private final boolean[] holdsOthers;

        /** Whether a line of the layout was added to the element that now holds its lines. */
        private final boolean[] added;

        /** Of the lines that the latest line of each layout holds. */
        private final long[] weights;

        /** The lines of the file that the latest element of each kind has taken, with all that it holds. */
        private final long[] lineCounts;

        /** Whether the element that now holds the lines of a kind has had one, read or not. */
        private final boolean[] seen;

        private int previous = TOP;
        private long lastLine;

        Pass(
                LayoutPlan plan,
                List<TableOptions.Layout> layouts,
                LayoutLines lines,
                ReadingPass reading,
                Selection document) {
            kinds = plan.kinds();
            places = plan.places();
            this.layouts = layouts;
            lineCounts = new long[kinds.size()];
            seen = new boolean[kinds.size()];
            this.lines = lines;
            this.reading = reading;
            this.document = document;
            top = document.newStruct();
            latest = new Element[kinds.size()];
            added = new boolean[kinds.size()];
            weights = new long[kinds.size()];
            holdsOthers = new boolean[kinds.size()];
            kinds.stream().filter(kind -> kind.parent() != TOP).forEach(kind -> holdsOthers[kind.parent()] = true);
        }

        void take(Row line, int layout, int lineCount) {
            lastLine = line.line();
            int index = placeOf(layout);
            close(index);
            Row cells = lines.cells(line, layout, kinds.get(index));
            open(index, cells, lines.misfit(), lineCount);
            List<LayoutLines.Repeated> repeated = lines.repeated();
            for (int turn = 0; turn < repeated.size(); turn++) {
                int inner = placeOf(repeated.get(turn).layout());
                close(inner);
                open(inner, repeated.get(turn).cells(), null, 0);
            }
        }

        private void open(int index, Row cells, @Nullable String misfit, int lineCount) {
            Kind kind = kinds.get(index);
            if (misfit != null) {
                refuse(cells, kind, misfit);
            }
            latest[index] = new Element(misfit == null ? fieldsOf(cells, kind) : null, cells.line());
            lineCounts[index] = lineCount;
            seen[index] = true;
            previous = index;
            if (!holdsOthers[index]) {
                close(index);
            }
        }

        Struct finish() {
            closeChildren(TOP, document, top, 0);
            return top.build();
        }

        private int placeOf(int layout) {
            int[] choices = places.get(layout);
            int index = choices.length == 1 ? choices[0] : nearest(choices);
            int parent = kinds.get(index).parent();
            if (parent != TOP && latest[parent] == null) {
                throw SourceException.atLine(
                        lastLine,
                        "a line of layout " + layouts.get(layout).name() + " comes before any line of layout "
                                + layouts.get(layout).in().stream()
                                        .map(other -> layouts.get(other).name())
                                        .collect(Collectors.joining(" or "))
                                + " that could hold it");
            }
            return index;
        }

        /** Below the line before, or the innermost that holds that one; else below the latest that could hold it. */
        private int nearest(int[] choices) {
            for (int around = previous;
                    around != TOP;
                    around = kinds.get(around).parent()) {
                for (int choice : choices) {
                    if (kinds.get(choice).parent() == around) {
                        return choice;
                    }
                }
            }
            int best = choices[0];
            for (int choice : choices) {
                best = lineOfParent(choice) > lineOfParent(best) ? choice : best;
            }
            return best;
        }

        private long lineOfParent(int index) {
            Element parent = latest[kinds.get(index).parent()];
            return parent == null ? 0 : parent.line();
        }

        private @Nullable StructBuilder fieldsOf(Row cells, Kind kind) {
            int width = kind.layout().columns().size();
            Selection selection = kind.selection();
            if (selection == null) {
                return null;
            }
            StructBuilder fields = selection.newStruct();
            for (int column = 0; column < width; column++) {
                Selection.Member member = kind.columns().get(column);
                if (member.selection() != null) {
                    if (cells.cell(column) instanceof Row.Fault fault) {
                        refuse(
                                cells,
                                kind,
                                fault.inColumn(
                                        kind.layout().columns().get(column).name()));
                        return null;
                    }
                    fields.put(member, Columns.valueOf(cells.cell(column), reading));
                } else if (selection.listsNames()) {
                    fields.skipped(member);
                }
            }
            return fields;
        }

        /**
         * Only a record can be rejected, and only if nothing else depends on it: lines inside it would go under the wrong
         * parent, and what is read of the document would be short of one line.
         */
        private void refuse(Row cells, Kind kind, String reason) {
            TableOptions.Layout layout = kind.layout();
            Selection selection = kind.selection();

            if (!layout.givesRecords() || holdsOthers[kinds.indexOf(kind)] || (selection != null && selection.kept())) {
                throw SourceException.atLine(cells.line(), reason);
            } else if (selection != null) {
                Struct found = Columns.declared(Selection.everything(), layout.columns())
                        .show(cells);
                reading.sink().malformed(found, cells.line(), reason);
            }
        }

        private void close(int index) {
            Element element = latest[index];
            if (element == null) {
                return;
            }
            Kind kind = kinds.get(index);
            Selection selection = kind.selection();
            StructBuilder fields = element.fields();
            if (holdsOthers[index]) {
                closeChildren(index, selection, fields, element.line());
            }
            latest[index] = null;
            if (kind.parent() != TOP) {
                lineCounts[kind.parent()] += lineCounts[index];
            }
            if (selection != null && fields != null) {
                String lineCount = kind.layout().form().lineCount();
                if (lineCount != null) {
                    putCount(fields, selection, selection.column(lineCount), lineCounts[index]);
                }
                Struct value = fields.build();
                if (selection.streams()) {
                    reading.sink().accept(selection, value, element.line());
                }
                if (selection.kept()) {
                    containerOf(kind).append(Objects.requireNonNull(kind.member()), value);
                    added[index] = true;
                    // The lines that it holds have been weighed.
                    weigh(index, Math.max(HeapSizes.CONTAINER, HeapSizes.measure(value) - weights[index]));
                } else {
                    reading.kept().add(-weights[index]);
                }
                weights[index] = 0;
            }
        }

        private static void putCount(StructBuilder fields, Selection selection, Selection.Member member, long count) {
            if (member.selection() != null) {
                fields.put(member, BigDecimal.valueOf(count));
            } else if (selection.listsNames()) {
                fields.skipped(member);
            }
        }

        private SourceException lacks(Kind child, long line) {
            String whose = child.parent() == TOP
                    ? "the file"
                    : "the " + kinds.get(child.parent()).layout().name() + " that starts on line " + line;
            return SourceException.atLine(
                    lastLine,
                    whose + " has no line of layout " + child.layout().name()
                            + ", which is required: the file may have been cut off");
        }

        /** A kept line stays for as long as the one that holds it. */
        private void weigh(int index, long bytes) {
            reading.kept().add(bytes);
            int parent = kinds.get(index).parent();
            if (parent != TOP) {
                weights[parent] += weights[index] + bytes;
            }
        }

        private StructBuilder containerOf(Kind kind) {
            return kind.parent() == TOP
                    ? top
                    : Objects.requireNonNull(
                            Objects.requireNonNull(latest[kind.parent()]).fields());
        }

        /** A layout on the way to the records is an empty list where it has no line: a day without any is no fault. */
        private void closeChildren(
                int parent, @Nullable Selection selection, @Nullable StructBuilder fields, long line) {
            for (int index = 0; index < kinds.size(); index++) {
                Kind child = kinds.get(index);
                if (child.parent() != parent) {
                    continue;
                }
                close(index);
                if (!seen[index] && child.layout().form().required()) {
                    throw lacks(child, line);
                }
                seen[index] = false;
                Selection.Member member = child.member();
                if (!added[index] && member != null && selection != null && fields != null) {
                    Selection read = member.selection();
                    if (read != null && (read.streams() || read.leadsToStream())) {
                        fields.put(member, List.of());
                    } else if (read == null && selection.listsNames()) {
                        fields.skipped(member);
                    }
                }
                added[index] = false;
            }
        }
    }
}
