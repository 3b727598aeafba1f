package dev.datamapper.expression.function;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression as Java reads it, for where that differs from RE2. Syntax that means something else is refused.
 * The two also differ on what ends a line or a word, so the few texts in which that shows are matched by Java's engine,
 * with a bound on its work.
 */
final class JavaRegex {
    private static final Pattern TOKEN = Pattern.compile(
            "\\\\Q.*?(?:\\\\E|\\z)|\\\\[1-9]|\\\\0[0-3][0-7]{2}|\\\\.|\\(\\?[a-zA-Z-]+[:)]|\\[\\^?]?|&&|.",
            Pattern.DOTALL);
    private static final long FREE_STEPS = 5_000_000;
    private static final long STEPS_PER_CHARACTER = 1000;

    private final Pattern pattern;
    private boolean mindsSpaces;
    private boolean mindsDots;
    private boolean mindsLineEnds;
    private boolean mindsWordEnds;

    private JavaRegex(Pattern pattern) {
        this.pattern = pattern;
    }

    /**
     * Null where Java has no reading of its own to differ by.
     *
     * @throws ValueException when Java reads its syntax differently
     */
    static @Nullable JavaRegex of(String regex) {
        try {
            JavaRegex java = new JavaRegex(Pattern.compile(regex, Pattern.UNICODE_CASE));
            java.survey(regex);
            return java.mindsSpaces || java.mindsDots || java.mindsLineEnds || java.mindsWordEnds ? java : null;
        } catch (PatternSyntaxException onlyRe2) {
            return null;
        }
    }

    private void survey(String regex) {
        boolean inClass = false;
        for (Matcher tokens = TOKEN.matcher(regex); tokens.find(); ) {
            String token = tokens.group();
            String advice = advice(token, inClass);
            if (advice != null) {
                throw new ValueException("Java and RE2 read " + Wording.quote(token) + " in the regular expression "
                        + Wording.quote(regex) + " differently: " + advice);
            }
            mindsSpaces |= token.equalsIgnoreCase("\\s");
            mindsDots |= !inClass && token.equals(".") && (!regex.startsWith("(?s)") || regex.contains("-s"));
            mindsLineEnds |= !inClass && (token.equals("$") || (token.startsWith("(?") && token.contains("m")));
            mindsWordEnds |= token.equalsIgnoreCase("\\b");
            inClass = inClass ? !token.equals("]") : token.startsWith("[");
        }
    }

    private static @Nullable String advice(String token, boolean inClass) {
        if (inClass && (token.equals("&&") || token.startsWith("["))) {
            return "list the characters in one pair of brackets, as in [b-df-h] or [A-Za-z], and write \\[ for a bracket";
        } else if (token.equals("\\v")) {
            return "write \\x0B for a vertical tab, or [\\n\\r] for a line break";
        } else if (token.matches("\\\\\\d+")) {
            return "there are no backreferences; write a character's code as \\x41";
        }
        return !inClass && token.startsWith("(?") && token.contains("U")
                ? "write \\pL for any letter, or *? for a repetition that is not greedy"
                : null;
    }

    /** Whether RE2 might find something else in this text. */
    boolean differsOn(String text) {
        if (mindsLineEnds && (text.isEmpty() || text.endsWith("\n"))) {
            return true;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' || c > '~') && differsOn(c)) {
                return true;
            }
        }
        return false;
    }

    private boolean differsOn(char c) {
        boolean endsLineOnlyInJava = c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
        return (endsLineOnlyInJava && (mindsDots || mindsLineEnds))
                || (c == 0x0B && mindsSpaces)
                || (c > '~' && mindsWordEnds);
    }

    <T extends @Nullable Object> T apply(String text, Function<Matcher, T> use) {
        try {
            return use.apply(pattern.matcher(new MeteredText(text)));
        } catch (StackOverflowError e) {
            throw tooMuchWork();
        }
    }

    private ValueException tooMuchWork() {
        return new ValueException(
                "the regular expression " + Wording.quote(pattern.pattern())
                        + " takes too much work on this text: in place of . \\s $ and \\b write [^\\n], [ \\t\\r\\n], \\z and \\PL");
    }

    /** Counts how often the engine looks at a character, since it may backtrack without end. */
    private final class MeteredText implements CharSequence {
        private final String text;
        private long stepsLeft;

        MeteredText(String text) {
            this.text = text;
            this.stepsLeft = FREE_STEPS + STEPS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                throw tooMuchWork();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
