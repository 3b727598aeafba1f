package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Gathers, while the fields of a window compile, the values that they take from other records. */
public final class WindowSlots {
    /** Where the value of a slot comes from. */
    public sealed interface Source {
        /** Whether it is known only once later records are. */
        default boolean looksAhead() {
            return this instanceof Whole || this instanceof Next || this instanceof Part;
        }
    }

    /** An aggregate over the records up to this one. */
    public record Running(Total total) implements Source {}

    /** An aggregate over all records. */
    public record Whole(Total total) implements Source {}

    public record Previous(Evaluator value, int distance) implements Source {}

    public record Next(Evaluator value, int distance) implements Source {}

    /** The record's part of a cost. */
    public record Part(Evaluator cost, Evaluator weight, Evaluator decimals) implements Source {}

    /**
     * A whole field that is computed before the others.
     *
     * @param inArrivalOrder whether that must be when the record arrives, even if its key's records wait on disk
     */
    public record Early(Evaluator value, boolean inArrivalOrder) implements Source {}

    /** @param field the name of the field that it belongs to, for messages */
    public record Slot(Source source, String field, Position position) {
        public ValueException named(ValueException e) {
            return source instanceof Early ? e : e.inField(field).at(position);
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private String field = "";
    private int runningTotals;

    /** Says whose the slots are from now on. */
    public void startField(String name) {
        field = name;
    }

    /** Gives the expression that reads the new slot. A slot can read those before it that do not look ahead. */
    public Evaluator add(Source source, Position position) {
        int index = slots.size();
        slots.add(new Slot(source, field, position));
        runningTotals += source instanceof Running ? 1 : 0;
        if (!source.looksAhead()) {
            return scope -> scope.total(index);
        }
        return scope -> {
            Object value = scope.total(index);
            if (value instanceof Object[] failure) {
                throw new ValueException((String) failure[0]);
            }
            return value;
        };
    }

    /** The value of a slot that looks ahead and has no result. It fails only the records whose fields read it. */
    public static Object failure(String reason) {
        return new Object[] {reason};
    }

    int runningTotals() {
        return runningTotals;
    }

    public List<Slot> slots() {
        return Collections.unmodifiableList(slots);
    }
}
