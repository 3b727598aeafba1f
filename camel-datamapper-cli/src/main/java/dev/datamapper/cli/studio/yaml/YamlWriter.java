package dev.datamapper.cli.studio.yaml;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@link YamlFragment}s as YAML. */
final class YamlWriter {
    private static final Pattern PLAIN =
            Pattern.compile("(?![-?:](?: |$)|---|\\.\\.\\.)[^\\s,\\[\\]{}#&*!|>'\"%@`](?:.*[^\\s:])?(?<!:)");
    private static final Pattern SPECIAL_IN_BRACKETS = Pattern.compile("[,\\[\\]{}?]|^:");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");
    private static final String INDENT = "  ";

    /**
     * A value in block style.
     *
     * @param head what stands on the line of its key, ahead of any comment
     * @param body the lines below, each with the line break that comes before it
     */
    record Block(String head, String body) {}

    private YamlWriter() {}

    /** @param indent that of the value's key */
    static Block block(YamlFragment value, String indent) {
        String inner = indent + INDENT;
        if (value instanceof YamlFragment.Text text) {
            return isLines(text.text()) ? lines(text.text(), inner) : new Block(scalar(text, false), "");
        } else if (fitsOneLine(value)) {
            return new Block(flow(value), "");
        }
        Stream<String> lines = value instanceof YamlFragment.Table table
                ? table.entries().entrySet().stream().map(entry -> entry(entry.getKey(), entry.getValue(), inner))
                : ((YamlFragment.Items) value).items().stream().map(item -> item(item, inner));
        return new Block("", lines.map(line -> "\n" + inner + line).collect(Collectors.joining()));
    }

    /** Without the indent of its first line. */
    static String entry(String key, YamlFragment value, String indent) {
        Block block = block(value, indent);
        return scalar(YamlFragment.of(key), false) + (block.head.isEmpty() ? ":" : ": ") + block.head + block.body;
    }

    /** Without the indent of its dash. */
    static String item(YamlFragment value, String indent) {
        Block block = block(value, indent);
        return "- " + (block.head + block.body).stripLeading();
    }

    static String flow(YamlFragment value) {
        if (value instanceof YamlFragment.Table table) {
            return table.entries().entrySet().stream()
                    .map(entry -> flowEntry(entry.getKey(), entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value instanceof YamlFragment.Items list
                ? list.items().stream().map(YamlWriter::flow).collect(Collectors.joining(", ", "[", "]"))
                : scalar((YamlFragment.Text) value, true);
    }

    static String flowEntry(String key, YamlFragment value) {
        return scalar(YamlFragment.of(key), true) + ": " + flow(value);
    }

    static String scalar(YamlFragment.Text value, boolean inBrackets) {
        String text = value.text();
        if (UNPRINTABLE.matcher(text).find()) {
            return '"'
                    + UNPRINTABLE
                            .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                            .replaceAll(found -> found.group().equals("\n")
                                    ? "\\\\n"
                                    : String.format(
                                            "\\\\u%04X", (int) found.group().charAt(0)))
                    + '"';
        } else if (!value.quoted() && isPlain(text, inBrackets)) {
            return text;
        }
        boolean doubleReadsBetter = text.contains("'") && !text.contains("\"") && !text.contains("\\");
        return doubleReadsBetter ? '"' + text + '"' : "'" + text.replace("'", "''") + "'";
    }

    private static boolean isPlain(String text, boolean inBrackets) {
        return PLAIN.matcher(text).matches()
                && !text.contains(": ")
                && !text.contains(" #")
                && !(inBrackets && SPECIAL_IN_BRACKETS.matcher(text).find());
    }

    private static boolean fitsOneLine(YamlFragment value) {
        if (value instanceof YamlFragment.Table table) {
            return table.entries().isEmpty()
                    || (table.compact() && table.entries().values().stream().allMatch(YamlWriter::fitsOneLine));
        } else if (value instanceof YamlFragment.Items list) {
            return list.items().stream().allMatch(item -> item instanceof YamlFragment.Text && fitsOneLine(item));
        }
        String text = ((YamlFragment.Text) value).text();
        return !isLines(text) && isPlain(text, true) == isPlain(text, false);
    }

    /** Whether its last line looks like one. */
    static boolean endsInComment(String text) {
        String lines = text.strip();
        return lines.substring(lines.lastIndexOf('\n') + 1).strip().startsWith("#");
    }

    /** Whether a literal block holds it exactly. */
    private static boolean isLines(String text) {
        return text.strip().contains("\n")
                && !endsInComment(text)
                && (text.equals(text.strip()) || text.equals(text.strip() + "\n"))
                && !UNPRINTABLE.matcher(text.replace('\n', ' ')).find();
    }

    private static Block lines(String text, String indent) {
        return new Block(
                text.endsWith("\n") ? "|" : "|-",
                text.lines()
                        .map(line -> line.isEmpty() ? "\n" : "\n" + indent + line)
                        .collect(Collectors.joining()));
    }
}
