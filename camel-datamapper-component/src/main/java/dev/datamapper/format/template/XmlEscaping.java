package dev.datamapper.format.template;

import dev.datamapper.format.xml.XmlCharacters;
import java.util.stream.Collectors;

/** The ways in which a value stays text in an XML template, and comes back as it was. */
enum XmlEscaping {
    /** A parser would turn a carriage return into a line feed. */
    TEXT("&<>\r"),
    /** A parser would turn tabs and line breaks into spaces. */
    DOUBLE_QUOTED("&<>\"\t\n\r"),
    SINGLE_QUOTED("&<>'\t\n\r");

    private final String escaped;

    XmlEscaping(String escaped) {
        this.escaped = escaped;
    }

    /** @throws ValueException for a character that XML cannot hold */
    String escape(String text) {
        XmlCharacters.check(text);
        return text.chars()
                .mapToObj(c -> escaped.indexOf(c) < 0 ? String.valueOf((char) c) : reference(c))
                .collect(Collectors.joining());
    }

    private static String reference(int c) {
        return switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\'' -> "&apos;";
            default -> "&#" + c + ";";
        };
    }
}
