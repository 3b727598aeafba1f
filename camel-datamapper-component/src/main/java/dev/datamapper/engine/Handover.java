package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import org.jspecify.annotations.Nullable;

/**
 * What a run knew of its output beyond the bytes or objects themselves. A run that is given it {@linkplain Request#after
 * with that output} guesses nothing, and gives what the same steps would give in one mapping.
 */
public final class Handover {
    final FieldKnowledge fields;

    /** Null when the body is no longer the output. */
    final @Nullable WrittenOutput output;

    Handover(FieldKnowledge fields, @Nullable WrittenOutput output) {
        this.fields = fields;
        this.output = output;
    }

    /** For a body that was made from the output in some unknown way. It still says which fields are sensitive. */
    public Handover forAnotherBody() {
        return new Handover(fields, null);
    }

    public boolean namesSensitiveFields() {
        return fields.hasSensitive();
    }

    /** False where the output is a plain JSON list or object that reads back as it was. */
    public boolean saysMoreThanJson() {
        boolean isPlainJson = output == null
                || (output.options().format() == Format.JSON
                        && output.recordsPath().isEmpty()
                        && output.lost() == null);
        return !isPlainJson
                || fields.keepsColumnNames()
                || fields.hasSensitive()
                || fields.hasAbsent()
                || fields.sawDecimalCommas();
    }
}
