package dev.datamapper.cli.studio.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Any edit of a document in any mix of styles changes the one value, and loses no comment outside it. */
class RandomEditsTest {
    private static final Pattern COMMENT = Pattern.compile("# note \\d+");
    private static final List<String> TEXTS = List.of(
            "a",
            "round(x, 2)",
            "L[0]",
            "'SO-' || Id",
            "`Order Date`",
            "@id",
            "#text",
            "a #b",
            "a: b",
            "a:",
            "- x",
            "-",
            "? x",
            "a?",
            ":x",
            "",
            " x ",
            "it's \"so\" \\",
            "{{x}}",
            "two\nlines",
            "ends\nwith\n",
            " odd\n\n",
            "tab\there",
            "😀",
            "*x",
            "&x",
            "!x",
            "|",
            "%",
            "---",
            "a\u0085b",
            "a\u00A0",
            "x\n  # no note\n\ny");

    private final Random random = new Random(9);
    private int serial;

    @Test
    void editsChangeOnlyTheirValue() {
        for (int document = 0; document < 500; document++) {
            YamlDocument yaml = YamlDocument.parse(blockTable("", 3) + "\n").orElseThrow();
            for (int edit = 0; edit < 6 && root(yaml).size() > 1; edit++) {
                yaml = checkOneEdit(yaml);
            }
        }
    }

    private YamlDocument checkOneEdit(YamlDocument yaml) {
        List<Object> expected = partsOf(root(yaml));
        List<Object> parts = expected;
        YamlSpan collection = root(yaml);
        YamlPath place = YamlPath.of();
        int index = random.nextInt(collection.size());
        while (collection.value(index).size() > 0 && random.nextInt(4) > 0) {
            place = child(place, collection, index);
            parts = ((Parts) parts.get(slot(collection, index))).parts;
            collection = collection.value(index);
            index = random.nextInt(collection.size());
        }
        boolean table = collection.kind() == YamlSpan.Kind.TABLE;
        int width = table ? 2 : 1;
        YamlPath chosen = child(place, collection, index);
        YamlFragment value = fragment(2);
        String key = text() + ++serial;
        List<Object> entry = parts.subList(index * width, (index + 1) * width);
        int endOfLine =
                (yaml.text() + "\n").indexOf('\n', collection.value(index).end());
        String mayLose = "";
        YamlDocument edited;
        int action = random.nextInt(table ? 5 : 4);
        String context = "edit " + action + " at " + chosen + " with " + value + " of\n" + yaml.text();
        try {
            switch (action) {
                case 0 -> {
                    edited = yaml.put(chosen, value);
                    parts.set(slot(collection, index), plain(value));
                    mayLose = collection.value(index).isCollection() || !table
                            ? entryText(yaml, collection, index, endOfLine)
                            : "";
                }
                case 1 -> {
                    int at = random.nextInt(collection.size() + 1);
                    edited = yaml.insert(
                            place,
                            at,
                            table ? YamlFragment.block().with(key, value) : new YamlFragment.Items(List.of(value)));
                    parts.addAll(at * width, table ? List.of(key, plain(value)) : List.of(plain(value)));
                }
                case 2 -> {
                    edited = yaml.remove(chosen);
                    entry.clear();
                    mayLose = withCommentLines(yaml.text(), collection.startOf(index), endOfLine);
                }
                case 3 -> {
                    edited = yaml.move(chosen, true);
                    Collections.rotate(
                            parts.subList(index * width, Math.min(parts.size(), (index + 2) * width)), width);
                }
                default -> {
                    edited = yaml.renameKey(chosen, key);
                    entry.set(0, key);
                }
            }
        } catch (DataMapperException e) {
            assertThat(e).as("%s", context).hasMessageStartingWith("An indented comment");
            return yaml;
        }
        context += "\ngave\n" + edited.text();
        assertThat(partsOf(root(edited))).withFailMessage("%s", context).isEqualTo(expected);
        Set<String> lost = comments(yaml.text());
        lost.removeAll(comments(edited.text() + mayLose));
        assertThat(lost).as("%s", context).isEmpty();
        return edited;
    }

    private record Parts(boolean table, List<Object> parts) {}

    private static String entryText(YamlDocument yaml, YamlSpan collection, int index, int end) {
        return yaml.text().substring(collection.startOf(index), end);
    }

    /** A part of the text, with the lines of comment right above and below it. */
    private static String withCommentLines(String text, int start, int end) {
        List<String> above = new ArrayList<>(
                text.substring(0, text.lastIndexOf('\n', start) + 1).lines().toList());
        Collections.reverse(above);
        return text.substring(start, end)
                + Stream.of(above.stream(), text.substring(end).lines().skip(1))
                        .flatMap(lines -> lines.takeWhile(line -> line.strip().startsWith("#")))
                        .collect(Collectors.joining("\n"));
    }

    private static Set<String> comments(String text) {
        return COMMENT.matcher(text)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static YamlSpan root(YamlDocument yaml) {
        return yaml.at(YamlPath.of()).orElseThrow();
    }

    private static int slot(YamlSpan collection, int index) {
        return collection.kind() == YamlSpan.Kind.TABLE ? 2 * index + 1 : index;
    }

    private static YamlPath child(YamlPath place, YamlSpan collection, int index) {
        return place.child(
                collection.kind() == YamlSpan.Kind.TABLE ? collection.key(index).text() : index);
    }

    private static List<Object> partsOf(YamlSpan collection) {
        return collection.parts().stream()
                .<Object>map(part -> part.isCollection()
                        ? new Parts(part.kind() == YamlSpan.Kind.TABLE, partsOf(part))
                        : part.text())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Object plain(YamlFragment value) {
        if (value instanceof YamlFragment.Table table) {
            return new Parts(
                    true,
                    table.entries().entrySet().stream()
                            .flatMap(entry -> Stream.of(entry.getKey(), plain(entry.getValue())))
                            .toList());
        }
        return value instanceof YamlFragment.Items list
                ? new Parts(
                        false, list.items().stream().map(RandomEditsTest::plain).toList())
                : ((YamlFragment.Text) value).text();
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }

    private YamlFragment fragment(int depth) {
        int kind = depth == 0 ? 0 : random.nextInt(5);
        List<YamlFragment> parts = kind < 3
                ? List.of()
                : Stream.generate(() -> fragment(depth - 1))
                        .limit(random.nextInt(3))
                        .toList();
        Map<String, YamlFragment> entries = new LinkedHashMap<>();
        parts.forEach(part -> entries.put(text() + ++serial, part));
        return kind < 3
                ? YamlFragment.of(text())
                : kind == 3 ? new YamlFragment.Items(parts) : new YamlFragment.Table(entries, random.nextBoolean());
    }

    private String comment() {
        return random.nextInt(3) == 0 ? " # note " + ++serial + ": a, - b" : "";
    }

    private String lines(String indent, Supplier<String> line) {
        Supplier<String> separated = () -> (random.nextInt(4) == 0 ? "\n" : "")
                + (random.nextInt(4) == 0 ? "\n" + indent + "# note " + ++serial : "") + "\n" + indent + line.get();
        return line.get() + Stream.generate(separated).limit(random.nextInt(4)).collect(Collectors.joining());
    }

    private String blockTable(String indent, int depth) {
        return lines(indent, () -> "k" + ++serial + ":" + blockValue(indent, depth - 1));
    }

    private String blockValue(String indent, int depth) {
        String inner = indent + " ".repeat(2 + random.nextInt(3));
        String dashes = random.nextBoolean() ? indent : inner;
        return switch (random.nextInt(depth == 0 ? 4 : 8)) {
            case 0 -> " plain" + comment();
            case 1 -> comment();
            case 2 -> " |" + comment() + "\n" + inner + "one\n" + inner + "two";
            case 3 -> " 'two\n" + inner + "lines'" + comment();
            case 4 -> " " + flow(inner, depth) + comment();
            case 5 ->
                comment() + "\n" + dashes
                        + lines(
                                dashes,
                                () -> "- "
                                        + (random.nextBoolean()
                                                ? "item" + comment()
                                                : blockTable(dashes + "  ", depth)));
            default -> comment() + "\n" + inner + blockTable(inner, depth);
        };
    }

    private String flow(String indent, int depth) {
        boolean table = random.nextBoolean();
        Supplier<String> gap = random.nextBoolean() ? () -> " " : () -> comment() + "\n" + indent;
        StringBuilder text = new StringBuilder(table ? "{" : "[");
        for (int left = random.nextInt(4); left > 0; left--) {
            text.append(gap.get()).append(table ? "k" + ++serial + ": " : "");
            text.append(depth > 1 && random.nextBoolean() ? flow(indent, depth - 1) : "'😀'");
            text.append(left > 1 || random.nextInt(4) == 0 ? "," : "");
        }
        return text + gap.get() + (table ? "}" : "]");
    }
}
