package dev.datamapper.scaffold;

import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A sample's places, divided into the record, the repeating elements that hold it, and the envelope around them all. */
final class SampleLayout {

    final SampleFindings sample;
    final List<SampleTree> path;

    /** The other fields of the parent elements that repeat, by paths from {@code $parent}. */
    final List<SourceField> inherited = new ArrayList<>();

    /** What the document has once, by paths from {@code $document}. */
    final List<SourceField> envelope = new ArrayList<>();

    private final Set<SourceField> afterRecords = new HashSet<>();
    private final Map<SourceField, String> containersInEnvelope = new HashMap<>();

    SampleLayout(SampleFindings sample) {
        this.sample = sample;
        SampleTree container = sample.document();
        path = container.repeats() ? List.of() : RecordFinder.pathIn(container);
        boolean repeated = false;
        String fromDocument = "$document";
        for (int level = 0; level < path.size(); level++) {
            repeated |= container.repeats();
            String start =
                    repeated ? String.join(".", Collections.nCopies(path.size() - level, "$parent")) : fromDocument;
            boolean after = false;
            for (SourceField field : new SourceField(container, start).children()) {
                if (field.place().equals(path.get(level))) {
                    fromDocument = field.path();
                    after = true;
                } else if (repeated) {
                    inherited.add(field);
                } else {
                    envelope.add(field);
                    if (after) {
                        afterRecords.add(field);
                    }
                    containersInEnvelope.put(field, targetPath(level));
                }
            }
            container = path.get(level);
        }
    }

    SourceField record() {
        return new SourceField(path.isEmpty() ? sample.document() : path.get(path.size() - 1), "");
    }

    /** The fields of the envelope that stand after the records, or those before. */
    List<SourceField> envelope(boolean after) {
        return envelope.stream()
                .filter(field -> afterRecords.contains(field) == after)
                .toList();
    }

    /** As {@code source.records} spells it. */
    String sourcePath() {
        return path.stream().map(place -> PathName.spell(place.name())).collect(Collectors.joining("."));
    }

    /** As {@code target.records} spells it. */
    String targetPath() {
        return targetPath(path.size());
    }

    /** The dotted target name under which a field of the envelope keeps its place. */
    String targetName(SourceField field) {
        String containers = containersInEnvelope.getOrDefault(field, "");
        return (containers.isEmpty() ? "" : containers + ".") + YamlText.targetName(field.name());
    }

    private String targetPath(int levels) {
        return path.stream()
                .limit(levels)
                .map(place -> YamlText.targetName(place.name()))
                .collect(Collectors.joining("."));
    }
}
