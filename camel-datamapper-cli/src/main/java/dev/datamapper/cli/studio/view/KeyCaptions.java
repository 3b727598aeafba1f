package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.tooling.StepForm;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** How panels present the keys of the language. One that is not named here still shows, under its own name. */
final class KeyCaptions {
    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("value", "Fixed value"),
            Map.entry("when", "Conditions"),
            Map.entry("fields", "Object"),
            Map.entry("rows", "List of rows"),
            Map.entry("group", "List of subgroups"),
            Map.entry("each", "For each of"),
            Map.entry("scale", "Decimals"),
            Map.entry("parse", "Read dates as"),
            Map.entry("records", "Path of the records"),
            Map.entry("root", "XML root"),
            Map.entry("schema", "Schema file"),
            Map.entry("resource", "File"),
            Map.entry("allowEmpty", "May be empty"),
            Map.entry("pretty", "Indented"),
            Map.entry("that", "Must hold"),
            Map.entry("define", "Named expressions"),
            Map.entry("headers", "Message headers"),
            Map.entry("bom", "Byte order mark"),
            Map.entry("cdata", "CDATA"),
            Map.entry("una", "UNA"));

    private static final List<String> USUAL_IN_TARGET =
            List.of("format", "records", "root", "schema", "fileName", "pretty", "envelope", "header", "trailer");

    /** By the schema's definition, the keys that show even while they are not set, in this order. */
    private static final Map<String, List<String>> USUAL = Map.of(
            "field", List.of("from"),
            "branch", List.of("if", "from"),
            "source", List.of("format", "records", "locale", "encoding", "allowEmpty", "structure", "checks"),
            "input", List.of("from", "format", "resource", "records", "structure"),
            "lookup", List.of("resource", "key", "values"),
            "target", USUAL_IN_TARGET,
            "namedTarget", USUAL_IN_TARGET,
            "parameter", List.of("default", "type", "persist"),
            "layout", List.of("startsWith", "in", "columns"),
            "check", List.of("that", "each"));

    private static final Set<String> NAMING_FILES =
            Set.of("schema", "sample", "resource", "template", StepForm.USE.verb());

    private KeyCaptions() {}

    static String labelOf(String key) {
        String words = key.replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        return LABELS.getOrDefault(key, Character.toUpperCase(words.charAt(0)) + words.substring(1));
    }

    static String labelOfOrigin(String key) {
        return key.equals(WrittenField.FROM) ? "Expression" : labelOf(key);
    }

    static List<String> usualKeysOf(Grammar object) {
        return USUAL.entrySet().stream()
                .filter(usual -> object.is(usual.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(object::keys);
    }

    static boolean namesFile(String key) {
        return NAMING_FILES.contains(key);
    }
}
