package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.engine.Mapping;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.MessageText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that a run of the mapping takes.
 *
 * @param key see {@link Samples}
 * @param place the entry that reads it, as errors name it; empty for the body and the earlier feed
 * @param file the name of the one that it has
 * @param lacking whether it has neither a file nor a value, and needs one
 */
public record SampleSlot(
        String key,
        String place,
        String label,
        String detail,
        @Nullable String file,
        boolean lacking) {

    public static List<SampleSlot> of(@Nullable MappingDraft draft, Samples samples) {
        Mapping mapping = draft == null ? null : draft.explanation().mapping();
        List<SampleSlot> slots = new ArrayList<>();
        String body = samples.nameOf(Samples.BODY);
        slots.add(new SampleSlot(
                Samples.BODY,
                "",
                "Sample",
                "The body of the message",
                body,
                body == null && (mapping == null || mapping.readsInput())));
        if (draft != null) {
            addEntries(draft.yaml(), "inputs", "Input", samples, slots);
            addEntries(draft.yaml(), "lookups", "Lookup", samples, slots);
        }
        String earlier = samples.nameOf(Samples.EARLIER);
        if (earlier != null || (mapping != null && mapping.savesParameters())) {
            slots.add(new SampleSlot(
                    Samples.EARLIER,
                    "",
                    "Earlier feed",
                    "Runs first, so that changes and saved parameters start from it",
                    earlier,
                    false));
        }
        return slots;
    }

    private static void addEntries(
            YamlDocument yaml, String section, String noun, Samples samples, List<SampleSlot> slots) {
        for (String name : yaml.at(YamlPath.of(section)).map(YamlSpan::keys).orElse(List.of())) {
            yaml.at(YamlPath.of(section, name, "from"))
                    .flatMap(from -> MappingLanguage.soleMessageName(from.text()))
                    .ifPresent(value -> slots.add(new SampleSlot(
                            value.toString(),
                            section.equals("inputs") ? "inputs." + name : "lookup " + MessageText.quote(name),
                            noun + " " + name,
                            "Read from " + value,
                            samples.nameOf(value.toString()),
                            !samples.has(value))));
        }
    }
}
