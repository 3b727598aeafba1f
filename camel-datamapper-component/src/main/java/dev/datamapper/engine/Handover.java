package dev.datamapper.engine;

import dev.datamapper.format.Input;
import dev.datamapper.handover.EarlierResult;

/**
 * What a run knew of its output beyond the bytes or objects themselves. A run that is given it {@linkplain Request#after
 * with that output} guesses nothing, and gives what the same steps would give in one mapping.
 */
public final class Handover {
    final EarlierResult result;

    Handover(EarlierResult result) {
        this.result = result;
    }

    /** The output as a part of a list of bodies, or as the variable or header that a named input reads. */
    public Input attachTo(Input output) {
        return new Input(output.content(), output.contentType(), output.fileName(), result);
    }

    /** For a body that was made from the output in some unknown way. It still says what is sensitive or doubtful. */
    public Handover forAnotherBody() {
        return new Handover(new EarlierResult(result.fields(), null, result.history(), result.cutOut()));
    }

    /** For a body that was cut out of the output at some depth: a sensitive field is then known by its last name. */
    public Handover forSomePart() {
        return new Handover(new EarlierResult(result.fields(), null, result.history(), true));
    }

    /** For a body that is one record of the output, so that a reject of it can be traced to its change. */
    public Handover forRecord(long index) {
        return new Handover(
                new EarlierResult(result.fields(), null, result.history().ofPart(index)));
    }

    public boolean hasSensitiveFields() {
        return result.fields().hasSensitive();
    }

    /** Whether {@link #forAnotherBody} says anything: a sensitive field, a locale that its texts may be in, rejects or changes. */
    public boolean mattersToAnotherBody() {
        return !result.history().isEmpty()
                || result.fields().hasSensitive()
                || result.fields().hasDateSettings();
    }

    /** False where the output is a plain JSON list or object that reads back as it was. */
    public boolean saysMoreThanJson() {
        return result.saysMoreThanJson();
    }
}
