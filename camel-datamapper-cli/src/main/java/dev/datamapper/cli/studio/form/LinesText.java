package dev.datamapper.cli.studio.form;

import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list, a table of pairs or an outline as the lines of a box, and back. */
public final class LinesText {
    private static final String INDENT = "  ";

    private LinesText() {}

    /** An item's own items are indented below it. */
    public static String of(YamlSpan written) {
        return linesOf(written).collect(Collectors.joining("\n"));
    }

    /** Whether its lines give it back: they have no place for an empty text, a line break, or spaces at either end. */
    public static boolean canHold(YamlSpan written) {
        String text = written.text().replaceFirst("\n$", "");
        return written.isCollection()
                ? written.parts().stream().allMatch(LinesText::canHold)
                : !text.isEmpty() && text.equals(text.strip()) && !text.contains("\n");
    }

    public static List<String> items(String lines) {
        return lines.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    /** Empty unless a line has two sides, with a colon between them. A line with one is paired with itself. */
    public static Optional<YamlFragment> pairs(String lines) {
        YamlFragment.Table pairs = YamlFragment.compact();
        for (String line : items(lines)) {
            String[] sides = line.split(":\\s+", 2);
            pairs = pairs.with(sides[0].strip(), YamlFragment.of(sides[sides.length - 1]));
        }
        return items(lines).stream().anyMatch(line -> line.contains(": ")) ? Optional.of(pairs) : Optional.empty();
    }

    public static YamlFragment outline(String lines) {
        return outline(
                new ArrayDeque<>(lines.lines().filter(line -> !line.isBlank()).toList()), -1);
    }

    private static YamlFragment.Items outline(Deque<String> lines, int outerIndent) {
        List<YamlFragment> items = new ArrayList<>();
        while (!lines.isEmpty() && indentOf(lines.element()) > outerIndent) {
            String line = lines.remove();
            YamlFragment.Items inner = outline(lines, indentOf(line));
            items.add(
                    inner.items().isEmpty()
                            ? YamlFragment.of(line.strip())
                            : YamlFragment.block().with(line.strip().replaceFirst(":$", ""), inner));
        }
        return new YamlFragment.Items(items);
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static Stream<String> linesOf(YamlSpan span) {
        return switch (span.kind()) {
            case LIST -> span.parts().stream().flatMap(LinesText::linesOf);
            case TABLE ->
                IntStream.range(0, span.size())
                        .boxed()
                        .flatMap(index -> linesOf(span.key(index).text(), span.value(index)));
            case SCALAR, ALIAS -> Stream.of(span.text());
        };
    }

    private static Stream<String> linesOf(String key, YamlSpan value) {
        return value.isCollection()
                ? Stream.concat(Stream.of(key), linesOf(value).map(INDENT::concat))
                : Stream.of(key.equals(value.text()) ? key : key + ": " + value.text());
    }
}
