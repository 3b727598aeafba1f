package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mapping with parts taken out, so that the rest runs and its steps show their records. Steps only go from a lane's end. */
record PartialMapping(YamlDocument yaml) {
    private static final String SOURCE = "source";
    private static final String STEPS = "steps";
    private static final String INPUTS = "inputs";
    private static final String TARGETS = "targets";
    private static final List<String> OUTPUT = List.of("target", TARGETS, "headers");

    /** Keys of a source that only judge it. Without any other, it would be read differently. */
    private static final List<String> JUDGING =
            List.of("checks", "validate", "sensitive", "strict", "sample", "schema");

    /** Without what stands on this line; where that cannot go, or for 0, without the last part that is left. */
    Optional<PartialMapping> withoutLine(int line) {
        return Stream.<Supplier<YamlDocument>>of(
                        () -> without(placeOf(line)),
                        () -> yaml.removeAll(YamlPath.of(SOURCE), JUDGING),
                        () -> yaml.removeAll(YamlPath.of(), OUTPUT),
                        () -> withoutStepsFrom(YamlPath.of(STEPS), stepsAt(YamlPath.of(STEPS)) - 1),
                        () -> yaml.removeAll(YamlPath.of(), List.of(INPUTS, "lookups")))
                .flatMap(PartialMapping::attempt)
                .filter(rest -> !rest.text().equals(yaml.text()))
                .findFirst()
                .map(PartialMapping::new);
    }

    PartialMapping sourceAlone() {
        return new PartialMapping(attempt(() -> yaml.removeAll(YamlPath.of(SOURCE), List.of("checks", "validate"))
                        .removeAll(YamlPath.of(), OUTPUT)
                        .removeAll(YamlPath.of(), List.of(STEPS, INPUTS, "lookups")))
                .findFirst()
                .orElse(yaml));
    }

    /** Reads no body, and passes on the records of one input. */
    Optional<PartialMapping> inputAlone(String name) {
        return attempt(() -> yaml.removeAll(YamlPath.of(), OUTPUT)
                        .put(YamlPath.of(SOURCE), YamlFragment.block().with("format", YamlFragment.of("none")))
                        .put(
                                YamlPath.of(STEPS),
                                YamlFragment.list(YamlFragment.block().with("append", YamlFragment.of(name)))))
                .findFirst()
                .map(PartialMapping::new);
    }

    /** A part behind an alias cannot be taken out. */
    private static Stream<YamlDocument> attempt(Supplier<YamlDocument> edit) {
        try {
            return Stream.of(edit.get());
        } catch (DataMapperException e) {
            return Stream.empty();
        }
    }

    private YamlDocument without(List<Object> place) {
        if (place.isEmpty()) {
            return yaml;
        }
        Object section = place.get(0);
        if (section.equals(STEPS)) {
            return withoutStepsFrom(YamlPath.of(STEPS), indexAt(place, 1)).removeAll(YamlPath.of(), OUTPUT);
        } else if (section.equals(SOURCE)) {
            return place.size() > 1 && JUDGING.contains(place.get(1))
                    ? yaml.remove(YamlPath.of(SOURCE, place.get(1)))
                    : yaml;
        } else if (place.size() == 1
                || !List.of(INPUTS, TARGETS, "lookups", "parameters").contains(section)) {
            return yaml.remove(YamlPath.of(section));
        }
        YamlPath entry = YamlPath.of(section, place.get(1));
        List<String> options = yaml.at(entry).orElseThrow().keys().stream()
                .filter(key -> !key.equals(STEPS))
                .toList();
        if (place.size() > 2 && place.get(2).equals(STEPS)) {
            return withoutStepsFrom(entry.child(STEPS), indexAt(place, 3));
        } else if (section.equals(TARGETS) && !options.isEmpty()) {
            return yaml.removeAll(entry, options);
        }
        return yaml.remove(entry);
    }

    private YamlDocument withoutStepsFrom(YamlPath steps, int first) {
        return first <= 0
                ? yaml.remove(steps)
                : yaml.removeAll(
                        steps, IntStream.range(first, stepsAt(steps)).boxed().toList());
    }

    private int stepsAt(YamlPath steps) {
        return yaml.at(steps).map(list -> list.items().size()).orElse(0);
    }

    private static int indexAt(List<Object> place, int depth) {
        return depth < place.size() && place.get(depth) instanceof Integer index ? index : 0;
    }

    /** The way to what stands on a line. Of several things there, the last, since the others may not depend on it. */
    private List<Object> placeOf(int line) {
        List<Object> place = new ArrayList<>();
        YamlSpan span = yaml.at(YamlPath.of()).orElseThrow();
        for (int index = lastOn(line, span); index >= 0; index = lastOn(line, span)) {
            boolean isList = span.kind() == YamlSpan.Kind.LIST;
            place.add(isList ? index : span.key(index).text());
            span = span.value(index);
        }
        return place;
    }

    private int lastOn(int line, YamlSpan span) {
        return IntStream.range(0, span.size())
                .filter(index -> yaml.lineOf(span.startOf(index)) <= line
                        && line <= yaml.lineOf(span.value(index).end()))
                .max()
                .orElse(-1);
    }
}
