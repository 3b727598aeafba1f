package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.tooling.MappingLanguage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A field as a step has it in the file.
 *
 * @param names its way from the top of the output record
 */
public record WrittenField(List<String> names, YamlPath place, YamlSpan value, LineRange lines) {
    public static final String FROM = "from";
    public static final String VALUE = "value";

    /** The origins that are one text. */
    public static final List<String> TEXT_ORIGINS = List.of(FROM, VALUE, "template", "script");

    public static final String FIELDS = "fields";
    public static final String ROWS = "rows";
    public static final String GROUP = "group";
    public static final String EACH = "each";
    public static final String THIS = "$this";

    /** The origins that are fields. */
    public static final List<String> NESTING_ORIGINS = List.of(FIELDS, ROWS, GROUP);

    /** A dot between two names, outside backticks. */
    private static final Pattern NESTING_DOT =
            Pattern.compile("(?<=[^.\\s])\\.(?=[^.\\s])(?=[^`]*+(?:`[^`]*+`[^`]*+)*+$)");

    private static final Pattern NAME = Pattern.compile("`((?:[^`]++|``)*+)`|[^.`]++");

    /** Those of a step, parents before their children. */
    public static List<WrittenField> under(YamlDocument yaml, YamlPath place) {
        List<WrittenField> fields = new ArrayList<>();
        yaml.at(place).ifPresent(table -> collect(yaml, place, table, List.of(), fields));
        return fields;
    }

    private static void collect(
            YamlDocument yaml, YamlPath place, YamlSpan table, List<String> outer, List<WrittenField> fields) {
        for (int index = 0; table.kind() == YamlSpan.Kind.TABLE && index < table.size(); index++) {
            YamlSpan key = table.key(index);
            YamlSpan value = table.value(index);
            List<String> names =
                    Stream.concat(outer.stream(), namesIn(key.text()).stream()).toList();
            WrittenField field =
                    new WrittenField(names, place.child(key.text()), value, LineRange.of(yaml, key, value));
            fields.add(field);
            if (field.nests()) {
                collect(yaml, field.children(), value.child(field.origin()).orElseThrow(), names, fields);
            }
        }
    }

    /** One that is known to be there. */
    public static WrittenField at(YamlDocument yaml, YamlPath place, List<String> names) {
        YamlSpan value = yaml.at(place).orElseThrow();
        return new WrittenField(names, place, value, LineRange.of(yaml, value, value));
    }

    /** The parts of a dotted target name. */
    public static List<String> namesIn(String key) {
        return NAME.matcher(key)
                .results()
                .map(name ->
                        name.group(1) == null ? name.group() : name.group(1).replace("``", "`"))
                .toList();
    }

    /** The same for what a user typed, where a dot before a space or at the end is part of a name. */
    public static List<String> namesTyped(String typed) {
        return NESTING_DOT
                .splitAsStream(typed.strip())
                .map(name -> name.matches("`.+`")
                        ? name.substring(1, name.length() - 1).replace("``", "`")
                        : name)
                .toList();
    }

    /** The dotted target name for these parts. */
    public static String keyFor(List<String> names) {
        return names.stream()
                .map(name ->
                        name.isEmpty() || name.contains(".") || name.contains("`") ? MappingLanguage.spell(name) : name)
                .collect(Collectors.joining("."));
    }

    public String key() {
        return (String) place.last();
    }

    /** Whether it is just an expression. */
    public boolean isShort() {
        return value.kind() == YamlSpan.Kind.SCALAR;
    }

    public String origin() {
        return MappingLanguage.origins().stream().filter(this::has).findFirst().orElse(FROM);
    }

    /** The expression, value, template or script. */
    public String text() {
        return isShort() ? value.text() : value.textOf(origin());
    }

    public boolean has(String option) {
        return value.indexOf(option) >= 0;
    }

    /** Whether it has fields of its own. */
    public boolean nests() {
        return !isShort() && NESTING_ORIGINS.contains(origin());
    }

    public boolean makesList() {
        return has(EACH) || has(ROWS) || has(GROUP);
    }

    /** Whether it is a list of one element, made of what is around it. */
    public boolean wrapsInList() {
        return value.textOf(EACH).strip().equals(THIS);
    }

    public YamlPath children() {
        return place.child(origin());
    }
}
