package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The field names that many {@link Struct}s share. Compared by identity, so what is known of one can be cached. */
public final class Shape {
    public static final Shape EMPTY = new Shape(List.of());

    private static final int SCANS_BEFORE_INDEX = 16;

    private final FieldName[] keys;
    private final boolean standsForText;

    /** Only a guide to when an index pays, so threads may lose each other's counts. */
    private int scans;

    private volatile @Nullable Map<String, List<Integer>> slotsByFoldedName;

    public Shape(List<FieldName> keys) {
        this(keys, false);
    }

    /** @param standsForText whether this is an XML element that has attributes but no child elements */
    public Shape(List<FieldName> keys, boolean standsForText) {
        this.keys = keys.toArray(new FieldName[0]);
        this.standsForText = standsForText;
    }

    /** A shape of names that a mapping made. */
    public static Shape of(List<String> names) {
        return new Shape(names.stream().map(FieldName::made).toList());
    }

    public int size() {
        return keys.length;
    }

    public FieldName key(int slot) {
        return keys[slot];
    }

    public String name(int slot) {
        return keys[slot].name();
    }

    public List<FieldName> keys() {
        return Collections.unmodifiableList(Arrays.asList(keys));
    }

    public boolean standsForText() {
        return standsForText;
    }

    /**
     * The slots that a name matches: the exact one, or else the one loose match, or none. Only XML names that differ in
     * nothing but their namespace give several.
     */
    public int[] slotsOf(PathName name) {
        int[] found = bestMatches(name);
        if (found.length > 1 && name.match(keys[found[0]]) == PathName.Match.LOOSE) {
            throw ValueException.ofSource(ambiguity(name, name(found[0]), name(found[1])));
        }
        return found;
    }

    /** The slots that a name matches exactly, or else all that it matches loosely. */
    public int[] bestMatches(PathName name) {
        List<Integer> candidates = candidatesFor(name);
        int[] found = new int[0];
        PathName.Match best = PathName.Match.LOOSE;
        for (int i = 0; i < (candidates == null ? keys.length : candidates.size()); i++) {
            int slot = candidates == null ? i : candidates.get(i);
            PathName.Match match = name.match(keys[slot]);
            if (match == best) {
                found = Arrays.copyOf(found, found.length + 1);
                found[found.length - 1] = slot;
            } else if (match == PathName.Match.EXACT) {
                best = match;
                found = new int[] {slot};
            }
        }
        return found;
    }

    /** Null for all slots. A wide shape that is asked often gets an index: reading all its fields would take quadratic time. */
    private @Nullable List<Integer> candidatesFor(PathName name) {
        if (keys.length <= SCANS_BEFORE_INDEX || name.namespace() != null) {
            return null;
        }
        Map<String, List<Integer>> index = slotsByFoldedName;
        if (index == null) {
            // One scan of columns folds every name, so there the index pays at once.
            if (keys[0].matching() != FieldName.Matching.COLUMN && ++scans <= SCANS_BEFORE_INDEX) {
                return null;
            }
            index = IntStream.range(0, keys.length)
                    .boxed()
                    .collect(Collectors.groupingBy(slot -> PathName.fold(keys[slot].local())));
            slotsByFoldedName = index;
        }
        return index.getOrDefault(PathName.fold(name.local()), List.of());
    }

    /** The slot that a name matches, or -1. */
    public int slotOf(PathName name) {
        int[] slots = slotsOf(name);
        return slots.length == 0 ? -1 : slots[0];
    }

    /** The message for a name that matches two fields equally well. */
    public static String ambiguity(PathName name, String first, String second) {
        return name + " could mean " + Wording.quote(first) + " or " + Wording.quote(second) + ": spell it exactly";
    }
}
