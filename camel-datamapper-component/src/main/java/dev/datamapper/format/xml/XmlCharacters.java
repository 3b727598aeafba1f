package dev.datamapper.format.xml;

import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.problem.ValueException;

/** The characters that XML has no way to write, not even as references. */
public final class XmlCharacters {
    private XmlCharacters() {}

    /** @throws ValueException that names the first such character */
    public static void check(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' ? c >= 0xFFFE : c != '\t' && c != '\n' && c != '\r') {
                throw DocumentEncoding.cannotHold("XML", c, text);
            }
        }
    }
}
