package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Ordering;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls of an {@code update} step. */
public enum UpdateKind {
    SET("SetVariable"),
    MAX("SetMaxVariable"),
    MIN("SetMinVariable"),
    COUNT("SetCountVariable");

    private final String call;

    UpdateKind(String call) {
        this.call = call;
    }

    public static Optional<UpdateKind> of(String call) {
        return Arrays.stream(values())
                .filter(kind -> Functions.normalize(kind.call).equals(Functions.normalize(call)))
                .findFirst();
    }

    boolean compares() {
        return this == MAX || this == MIN;
    }

    /** Of a maximum or minimum: the sign of a comparison that a new value wins. */
    int direction() {
        return this == MAX ? 1 : -1;
    }

    /** Of a maximum or minimum: whether the candidate goes beyond the other value. */
    boolean beats(Object candidate, @Nullable Object other, Conversions conversions) {
        return other == null
                || Values.isEmpty(other)
                || Integer.signum(Ordering.compare(candidate, other, conversions)) == direction();
    }

    @Override
    public String toString() {
        return call;
    }
}
