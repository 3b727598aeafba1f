package dev.datamapper.expression.function;

import java.text.Normalizer;
import java.util.List;

/** Turns accented letters into plain ones. */
final class Accents {
    private static final char FIRST_ACCENTED = 'À';
    private static final char FIRST_MARK = '\u0300';
    private static final char LAST_MARK = '\u036F';

    /** Letters that Unicode does not take apart, and below them their plain spellings. */
    private static final String FUSED = "ßẞÆæŒœØøĐđÐðŁłĦħÞþıŦŧ";

    private static final List<String> PLAIN =
            List.of("ss SS AE ae OE oe O o D d D d L l H h TH th i T t".split(" ", -1));

    private Accents() {}

    static String remove(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) < FIRST_ACCENTED) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
        StringBuilder plain = new StringBuilder(decomposed.length());
        for (int i = 0; i < decomposed.length(); i++) {
            char c = decomposed.charAt(i);
            int fused = c < FIRST_ACCENTED ? -1 : FUSED.indexOf(c);
            if (fused >= 0) {
                plain.append(PLAIN.get(fused));
            } else if (c < FIRST_MARK || c > LAST_MARK || !endsInLatinOrGreek(plain)) {
                plain.append(c);
            }
        }
        return Normalizer.normalize(plain, Normalizer.Form.NFC);
    }

    /** In other scripts a mark makes another letter: й is no и. */
    private static boolean endsInLatinOrGreek(StringBuilder text) {
        if (text.isEmpty()) {
            return false;
        }
        Character.UnicodeScript script = Character.UnicodeScript.of(text.charAt(text.length() - 1));
        return script == Character.UnicodeScript.LATIN || script == Character.UnicodeScript.GREEK;
    }
}
