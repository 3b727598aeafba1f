package dev.datamapper.cli.studio.completion;

import java.util.Optional;

/**
 * The key or value that the cursor stands in, found on its line alone, since the text is seldom YAML while it is typed.
 *
 * @param start its first column, with any quote
 * @param end the column after it
 * @param afterColon whether a key stands before it
 * @param brackets those that are open around it on this line
 */
public record TypedScalar(int start, int end, boolean afterColon, String brackets) {

    /** Empty in a comment. */
    static Optional<TypedScalar> at(String line, int column) {
        StringBuilder brackets = new StringBuilder();
        boolean afterColon = false;
        int at = 0;
        while (at < column) {
            char next = line.charAt(at);
            if (next == '#') {
                return Optional.empty();
            } else if ("{[".indexOf(next) >= 0) {
                brackets.append(next);
                afterColon = false;
            } else if (!brackets.isEmpty() && ",]}".indexOf(next) >= 0) {
                brackets.setLength(brackets.length() - (next == ',' ? 0 : 1));
                afterColon = false;
            } else if (isSeparator(line, at, ':')) {
                afterColon = true;
            } else if (next != ' ' && !isSeparator(line, at, '-')) {
                int end = endOf(line, at, !brackets.isEmpty());
                if (end >= column) {
                    return Optional.of(new TypedScalar(at, end, afterColon, brackets.toString()));
                }
                at = end - 1;
            }
            at++;
        }
        boolean startsHere = column < line.length() && " {[".indexOf(line.charAt(column)) < 0;
        return Optional.of(new TypedScalar(
                column,
                startsHere ? endOf(line, column, !brackets.isEmpty()) : column,
                afterColon,
                brackets.toString()));
    }

    /** What would close its brackets. */
    String closers() {
        return new StringBuilder(brackets)
                .reverse()
                .toString()
                .replace('{', '}')
                .replace('[', ']');
    }

    private static int endOf(String line, int start, boolean inBrackets) {
        char first = line.charAt(start);
        if (first == '"' || first == '\'') {
            for (int at = start + 1; at < line.length(); at++) {
                if (first == '"' ? line.charAt(at) == '\\' : line.startsWith("''", at)) {
                    at++;
                } else if (line.charAt(at) == first) {
                    return at + 1;
                }
            }
            return line.length();
        }
        // YAML would end it at any comma, but the quotes that it needs are still to come.
        int depth = 0;
        int at = start;
        for (; at < line.length() && !isSeparator(line, at, ':') && !line.startsWith(" #", at); at++) {
            char next = line.charAt(at);
            if (inBrackets && depth == 0 && ",]}".indexOf(next) >= 0) {
                break;
            }
            depth = Math.max(0, depth + (next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0));
        }
        return at;
    }

    private static boolean isSeparator(String line, int at, char sign) {
        return line.charAt(at) == sign && (at + 1 == line.length() || line.charAt(at + 1) == ' ');
    }
}
