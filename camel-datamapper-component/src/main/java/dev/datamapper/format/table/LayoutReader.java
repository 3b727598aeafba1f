package dev.datamapper.format.table;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads a file with several kinds of line as a document. Made on loading and shared by all threads. */
public final class LayoutReader {
    /** What a format knows about its lines. */
    public interface Lines {
        /** Whether the line is of the kind that this text marks. */
        boolean startsWith(Row line, String mark);

        /**
         * The line's cells, in the order of its layout's columns.
         *
         * @param layout the index of that layout
         * @param isRead whether the mapping reads a column, by its index
         */
        Row cells(Row line, int layout, IntPredicate isRead);

        /** Comes after the last line. */
        default void finish() {}
    }

    /** Lines that are already split into cells, of which the first marks the kind. */
    public static final Lines SEPARATED = new Lines() {
        @Override
        public boolean startsWith(Row line, String mark) {
            return line.text(0).equals(mark);
        }

        @Override
        public Row cells(Row line, int layout, IntPredicate isRead) {
            return line;
        }
    };

    private static final int TOP = -1;

    /**
     * What is read of one layout.
     *
     * @param parent the index of the layout that holds it, or {@link #TOP}
     * @param member its field in that parent; null when nobody reads it
     * @param columns the field that each column gives
     */
    private record Kind(
            TableOptions.Layout layout, int parent, Selection.@Nullable Member member, List<Selection.Member> columns)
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

    private final List<TableOptions.Layout> layouts;
    private final TableOptions options;

    public LayoutReader(TableOptions options) {
        layouts = options.layouts();
        this.options = options;
    }

    /** Does the work of {@link FormatReader#read}. */
    public Object read(RowSource source, Lines lines, ReadingPass reading, Selection document) throws IOException {
        RowSource rows = new KeptRows(source, options, reading.sink());
        Pass pass = null;
        for (Row row = rows.next(); row != null; row = rows.next()) {
            if (row.span() > 0) {
                pass = pass == null
                        ? new Pass(document.notesOf(this, this::plan), lines, reading, document, options.ragged())
                        : pass;
                pass.take(row);
            }
        }
        lines.finish();
        return pass == null ? FormatReader.NO_DOCUMENT : pass.finish();
    }

    private List<Kind> plan(Selection document) {
        List<String> names = layouts.stream().map(TableOptions.Layout::name).toList();
        List<Kind> plan = new ArrayList<>();
        for (TableOptions.Layout layout : layouts) {
            Selection.Member member = memberOf(layout, names, document);
            Selection selection = member == null ? null : member.selection();
            plan.add(new Kind(
                    layout,
                    layout.in() == null ? TOP : names.indexOf(layout.in()),
                    member,
                    selection == null
                            ? List.of()
                            : layout.columns().stream()
                                    .map(column -> selection.member(FieldName.column(column.name())))
                                    .toList()));
        }
        return plan;
    }

    private Selection.@Nullable Member memberOf(TableOptions.Layout layout, List<String> names, Selection document) {
        Selection container = document;
        if (layout.in() != null) {
            Selection.Member parent = memberOf(layouts.get(names.indexOf(layout.in())), names, document);
            container = parent == null ? null : parent.selection();
        }
        return container == null ? null : container.member(FieldName.read(layout.name()));
    }

    /** The latest line of a layout, which later lines may still join. */
    private record Element(@Nullable StructBuilder fields, long line) {}

    /** One reading of a file. */
    private static final class Pass {
        private final List<Kind> kinds;
        private final Lines lines;
        private final ReadingPass reading;
        private final Selection document;
        private final boolean ragged;
        private final StructBuilder top;
        private final @Nullable Element[] latest;
        private final boolean[] holdsOthers;

        /** Whether a line of the layout was added to the element that now holds its lines. */
        private final boolean[] added;

        /** Of the lines that the latest line of each layout holds. */
        private final long[] weights;

        Pass(List<Kind> kinds, Lines lines, ReadingPass reading, Selection document, boolean ragged) {
            this.kinds = kinds;
            this.ragged = ragged;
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

        void take(Row line) {
            int index = kindOf(line);
            Kind kind = kinds.get(index);
            if (kind.parent() != TOP && latest[kind.parent()] == null) {
                throw SourceException.atLine(
                        line.line(),
                        "a line of layout " + kind.layout().name() + " comes before any line of layout "
                                + kind.layout().in() + " that could hold it");
            }
            close(index);
            latest[index] = new Element(fieldsOf(line, index), line.line());
            if (!holdsOthers[index]) {
                close(index);
            }
        }

        Struct finish() {
            closeChildren(TOP, document, top);
            return top.build();
        }

        private int kindOf(Row line) {
            for (int index = 0; index < kinds.size(); index++) {
                if (lines.startsWith(line, kinds.get(index).layout().startsWith())) {
                    return index;
                }
            }
            List<String> marks = kinds.stream()
                    .map(kind -> Wording.quote(kind.layout().startsWith()))
                    .toList();
            throw SourceException.atLine(
                    line.line(),
                    "the line " + Wording.quote(line.text(0)) + " fits no layout: they start with "
                            + String.join(", ", marks));
        }

        private @Nullable StructBuilder fieldsOf(Row line, int index) {
            Kind kind = kinds.get(index);
            Row cells = lines.cells(line, index, kind);
            int width = kind.layout().columns().size();
            if ((cells.size() < width && !ragged) || cells.span() > width) {
                refuse(cells, kind, misfit(cells, kind.layout()));
                return null;
            }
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

        private static String misfit(Row cells, TableOptions.Layout layout) {
            return "the line has " + cells.size() + " cells, but layout " + layout.name() + " has "
                    + layout.columns().size() + " columns"
                    + (cells.size() < layout.columns().size()
                            ? ": if lines leave off their last cells, set source.ragged: true"
                            : "");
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
                closeChildren(index, selection, fields);
            }
            latest[index] = null;
            if (selection != null && fields != null) {
                Struct value = fields.build();
                if (selection.streams()) {
                    reading.sink().accept(selection, value, element.line());
                }
                if (selection.kept()) {
                    containerOf(kind).append(Objects.requireNonNull(kind.member()), value);
                    added[index] = true;
                    weigh(index, holdsOthers[index] ? HeapSizes.CONTAINER : HeapSizes.measure(value));
                } else {
                    reading.kept().add(-weights[index]);
                }
                weights[index] = 0;
            }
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
        private void closeChildren(int parent, @Nullable Selection selection, @Nullable StructBuilder fields) {
            for (int index = 0; index < kinds.size(); index++) {
                Kind child = kinds.get(index);
                if (child.parent() != parent) {
                    continue;
                }
                close(index);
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
