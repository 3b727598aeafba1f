package dev.datamapper.target;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.format.OutputFields;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways in which a mapping makes the objects at one place of its output. */
final class OutputForms {
    private OutputForms() {}

    static List<OutputFields.Form> at(Outline top, List<String> path) {
        List<Outline.Made> objects = objectsOf(top).toList();
        for (String name : path) {
            objects = objects.stream()
                    .flatMap(object -> object.field(PathName.of(name)).stream())
                    .flatMap(field -> objectsOf(field.outline()))
                    .toList();
        }
        return objects.stream()
                .map(object -> new OutputFields.Form(
                        object.fields().stream().map(MadeField::name).toList(),
                        object.fields().stream()
                                .filter(MadeField::isFixed)
                                .map(MadeField::name)
                                .collect(Collectors.toSet())))
                .toList();
    }

    private static Stream<Outline.Made> objectsOf(Outline outline) {
        if (outline instanceof Outline.Either either) {
            return either.choices().stream().flatMap(OutputForms::objectsOf);
        }
        return outline instanceof Outline.Made made ? Stream.of(made) : Stream.empty();
    }
}
