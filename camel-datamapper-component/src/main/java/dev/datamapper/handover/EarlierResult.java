package dev.datamapper.handover;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.format.Input;
import dev.datamapper.source.BodyParts;
import dev.datamapper.target.WrittenOutput;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run knew of its output, for the mapping that reads it next.
 *
 * @param output null when the body is no longer that output
 * @param cutOut whether the body may be something from inside a record, so that its paths lack their first names
 */
public record EarlierResult(
        FieldKnowledge fields, @Nullable WrittenOutput output, RecordHistory history, boolean cutOut)
        implements Input.Maker {
    public EarlierResult(FieldKnowledge fields, @Nullable WrittenOutput output, RecordHistory history) {
        this(fields, output, history, false);
    }

    /** The runs whose results an input or its parts are. */
    public static List<EarlierResult> behind(Input input) {
        return input.maker() != null || BodyParts.isListOfBodies(input)
                ? BodyParts.makersOf(input)
                        .filter(EarlierResult.class::isInstance)
                        .map(EarlierResult.class::cast)
                        .toList()
                : List.of();
    }

    public Stream<List<String>> sensitivePaths(SourceDefinition readBy) {
        Stream<List<String>> paths = fields.hasSensitive() ? fields.sensitiveOutput(readBy).stream() : Stream.empty();
        return cutOut ? paths.map(path -> path.subList(Math.max(0, path.size() - 1), path.size())) : paths;
    }

    /** Whether its lines and sheets say nothing of a record. The sheets of {@code sheetBy} do. */
    public boolean hidesOrigins() {
        return output != null
                && !(output.isBytes() && output.target().sheetKey().isPresent());
    }

    /** Whether the route has rebuilt the body, or its format gives texts back without their locale. */
    public boolean mayLoseLocales() {
        return output == null || (output.isBytes() && !output.target().restoresDetail());
    }

    /** False where the output is a plain JSON list or object that reads back as it was. */
    public boolean saysMoreThanJson() {
        boolean isPlainJson = output == null
                || (output.options().format() == Format.JSON
                        && output.recordsPath().isEmpty()
                        && output.lost() == null);
        return !isPlainJson
                || !history.isEmpty()
                || fields.keepsColumnNames()
                || fields.hasSensitive()
                || fields.hasAbsent()
                || fields.droppedAny()
                || fields.hasDateSettings()
                || fields.sawDecimalCommas();
    }
}
