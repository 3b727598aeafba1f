package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.problem.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers, while the fields of a group compile, what must be kept of the group's records. */
public final class GroupSlots {
    /**
     * One value that a group's fields read.
     *
     * @param total how it is added up; null for a key
     * @param key how a key is computed; null for a total
     * @param field the field that it belongs to, for messages
     */
    public record Slot(
            @Nullable Total total,
            @Nullable Evaluator key,
            @Nullable String field,
            @Nullable Position position) {}

    /** A path into the record that stands outside any aggregate. */
    public record StrayPath(Position position, String written) {}

    private final List<Slot> slots = new ArrayList<>();
    private final List<StrayPath> strayPaths = new ArrayList<>();
    private int aggregates;
    private boolean readsDocument;

    /** Adds a total, and gives the expression that reads its result. */
    public Evaluator add(Total total, boolean totalReadsDocument) {
        aggregates++;
        readsDocument |= totalReadsDocument;
        return add(new Slot(total, null, null, null));
    }

    /** Adds a key, and gives the expression that reads the group's value of it. */
    public Evaluator addKey(Evaluator key) {
        return add(new Slot(null, key, null, null));
    }

    private Evaluator add(Slot slot) {
        int index = slots.size();
        slots.add(slot);
        return scope -> scope.total(index);
    }

    /** Says that the slots from this index on belong to a field. Called from the inside out. */
    public void belongTo(int from, String name, Position position) {
        slots.subList(from, slots.size())
                .replaceAll(slot -> new Slot(
                        slot.total(),
                        slot.key(),
                        slot.field() == null ? name : name + "." + slot.field(),
                        Objects.requireNonNullElse(slot.position(), position)));
    }

    void holdsFixedAggregate() {
        aggregates++;
    }

    void readOutsideAggregate(Position position, String written) {
        strayPaths.add(new StrayPath(position, written));
    }

    /** The stray paths since the last call. They are fine in a key, and a mapping error in a total. */
    public List<StrayPath> takeStrayPaths() {
        List<StrayPath> taken = List.copyOf(strayPaths);
        strayPaths.clear();
        return taken;
    }

    /** How many aggregates were met so far. */
    public int aggregates() {
        return aggregates;
    }

    /** Whether {@code $document} must be known before the records are. */
    public boolean readsDocumentPerRecord() {
        return readsDocument;
    }

    public List<Slot> slots() {
        return Collections.unmodifiableList(slots);
    }
}
