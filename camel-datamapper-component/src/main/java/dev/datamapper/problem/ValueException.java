package dev.datamapper.problem;

import org.jspecify.annotations.Nullable;

/**
 * A value does not fit what is asked of it. It holds only the reason: the field and the step that it passes through add
 * the place and turn it into a record error. It has no stack trace, because rejects must be cheap.
 */
public final class ValueException extends RuntimeException {
    private final boolean failsRun;
    private @Nullable String withoutData;
    private @Nullable String field;
    private transient @Nullable Position position;

    public ValueException(String reason) {
        this(reason, false);
    }

    private ValueException(String reason, boolean failsRun) {
        super(reason, null, false, false);
        this.failsRun = failsRun;
    }

    /** A fault that casts doubt on the whole source, such as an ambiguous spelling: rejecting the record is no cure. */
    public static ValueException ofSource(String reason) {
        return new ValueException(reason, true);
    }

    /** Names the field at fault. Called from the inside out, so each name goes in front of the ones so far. */
    public ValueException inField(String name) {
        field = field == null ? name : name + "." + field;
        return this;
    }

    /** Gives the place in the mapping, unless a more exact one is known. */
    public ValueException at(Position place) {
        if (position == null) {
            position = place;
        }
        return this;
    }

    /** For a reason in a user's own words, in which nothing tells the data from the rest. */
    public ValueException withoutData(String reason) {
        withoutData = reason;
        return this;
    }

    /** The reason, for when the values that it shows are sensitive. */
    public String reasonWithoutData() {
        return withoutData != null ? withoutData : Masking.withoutValues(reason());
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public boolean failsRun() {
        return failsRun;
    }

    public @Nullable String field() {
        return field;
    }

    public @Nullable Position position() {
        return position;
    }
}
