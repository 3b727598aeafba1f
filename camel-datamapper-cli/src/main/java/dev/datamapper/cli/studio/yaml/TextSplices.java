package dev.datamapper.cli.studio.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A text and the replacements to make in it, all by offsets of the unchanged text. */
final class TextSplices {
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

    TextSplices swap(int start, int end, int laterStart, int laterEnd) {
        return replace(start, end, slice(laterStart, laterEnd)).replace(laterStart, laterEnd, slice(start, end));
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
            if (text.charAt(first) != '#' || first - above > at - lineStart(at)) {
                break;
            }
            start = above;
        }
        return start;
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
