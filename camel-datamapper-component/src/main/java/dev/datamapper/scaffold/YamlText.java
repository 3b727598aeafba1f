package dev.datamapper.scaffold;

import dev.datamapper.definition.ValueType;
import dev.datamapper.survey.YamlScalars;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** YAML lines, and the spelling of names and expressions in them. */
final class YamlText {

    private static final int MAX_NAME = 150;
    private static final Pattern PLAIN_TARGET = Pattern.compile("(?!\\s)[^.`]+(?<!\\s)");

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

    /** Adds a line. Nothing in it can break it in two, so data in a comment stays there. */
    void line(int level, String line) {
        text.append("  ".repeat(level)).append(YamlScalars.visible(line)).append('\n');
    }

    /** Ends the last line with a comment. */
    void remark(String comment) {
        text.insert(text.length() - 1, "  # " + comment);
    }

    /** A field that takes one value. */
    void field(int level, String name, @Nullable String each, String from, ValueType type) {
        String value = each == null && !type.isDeclarable()
                ? YamlScalars.of(from)
                : "{" + (each == null ? "" : "each: " + YamlScalars.of(each) + ", ") + "from: " + YamlScalars.of(from)
                        + (type.isDeclarable() ? ", type: " + type : "") + "}";
        line(level, YamlScalars.of(name) + ": " + value);
    }

    /** Starts an object or a list of objects, and gives the level of its fields. */
    int object(int level, String name, @Nullable String each) {
        line(level, YamlScalars.of(name) + ":");
        if (each != null) {
            line(level + 1, "each: " + YamlScalars.of(each));
        }
        line(level + 1, "fields:");
        return level + 2;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
