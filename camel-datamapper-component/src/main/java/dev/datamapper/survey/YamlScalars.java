package dev.datamapper.survey;

import java.util.Locale;
import java.util.regex.Pattern;

/** Spells text for YAML. */
public final class YamlScalars {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_$](?:[\\p{L}\\p{N}_.@$ -]*[\\p{L}\\p{N}_])?");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private YamlScalars() {}

    /** Text as a scalar that is safe also between braces. */
    public static String of(String value) {
        if (PLAIN.matcher(value).matches() && !value.matches("(?i)null|true|false")) {
            return value;
        } else if (!INVISIBLE.matcher(value).find()) {
            return "'" + value.replace("'", "''") + "'";
        }
        return "\"" + visible(value.replace("\\", "\\\\").replace("\"", "\\\"")) + "\"";
    }

    /** With escapes for what cannot be seen, such as line breaks. */
    public static String visible(String value) {
        return INVISIBLE.matcher(value).replaceAll(found -> {
            int character = found.group().codePointAt(0);
            return String.format(Locale.ROOT, character > 0xFFFF ? "\\\\U%08X" : "\\\\u%04X", character);
        });
    }
}
