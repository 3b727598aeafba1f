package dev.datamapper.cli.studio.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** A text and the replacements to make in it, all by offsets of the unchanged text. */
final class TextSplices {
    /** An item that was put in a comment, or one of its further lines, says nothing of the item below. */
    private static final Pattern DISABLED_ITEM = Pattern.compile("# *- \\w+:|# {2,}\\w+:");

    private record Splice(int start, int end, String text) {}

    private final String text;
    private final List<Splice> splices = new ArrayList<>();

    TextSplices(String text) {
        this.text = text;
    }

    TextSplices replace(int start, int end, String replacement) {
        splices.add(new Splice(start, end, replacement));
        return this;
    }

    TextSplices insert(int at, String addition) {
        return replace(at, at, addition);
    }

    /** Puts the piece that {@code order} names in place of each piece. */
    void arrange(List<Integer> order, IntUnaryOperator start, IntUnaryOperator end) {
        for (int place = 0; place < order.size(); place++) {
            int from = order.get(place);
            if (from != place) {
                replace(
                        start.applyAsInt(place),
                        end.applyAsInt(place),
                        slice(start.applyAsInt(from), end.applyAsInt(from)));
            }
        }
    }

    TextSplices deleteLines(int from, int to) {
        return replace(lineStart(from), Math.min(text.length(), lineEnd(to) + 1), "");
    }

    String result() {
        splices.sort(Comparator.comparingInt(Splice::start));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Splice splice : splices) {
            result.append(text, done, Math.max(done, splice.start)).append(splice.text);
            done = Math.max(done, splice.end);
        }
        return result.append(text, done, text.length()).toString();
    }

    String slice(int start, int end) {
        return text.substring(start, end);
    }

    int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    String indentOf(int at) {
        return " ".repeat(at - lineStart(at));
    }

    boolean startsLine(int at) {
        return slice(lineStart(at), at).isBlank();
    }

    int afterSpaces(int at) {
        int end = at;
        while (end < text.length() && text.charAt(end) == ' ') {
            end++;
        }
        return end;
    }

    /** Where the comment lines start that stand right above this place and are indented no deeper. */
    int withCommentsAbove(int at) {
        int start = lineStart(at);
        while (start > 0) {
            int above = lineStart(start - 1);
            int first = afterSpaces(above);
            if (text.charAt(first) != '#'
                    || first - above > at - lineStart(at)
                    || DISABLED_ITEM.matcher(slice(first, start)).lookingAt()) {
                break;
            }
            start = above;
        }
        return start;
    }

    /** Where the comment lines end that follow the line of {@code end} and are indented deeper than {@code start}. */
    int withCommentsBelow(int start, int end) {
        int last = lineEnd(end);
        while (last < text.length()) {
            int first = afterSpaces(last + 1);
            if (!text.startsWith("#", first) || first - last - 1 <= start - lineStart(start)) {
                break;
            }
            last = lineEnd(first);
        }
        return last;
    }

    /** The first such sign between two values that is not in a comment, or -1. */
    int find(char sign, int from, int to) {
        for (int at = from; at < to; at = text.charAt(at) == '#' ? lineEnd(at) : at + 1) {
            if (text.charAt(at) == sign) {
                return at;
            }
        }
        return -1;
    }
}
