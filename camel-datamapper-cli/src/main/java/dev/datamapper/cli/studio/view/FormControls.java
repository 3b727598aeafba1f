package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.form.LinesText;
import dev.datamapper.cli.studio.view.PanelControl.Kind;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.MappingLanguage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the controls for any part of a mapping from its {@link Grammar}. */
record FormControls(MappingDraft draft) {
    private static final int MAX_ENTRIES = 100;

    /**
     * @param usual the keys that show first, even while they are not set
     * @param foreign those that show only if they are set
     * @param elsewhere those that another part of the page shows
     */
    record Keys(List<String> usual, List<String> foreign, List<String> elsewhere) {}

    /** @param prefix what the keys of its controls start with */
    List<PanelControl> ofObject(String prefix, Grammar object, @Nullable YamlSpan written, Keys keys) {
        Map<String, YamlSpan> values = valuesOf(object, written);
        String origin = MappingLanguage.origins().stream()
                .filter(values::containsKey)
                .findFirst()
                .orElse(WrittenField.FROM);
        List<PanelControl> controls = new ArrayList<>();
        for (String key : Stream.of(keys.usual, object.keys(), values.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .toList()) {
            Grammar grammar = object.key(key).orElse(null);
            YamlSpan value = values.get(key);
            boolean isOrigin = object.hasOrigin() && MappingLanguage.origins().contains(key);
            boolean shows = !keys.elsewhere.contains(key)
                    && (value == null ? !isOrigin && !keys.foreign.contains(key) : !(isOrigin && key.equals(origin)));
            if (isOrigin && key.equals(WrittenField.FROM)) {
                controls.addAll(ofOrigin(prefix, object, origin, values.get(origin), keys));
            } else if (shows && grammar != null) {
                controls.add(of(prefix, key, grammar, value).rareIf(value == null && !keys.usual.contains(key)));
            } else if (shows && value != null) {
                controls.add(PanelControl.beyond(prefix + key, key));
            }
        }
        return controls;
    }

    /** The control for one key of the language. */
    PanelControl of(String prefix, String key, Grammar grammar, @Nullable YamlSpan written) {
        PanelControl control = ofValue(prefix + key, KeyCaptions.labelOf(key), grammar, written);
        if (control.kind() == Kind.LINES && grammar.is("columnList")) {
            return control.labelled(control.label() + " (write groups in the YAML)")
                    .widened();
        }
        return KeyCaptions.namesFile(key)
                ? control.offering(draft.neighbours().stream().map(name -> PickOption.of(name, name)))
                : control;
    }

    /** The keys that the format of a source, a lookup or a target rules out. */
    static List<String> foreignKeys(Grammar section, @Nullable YamlSpan written) {
        String name = written == null ? "" : written.textOf("format");
        boolean isTarget = section.is("target") || section.is("namedTarget");
        Optional<Format> format = name.isEmpty() && isTarget ? Optional.of(Format.JSON) : Format.named(name);
        return section.hasOrigin()
                ? List.of()
                : format.map(known -> MappingLanguage.keysForeignTo(known, isTarget))
                        .orElse(List.of());
    }

    private List<PanelControl> ofOrigin(
            String prefix, Grammar field, String origin, @Nullable YamlSpan written, Keys keys) {
        Stream<PickOption> origins = MappingLanguage.origins().stream()
                .filter(key -> !keys.foreign.contains(key))
                .map(key -> PickOption.of(key, KeyCaptions.labelOfOrigin(key)));
        Grammar grammar = field.key(origin).orElseThrow();
        PanelControl choice = PanelControl.choice(prefix + PanelControl.ORIGIN, "Origin", origins)
                .showing(origin)
                .helping(grammar.description());
        boolean isText = WrittenField.TEXT_ORIGINS.contains(origin) && (written == null || !written.isCollection());
        return keys.elsewhere.contains(origin)
                ? List.of(choice)
                : List.of(
                        choice,
                        ofValue(
                                        prefix + (isText ? PanelControl.ORIGIN_TEXT : origin),
                                        KeyCaptions.labelOfOrigin(origin),
                                        grammar,
                                        written)
                                .widened());
    }

    private PanelControl ofValue(String key, String label, Grammar grammar, @Nullable YamlSpan written) {
        String text = written == null ? "" : written.text();
        PanelControl control = switch (grammar.shapeOf(written)) {
            case TEXT -> {
                PanelControl box = PanelControl.of(Kind.CODE, key, label).showing(text);
                yield (grammar.is("expression") && !key.equals(WrittenField.EACH))
                                || key.matches("(.*/)?(records|schema|resource|description)")
                        ? box.widened()
                        : box;
            }
            case FLAG ->
                PanelControl.of(Kind.FLAG, key, label)
                        .showing(text.isEmpty() ? grammar.byDefault() : text.toLowerCase(Locale.ROOT));
            case CHOICE ->
                PanelControl.choice(
                                key,
                                label,
                                Stream.concat(
                                        Stream.of(PickOption.of("", "automatic")),
                                        grammar.choices().stream().map(word -> PickOption.of(word, word))))
                        .showing(text);
            case LINES ->
                written != null && !fitsInLines(written)
                        ? PanelControl.beyond(key, label)
                        : lines(key, label, written).hinting(hintForLines(grammar));
            case OUTLINE ->
                written != null && hasComments(written)
                        ? PanelControl.beyond(key, label)
                        : lines(key, label, written)
                                .hinting("One a line; indent what a loop holds")
                                .widened();
            case OBJECT ->
                PanelControl.of(Kind.GROUP, key, label)
                        .holding(ofObject(key + "/", grammar, written, keysOf(grammar, written)));
            case ENTRIES ->
                PanelControl.of(Kind.LIST, key, label)
                        .holding(entries(key, grammar.entry().orElseThrow(), written, true));
            case LIST ->
                PanelControl.of(Kind.LIST, key, label)
                        .holding(entries(key, grammar.item().orElseThrow(), written, false));
            case OPAQUE -> PanelControl.beyond(key, label);
        };
        return control.helping(grammar.description());
    }

    /** The items of a list are edited one by one, and keep their comments. A table is written anew. */
    private boolean fitsInLines(YamlSpan written) {
        return (!written.isCollection() && written.text().isEmpty())
                || (LinesText.canHold(written) && !(written.kind() == YamlSpan.Kind.TABLE && hasComments(written)));
    }

    private boolean hasComments(YamlSpan written) {
        return draft.yaml().sourceOf(written).contains(" #");
    }

    private static String hintForLines(Grammar grammar) {
        return grammar.entry().isPresent() ? "One a line: name, or name: value" : "One a line";
    }

    private static PanelControl lines(String key, String label, @Nullable YamlSpan written) {
        return PanelControl.of(Kind.LINES, key, label).showing(written == null ? "" : LinesText.of(written));
    }

    private List<PanelControl> entries(String key, Grammar grammar, @Nullable YamlSpan written, boolean named) {
        List<PanelControl> entries = new ArrayList<>();
        int count = written == null
                ? 0
                : named ? written.keys().size() : written.items().size();
        for (int index = 0; written != null && index < Math.min(count, MAX_ENTRIES); index++) {
            String entry = key + "/" + index;
            List<PanelControl> parts = new ArrayList<>();
            if (named) {
                parts.add(PanelControl.of(Kind.CODE, entry + "/" + PanelControl.ENTRY_NAME, "Name")
                        .showing(written.key(index).text()));
            }
            PanelControl value = ofValue(
                    entry,
                    "Value",
                    grammar,
                    named ? written.value(index) : written.items().get(index));
            parts.addAll(value.kind() == Kind.GROUP ? value.controls() : List.of(value.widened()));
            entries.add(PanelControl.of(Kind.ENTRY, entry, String.valueOf(index + 1))
                    .holding(parts));
        }
        if (count > MAX_ENTRIES) {
            entries.add(PanelControl.beyond(key + "/" + MAX_ENTRIES, count - MAX_ENTRIES + " more"));
        }
        return entries;
    }

    private static Keys keysOf(Grammar object, @Nullable YamlSpan written) {
        List<String> foreign =
                object.hasOrigin() ? List.of(WrittenField.ROWS, WrittenField.GROUP) : foreignKeys(object, written);
        return new Keys(KeyCaptions.usualKeysOf(object), foreign, List.of());
    }

    private static Map<String, YamlSpan> valuesOf(Grammar object, @Nullable YamlSpan written) {
        Map<String, YamlSpan> values = new LinkedHashMap<>();
        if (written != null && written.kind() == YamlSpan.Kind.TABLE) {
            IntStream.range(0, written.size())
                    .forEach(index -> values.put(written.key(index).text(), written.value(index)));
        } else if (written != null) {
            object.shortKey().ifPresent(key -> values.put(key, written));
        }
        return values;
    }
}
