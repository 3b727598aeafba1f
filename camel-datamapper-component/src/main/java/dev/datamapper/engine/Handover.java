package dev.datamapper.engine;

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

    /** For a body that was made from the output in some unknown way. It still says which fields are sensitive. */
    public Handover forAnotherBody() {
        return new Handover(new EarlierResult(result.fields(), null));
    }

    public boolean namesSensitiveFields() {
        return result.fields().hasSensitive();
    }

    /** False where the output is a plain JSON list or object that reads back as it was. */
    public boolean saysMoreThanJson() {
        return result.saysMoreThanJson();
    }
}
