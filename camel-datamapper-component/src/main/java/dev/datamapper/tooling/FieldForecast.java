package dev.datamapper.tooling;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out the fields that records have after a step from those of the source, where no record shows them. */
final class FieldForecast {
    private static final int MAX_FIELDS = 20_000;
    private static final Position NOWHERE = new Position("", 1, 1);

    private static final class ForecastField {
        final Map<String, ForecastField> children = new LinkedHashMap<>();
        String type = "";
        List<String> samples = List.of();
        boolean repeats;

        ForecastField child(String name) {
            return children.computeIfAbsent(name, unused -> new ForecastField());
        }

        FieldTree tree(String name) {
            return new FieldTree(
                    name,
                    type,
                    repeats,
                    false,
                    samples,
                    children.entrySet().stream()
                            .map(child -> child.getValue().tree(child.getKey()))
                            .toList());
        }
    }

    private final FieldTree source;
    private int declared;

    FieldForecast(FieldTree source) {
        this.source = source;
    }

    FieldTree of(Outline output) {
        ForecastField record = new ForecastField();
        declare(record, output);
        return record.tree("");
    }

    private void declare(ForecastField field, Outline outline) {
        if (++declared > MAX_FIELDS) {
            return;
        }
        for (SourcePath path : outline.sources()) {
            placeOf(path).ifPresent(place -> declarePassed(field, outline, place));
        }
        for (MadeField made : outline.fields()) {
            ForecastField child = field.child(made.name());
            declare(child, made.outline());
            child.repeats = made.repeats();
        }
    }

    private void declarePassed(ForecastField field, Outline outline, FieldTree place) {
        field.type = place.type();
        field.samples = place.samples();
        field.repeats |= place.repeats();
        for (FieldTree child : place.children()) {
            Outline member = outline.member(PathName.exactly(child.name()), PathUsage.SILENT, NOWHERE);
            if (member != null) {
                declare(field.child(child.name()), member);
            }
        }
    }

    private Optional<FieldTree> placeOf(SourcePath path) {
        boolean inRecord = path.root().name().written().isEmpty();
        Optional<FieldTree> place = inRecord ? Optional.of(source) : Optional.empty();
        for (PathName name : path.names()) {
            place = place.flatMap(above -> above.children().stream()
                    .filter(child -> child.name().equals(name.local()))
                    .findFirst());
        }
        return place;
    }
}
