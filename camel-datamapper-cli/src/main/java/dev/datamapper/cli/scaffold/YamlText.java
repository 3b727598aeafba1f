package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.FieldType;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** YAML lines, and the spelling of names and expressions in them. */
final class YamlText {

    private static final int MAX_NAME = 150;
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_$](?:[\\p{L}\\p{N}_.@$ -]*[\\p{L}\\p{N}_])?");
    private static final Pattern PLAIN_TARGET = Pattern.compile("(?!\\s)[^.`]+(?<!\\s)");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final StringBuilder text = new StringBuilder();

    /** Whether a mapping can hold the name at all. */
    static boolean canSpell(String name) {
        return !name.isEmpty() && name.length() <= MAX_NAME;
    }

    /** In backticks where it would otherwise nest or lose something. */
    static String targetName(String name) {
        return PLAIN_TARGET.matcher(name).matches() ? name : exact(name);
    }

    static String exact(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Text as a scalar that is safe also between braces. */
    static String scalar(String value) {
        if (PLAIN.matcher(value).matches() && !value.matches("(?i)null|true|false")) {
            return value;
        } else if (!INVISIBLE.matcher(value).find()) {
            return "'" + value.replace("'", "''") + "'";
        }
        return "\"" + visible(value.replace("\\", "\\\\").replace("\"", "\\\"")) + "\"";
    }

    private static String visible(String value) {
        return INVISIBLE.matcher(value).replaceAll(found -> {
            int character = found.group().codePointAt(0);
            return String.format(Locale.ROOT, character > 0xFFFF ? "\\\\U%08X" : "\\\\u%04X", character);
        });
    }

    /** Adds a line. Nothing in it can break it in two, so data in a comment stays there. */
    void line(int level, String line) {
        text.append("  ".repeat(level)).append(visible(line)).append('\n');
    }

    /** Ends the last line with a comment. */
    void remark(String comment) {
        text.insert(text.length() - 1, "  # " + comment);
    }

    /** A field that takes one value. */
    void field(int level, String name, @Nullable String each, String from, FieldType type) {
        String value = each == null && !type.isDeclarable()
                ? scalar(from)
                : "{" + (each == null ? "" : "each: " + scalar(each) + ", ") + "from: " + scalar(from)
                        + (type.isDeclarable() ? ", type: " + type : "") + "}";
        line(level, scalar(name) + ": " + value);
    }

    /** Starts an object or a list of objects, and gives the level of its fields. */
    int object(int level, String name, @Nullable String each) {
        line(level, scalar(name) + ":");
        if (each != null) {
            line(level + 1, "each: " + scalar(each));
        }
        line(level + 1, "fields:");
        return level + 2;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
