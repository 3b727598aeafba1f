package dev.datamapper.format.template;

import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.json.JsonValueWriter;
import dev.datamapper.value.Values;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The kinds of place at which a parameter can stand in a template. */
enum ParameterPlace {
    PLAIN_TEXT,
    XML_TEXT,
    XML_DOUBLE_QUOTED,
    XML_SINGLE_QUOTED,
    XML_CDATA,
    JSON_STRING,
    JSON_VALUE;

    private static final JsonValueWriter JSON =
            new JsonValueWriter(new DocumentEncoding(StandardCharsets.UTF_8, false));

    /** The value as text that cannot reach beyond this place. */
    String escape(@Nullable Object value) {
        return switch (this) {
            case PLAIN_TEXT -> Values.text(value);
            case XML_TEXT -> XmlEscaping.TEXT.escape(Values.text(value));
            case XML_DOUBLE_QUOTED -> XmlEscaping.DOUBLE_QUOTED.escape(Values.text(value));
            case XML_SINGLE_QUOTED -> XmlEscaping.SINGLE_QUOTED.escape(Values.text(value));
            case XML_CDATA -> inCdata(Values.text(value));
            case JSON_STRING -> withoutQuotes(JSON.toJson(Values.text(value)));
            case JSON_VALUE -> JSON.toJson(value);
        };
    }

    /** A text that could end the section, by itself or with what is around it, stands between two sections instead. */
    private static String inCdata(String text) {
        String escaped = XmlEscaping.TEXT.escape(text);
        boolean harmless = !text.isEmpty() && text.chars().noneMatch(c -> c == ']' || c == '>' || c == '\r');
        return harmless ? text : "]]>" + escaped + "<![CDATA[";
    }

    private static String withoutQuotes(String string) {
        return string.substring(1, string.length() - 1);
    }
}
