package dev.datamapper.expression.function;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A regular expression that takes time in proportion to its text. Safe for threads. */
final class Regex {
    /** Counted repetitions are written out when they are compiled, so nested ones multiply. */
    private static final int MAX_SIZE = 20_000;

    private static final java.util.regex.Pattern ELEMENT = java.util.regex.Pattern.compile(
            "\\{(?:\\d{0,4},)?(\\d{1,4}),?}|\\\\Q.*?\\\\E|\\\\[xpP]\\{[^}]*+}|\\\\.|\\[\\^?]?(?:\\\\.|[^]])*+]|.",
            java.util.regex.Pattern.DOTALL);
    private static final java.util.regex.Pattern REPLACEMENT_PART = java.util.regex.Pattern.compile(
            "\\$(\\d++)|\\$\\{(\\w+)}|\\\\(.)|([^$\\\\]++|.)", java.util.regex.Pattern.DOTALL);

    /** The text that replaces a match: its parts are texts and group numbers. */
    record Replacement(String source, List<Object> parts) {}

    /** A matcher of either engine: where each group of its latest match starts and ends. */
    private record Search(IntPredicate findFrom, IntUnaryOperator start, IntUnaryOperator end) {
        String group(String text, int group) {
            int from = start.applyAsInt(group);
            return from < 0 ? "" : text.substring(from, end.applyAsInt(group));
        }
    }

    private final Pattern pattern;
    private final @Nullable JavaRegex inJava;
    private volatile Replacement latest = new Replacement("", List.of());

    Regex(String regex) {
        if (regex.length() > MAX_SIZE || isTooLarge(regex)) {
            throw new ValueException("the regular expression " + Wording.quote(regex)
                    + " is too large: with its repetitions written out, it has more than " + MAX_SIZE + " parts");
        }
        try {
            pattern = Pattern.compile(regex);
            inJava = JavaRegex.of(regex);
        } catch (PatternSyntaxException e) {
            throw new ValueException(
                    Wording.quote(regex) + " is not a regular expression in RE2 syntax: " + e.getDescription());
        } catch (StackOverflowError e) {
            throw new ValueException("the regular expression " + Wording.quote(regex) + " is nested too deeply");
        }
    }

    boolean matches(String text) {
        return (inJava != null && inJava.differsOn(text))
                ? inJava.apply(text, java.util.regex.Matcher::matches)
                : pattern.matches(text);
    }

    /** The number of the group that a text names. Empty text names the first, or the whole match if there is none. */
    int group(String name) {
        if (name.isEmpty()) {
            return Math.min(1, pattern.groupCount());
        }
        boolean numeric = name.length() < 10 && name.chars().allMatch(c -> c >= '0' && c <= '9');
        int group = numeric ? Integer.parseInt(name) : pattern.namedGroups().getOrDefault(name, -1);
        if (group < 0 || group > pattern.groupCount()) {
            throw new ValueException("the regular expression " + Wording.quote(pattern.pattern()) + " has no group "
                    + Wording.quote(name));
        }
        return group;
    }

    @Nullable
    String extract(String text, int group) {
        if (inJava != null && inJava.differsOn(text)) {
            return inJava.<@Nullable String>apply(text, matcher -> matcher.find() ? matcher.group(group) : null);
        }
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? matcher.group(group) : null;
    }

    Replacement replacement(String text) {
        Replacement known = latest;
        if (!known.source().equals(text)) {
            known = new Replacement(
                    text,
                    REPLACEMENT_PART
                            .matcher(text)
                            .results()
                            .flatMap(this::replacementParts)
                            .toList());
            latest = known;
        }
        return known;
    }

    private Stream<Object> replacementParts(java.util.regex.MatchResult part) {
        if (part.group(1) != null) {
            return numberedGroup(part.group(1));
        } else if (part.group(2) != null) {
            return Stream.of(group(part.group(2)));
        }
        String escaped = part.group(3);
        if (escaped != null && Character.isLetterOrDigit(escaped.codePointAt(0))) {
            throw new ValueException("in a replacement, Java reads " + Wording.quote(part.group()) + " as plain "
                    + Wording.quote(escaped)
                    + ": write $1 for a group, chr(10) for a line break, or \\\\ for a backslash");
        }
        return Stream.of(escaped != null ? escaped : part.group());
    }

    /** As in Java, {@code $10} is the tenth group if there is one, and else the first and a zero. */
    private Stream<Object> numberedGroup(String digits) {
        int length = 1;
        while (length < digits.length() && Integer.parseInt(digits.substring(0, length + 1)) <= pattern.groupCount()) {
            length++;
        }
        return Stream.of(group(digits.substring(0, length)), digits.substring(length));
    }

    String replace(String text, Replacement replacement, Limits limits) {
        if (inJava != null && inJava.differsOn(text)) {
            return inJava.apply(
                    text, java -> replace(text, new Search(java::find, java::start, java::end), replacement, limits));
        }
        Matcher re2 = pattern.matcher(text);
        return replace(text, new Search(re2::find, re2::start, re2::end), replacement, limits);
    }

    private static String replace(String text, Search search, Replacement replacement, Limits limits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int from = 0; from <= text.length() && search.findFrom().test(from); ) {
            int start = search.start().applyAsInt(0);
            result.append(text, copied, start);
            for (Object part : replacement.parts()) {
                String piece = part instanceof Integer group ? search.group(text, group) : (String) part;
                limits.checkTextLength((long) result.length() + piece.length());
                result.append(piece);
            }
            copied = search.end().applyAsInt(0);
            boolean empty = start == copied;
            from = copied + (!empty ? 0 : copied < text.length() ? Character.charCount(text.codePointAt(copied)) : 1);
        }
        limits.checkTextLength((long) result.length() + text.length() - copied);
        return result.append(text, copied, text.length()).toString();
    }

    private static boolean isTooLarge(String regex) {
        Deque<Long> sizesAtOpenGroups = new ArrayDeque<>();
        long size = 0;
        long latestElement = 0;
        for (var element = ELEMENT.matcher(regex); size <= MAX_SIZE && element.find(); ) {
            if (element.group(1) != null) {
                size += latestElement * Math.max(0, Integer.parseInt(element.group(1)) - 1);
            } else if (element.group().equals("(")) {
                sizesAtOpenGroups.push(size);
            } else {
                size++;
                boolean closes = element.group().equals(")") && !sizesAtOpenGroups.isEmpty();
                latestElement = closes ? size - sizesAtOpenGroups.pop() : 1;
            }
        }
        return size > MAX_SIZE;
    }
}
