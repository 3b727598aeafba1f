package dev.datamapper.format.table;

import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.format.table.LineForm.CellTest;
import dev.datamapper.format.table.LineForm.Part;
import dev.datamapper.format.table.TableOptions.Column;
import dev.datamapper.format.table.TableOptions.Layout;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the option {@code layouts}. Each group of columns that repeats becomes a layout too, after the declared ones. */
final class LayoutsOption {
    /** Several parents multiply the paths to all that is below them. */
    private static final int MAX_PLACES = 10_000;

    private final NodeReader reader;
    private final List<PathName> recordPath;
    private final List<Node.Entry> entries;
    private final List<String> names;
    private final List<Layout> layouts = new ArrayList<>();

    private LayoutsOption(NodeReader reader, List<Node.Entry> entries, List<PathName> recordPath) {
        this.reader = reader;
        this.entries = entries;
        this.recordPath = recordPath;
        names = entries.stream().map(entry -> entry.key().text()).toList();
        names.forEach(this::reserve);
    }

    static List<Layout> read(NodeReader reader, OptionSection source, List<PathName> recordPath) {
        LayoutsOption option = new LayoutsOption(reader, source.entries("layouts"), recordPath);
        for (int index = 0; index < option.entries.size(); index++) {
            option.layouts.set(index, option.layout(index));
        }
        option.checkReferences();
        if (option.hasTooManyPlaces()) {
            source.refuse("layouts", "has more than " + MAX_PLACES + " paths to its lines");
            return List.of();
        }
        return List.copyOf(option.layouts);
    }

    private int reserve(String name) {
        layouts.add(new Layout(name, List.of(), List.of(), List.of(), false, LineForm.PLAIN));
        return layouts.size() - 1;
    }

    private Layout layout(int index) {
        String name = names.get(index);
        OptionSection keys = new OptionSection(reader, entries.get(index).value());
        List<String> marks = keys.node("startsWith").map(reader::distinctTexts).orElse(List.of());
        List<Integer> in = named(keys, "in");
        ColumnList columns = new ColumnList(index);
        List<Part> parts = keys.node("columns").map(columns::read).orElse(List.of());
        List<CellTest> match = columns.tests(keys, "match", columns.leading(parts));
        boolean hasRest = keys.node("rest").map(columns::addRest).orElse(false);
        String lineCount = keys.text("lineCount");
        LineForm form = new LineForm(
                match,
                keys.flag("ragged", false),
                keys.flag("required", false),
                hasRest,
                lineCount,
                parts,
                named(keys, "continues"),
                keys.text("joinWith"));
        if (keys.refuseOthers("a layout", "") && marks.isEmpty() && match.isEmpty() && !keys.has("continues")) {
            reader.problem(entries.get(index).key().position(), "a layout needs startsWith, match or continues");
        }
        if (keys.has("continues")) {
            Stream.of("in", "columns", "match", "rest", "lineCount", "ragged", "required")
                    .forEach(key -> keys.refuse(key, "has no effect beside continues"));
        } else {
            keys.refuse("joinWith", "has no effect without continues");
        }
        if (lineCount != null && columns.names().contains(lineCount)) {
            keys.refuse("lineCount", "needs a name that no column has");
        }
        if (reaches(in, index, new boolean[layouts.size()])) {
            keys.refuse("in", "puts the layout " + name + " inside itself");
            in = List.of();
        }
        return new Layout(name, marks, in, List.copyOf(columns.all), givesRecords(name), form);
    }

    private List<Integer> named(OptionSection keys, String key) {
        return keys.items(key).stream()
                .flatMap(item -> reader.choice(item, names).stream())
                .map(names::indexOf)
                .distinct()
                .toList();
    }

    private boolean givesRecords(String name) {
        return !recordPath.isEmpty()
                && recordPath.get(recordPath.size() - 1).match(FieldName.read(name)) != PathName.Match.NONE;
    }

    private boolean reaches(List<Integer> parents, int layout, boolean[] tried) {
        for (int parent : parents) {
            boolean isNew = !tried[parent];
            tried[parent] = true;
            if (parent == layout || (isNew && reaches(layouts.get(parent).in(), layout, tried))) {
                return true;
            }
        }
        return false;
    }

    private void checkReferences() {
        for (int index = 0; index < entries.size(); index++) {
            Layout layout = layouts.get(index);
            List<String> problems = new ArrayList<>();
            Stream.concat(layout.in().stream(), layout.form().continues().stream())
                    .map(layouts::get)
                    .filter(other -> other.form().isContinuation())
                    .forEach(other -> problems.add(
                            other.name() + " only continues other lines: name the layout that it continues"));
            layout.form().continues().stream()
                    .map(layouts::get)
                    .filter(other ->
                            !other.form().hasRest() && other.columns().stream().anyMatch(column -> column.width() > 0))
                    .forEach(other -> problems.add(
                            other.name() + " needs a column for the text that continues it, as in rest: Text"));
            for (String problem : problems) {
                reader.problem(entries.get(index).key().position(), problem);
            }
        }
    }

    private boolean hasTooManyPlaces() {
        long[] places = new long[layouts.size()];
        long total = 0;
        for (int index = 0; index < places.length; index++) {
            total += placesOf(index, places);
        }
        return total > Math.max(MAX_PLACES, places.length);
    }

    private long placesOf(int layout, long[] known) {
        if (known[layout] == 0) {
            long sum = layouts.get(layout).in().stream()
                    .mapToLong(parent -> placesOf(parent, known))
                    .sum();
            known[layout] = Math.max(1, Math.min(sum, Integer.MAX_VALUE));
        }
        return known[layout];
    }

    /** The columns of one layout, as they are read. */
    private final class ColumnList {
        private final int layout;
        private final List<Column> all = new ArrayList<>();

        /** For each column, the tests under which it has a cell, once for each time that it is listed. */
        private final Map<String, List<List<CellTest>>> conditions = new HashMap<>();

        private boolean reachesTheEnd;

        ColumnList(int layout) {
            this.layout = layout;
        }

        List<String> names() {
            return all.stream().map(Column::name).toList();
        }

        List<Part> read(Node node) {
            if (node instanceof Node.Sequence list && list.items().stream().anyMatch(Node.Table.class::isInstance)) {
                return parts(list.items(), List.of());
            }
            all.addAll(ColumnsReader.read(reader, node));
            return List.of();
        }

        /** The names of the columns whose cells always stand at the same position. */
        List<String> leading(List<Part> parts) {
            return parts.isEmpty()
                    ? names()
                    : names().subList(0, (int) Math.min(
                            all.size(),
                            parts.stream()
                                    .takeWhile(LineForm.Cell.class::isInstance)
                                    .count()));
        }

        boolean addRest(Node node) {
            String name = reader.text(node).orElse("");
            if (names().contains(name)) {
                reader.problem(
                        node.position(), "rest adds the column " + Wording.quote(name) + ": take it out of columns");
            } else if (reachesTheEnd) {
                reader.problem(node.position(), "nothing is left for rest after a repeat without times");
            }
            int start = all.stream()
                    .mapToInt(column -> (int) Math.min(Integer.MAX_VALUE, (long) column.start() + column.width()))
                    .max()
                    .orElse(0);
            return all.add(new Column(name, start, 0));
        }

        List<CellTest> tests(OptionSection keys, String key, List<String> testable) {
            List<CellTest> tests = new ArrayList<>();
            for (Node.Entry entry : keys.entries(key)) {
                List<String> texts = reader.distinctTexts(entry.value());
                if (texts.isEmpty()) {
                    reader.problem(entry.key().position(), "expected a text or a list of them; '' is an empty cell");
                }
                reader.choice(entry.key(), testable)
                        .ifPresent(name -> tests.add(new CellTest(testable.indexOf(name), texts)));
            }
            return tests;
        }

        private List<Part> parts(List<Node> items, List<CellTest> given) {
            List<Part> parts = new ArrayList<>();
            for (Node item : items) {
                if (reachesTheEnd) {
                    reader.problem(item.position(), "no column can follow a repeat without times");
                }
                parts.add(
                        item instanceof Node.Table ? group(new OptionSection(reader, item), given) : cell(item, given));
            }
            return parts;
        }

        private Part cell(Node item, List<CellTest> given) {
            String name = reader.text(item).orElse("");
            List<List<CellTest>> earlier = conditions.computeIfAbsent(name, key -> new ArrayList<>());
            if (earlier.isEmpty()) {
                all.add(new Column(name, 0, 0));
            } else if (!earlier.stream().allMatch(other -> exclude(other, given))) {
                reader.problem(item.position(), Wording.quote(name) + " is given twice");
            }
            earlier.add(given);
            return new LineForm.Cell(names().indexOf(name));
        }

        private Part group(OptionSection keys, List<CellTest> given) {
            List<CellTest> tests = tests(keys, "if", names());
            String repeat = keys.text("repeat");
            String times = keys.get("times", node -> reader.choice(node, names()));
            List<Node> items = keys.items("columns");
            if (keys.refuseOthers("a group of columns", "")
                    && (items.isEmpty() || (tests.isEmpty() && repeat == null))) {
                reader.problem(keys.position(), "a group needs columns, and if or repeat");
            }
            if (repeat == null) {
                keys.refuse("times", "has no effect without repeat");
                return new LineForm.Conditional(
                        tests,
                        parts(
                                items,
                                Stream.concat(given.stream(), tests.stream()).toList()));
            } else if (names().contains(repeat)) {
                keys.refuse("repeat", "needs a name that no column has");
            }
            return new LineForm.Conditional(tests, List.of(repeat(repeat, times, items)));
        }

        private Part repeat(String name, @Nullable String times, List<Node> items) {
            ColumnList own = new ColumnList(reserve(name));
            List<Part> parts = own.parts(items, List.of());
            if (!parts.isEmpty() && !(parts.get(0) instanceof LineForm.Cell)) {
                reader.problem(items.get(0).position(), "what repeats must start with a plain column");
            }
            layouts.set(
                    own.layout,
                    new Layout(
                            name,
                            List.of(),
                            List.of(layout),
                            List.copyOf(own.all),
                            givesRecords(name),
                            LineForm.PLAIN));
            reachesTheEnd |= times == null || own.reachesTheEnd;
            return new LineForm.Repeat(
                    own.layout, times == null ? LineForm.Repeat.TO_THE_END : names().indexOf(times), parts);
        }
    }

    /** Whether no line can pass both. */
    private static boolean exclude(List<CellTest> some, List<CellTest> others) {
        return some.stream()
                .anyMatch(one -> others.stream()
                        .anyMatch(other ->
                                one.column() == other.column() && Collections.disjoint(one.texts(), other.texts())));
    }
}
