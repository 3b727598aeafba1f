package dev.datamapper.format.xml;

import dev.datamapper.format.DocumentEncoding;

/** The ways in which text stays text in XML, and comes back as it was. */
public enum XmlEscaping {
    /** A parser would turn a carriage return into a line feed. */
    TEXT("&<>\r"),
    /** A parser would turn tabs and line breaks into spaces. */
    DOUBLE_QUOTED("&<>\"\t\n\r"),
    SINGLE_QUOTED("&<>'\t\n\r");

    private static final int ASCII = 128;

    @SuppressWarnings("ImmutableEnumChecker") // Filled once, by the constructor.
    private final boolean[] plain = new boolean[ASCII];

    XmlEscaping(String escaped) {
        for (char c = 0; c < ASCII; c++) {
            plain[c] = isAllowed(c) && escaped.indexOf(c) < 0;
        }
    }

    /** Whether the character is ASCII and is written as it is. */
    boolean isPlainAscii(char c) {
        return c < ASCII && plain[c];
    }

    /** @throws ValueException for a character that XML cannot hold */
    public String escape(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isAllowed(c)) {
                throw DocumentEncoding.cannotHold("XML", c, text);
            } else if (c < ASCII && !plain[c]) {
                result.append(reference(c));
            } else {
                result.append(c);
            }
        }
        return result.toString();
    }

    private static boolean isAllowed(char c) {
        return c >= ' ' ? c < 0xFFFE : c == '\t' || c == '\n' || c == '\r';
    }

    private static String reference(char c) {
        return switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\'' -> "&apos;";
            default -> "&#" + (int) c + ";";
        };
    }
}
