package dev.datamapper.conversion;

import dev.datamapper.value.Characters;
import java.util.Locale;

/** A position in a short text, moved on by taking what is expected there. */
final class TextCursor {
    static final char END = 0;

    private final String text;
    private int at;

    TextCursor(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return at == text.length();
    }

    char peek() {
        return atEnd() ? END : text.charAt(at);
    }

    boolean take(char expected) {
        boolean found = !atEnd() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    boolean takeIgnoringCase(String expected) {
        boolean found = text.regionMatches(true, at, expected, 0, expected.length());
        at += found ? expected.length() : 0;
        return found;
    }

    boolean takeSpaces() {
        int start = at;
        while (!atEnd() && Characters.isSpace(text.charAt(at))) {
            at++;
        }
        return at > start;
    }

    /** The letters that come next, in lower case. */
    String takeWord() {
        int start = at;
        at += lettersAhead();
        return text.substring(start, at).toLowerCase(Locale.ROOT);
    }

    int lettersAhead() {
        int end = at;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return end - at;
    }

    int digitsAhead() {
        return Characters.digitsAt(text, at);
    }

    /** The number that the next digits spell, at most {@code most} of them; -1 if there are fewer than {@code least}. */
    int takeNumber(int least, int most) {
        int start = at;
        int number = 0;
        while (at - start < most && Characters.isDigit(peek())) {
            number = number * 10 + (text.charAt(at++) - '0');
        }
        return at - start < least ? -1 : number;
    }

    String rest() {
        return text.substring(at);
    }
}
