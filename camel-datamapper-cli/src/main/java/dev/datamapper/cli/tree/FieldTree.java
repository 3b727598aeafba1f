package dev.datamapper.cli.tree;

import dev.datamapper.definition.Format;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Key;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One place of a source, and all places below it, merged over every value that was {@linkplain #add added}. As in a path, a
 * list stands for its elements. The tree stays small, whatever is added: past a limit, a place stops taking new names.
 */
public final class FieldTree {

    private static final int MAX_PLACES = 20_000;
    private static final int MAX_NESTED_NAMES = 2_000;
    private static final int MAX_SAMPLES = 3;
    private static final int MAX_SAMPLE_LENGTH = 40;

    /** Digits under these names are codes, also when no sampled one starts with a zero. */
    private static final Set<String> CODE_WORDS = Words.setOf("code cd zip zipcode postcode postal zone plz blz phone"
            + " telephone tel mobile fax account acct iban number num no nr nb ref reference sku ean upc gtin isbn ssn pin"
            + " version kontonummer");

    /** What the places of one tree share. */
    private static final class Shared {
        final TypeGuess types;
        int places;

        Shared(boolean allText) {
            types = new TypeGuess(allText);
        }
    }

    private final String name;
    private final Shared shared;
    private final boolean top;
    private final Map<String, FieldTree> children = new LinkedHashMap<>();
    private final List<String> samples = new ArrayList<>();
    private FieldType type = FieldType.UNKNOWN;
    private boolean onlyText = true;
    private boolean repeats;
    private boolean irregular;
    private boolean emptyObject;
    private long occurrences;
    private long lastOccurrenceOfParent = -1;

    private FieldTree(String name, Shared shared, boolean top) {
        this.name = name;
        this.shared = shared;
        this.top = top;
    }

    /** An empty tree for values that are read from a format; null stands for values that steps made. */
    public static FieldTree of(@Nullable Format format) {
        boolean allText = format == Format.CSV || format == Format.XML || format == Format.FIXED;
        return new FieldTree("", new Shared(allText), true);
    }

    /** {@code ''} at the top. An XML attribute's starts with {@code @}. */
    public String name() {
        return name;
    }

    /** In the order in which they were first seen. */
    public List<FieldTree> children() {
        return List.copyOf(children.values());
    }

    public boolean hasChildren() {
        return !children.isEmpty();
    }

    /** The type of its plain values. An XML element may have both a type and children. */
    public FieldType type() {
        boolean code = onlyText && type.isNumber() && !samples.isEmpty() && CODE_WORDS.contains(Words.last(name));
        return code ? FieldType.STRING : type;
    }

    /** Whether it was a list, or an XML element that came twice. */
    public boolean repeats() {
        return repeats;
    }

    /** Whether its children do not describe it in full: it holds lists of lists, too many names, or empty objects among plain values. */
    public boolean isIrregular() {
        return irregular || (emptyObject && type != FieldType.UNKNOWN);
    }

    /** A few different values, cut short and on one line. */
    public List<String> samples() {
        return Collections.unmodifiableList(samples);
    }

    /** How many values were here and below. */
    public long weight() {
        return Math.max(1, occurrences)
                + children.values().stream().mapToLong(FieldTree::weight).sum();
    }

    public long occurrences() {
        return occurrences;
    }

    /** Merges a record, or any value of the engine, into this place. */
    public void add(@Nullable Object value) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            repeats = true;
            for (Object element : elements) {
                irregular |= Values.asList(element) != null;
                add(element);
            }
            return;
        }
        countOccurrence();
        if (!(value instanceof Struct object)) {
            addPlain(value);
            return;
        }
        for (int slot = 0; slot < object.size(); slot++) {
            String field = object.shape().name(slot);
            if (object.shape().standsForText() && field.equals(Key.TEXT)) {
                addPlain(object.get(slot));
            } else if (object.has(slot)) {
                child(field).add(object.get(slot));
            }
        }
    }

    /** Starts a value whose parts are added one by one. */
    public void countOccurrence() {
        occurrences++;
    }

    public void addPlain(@Nullable Object value) {
        if (value == null || Values.isEmpty(value)) {
            return;
        }
        boolean text = Values.isText(value);
        onlyText &= text;
        if (!text || type != FieldType.STRING) {
            FieldType merged = type.or(shared.types.of(value));
            type = merged == FieldType.MIXED && onlyText ? FieldType.STRING : merged;
        }
        if (samples.size() < MAX_SAMPLES && (samples.isEmpty() || occurrences < 100)) {
            String sample = Wording.shorten(Values.text(value), MAX_SAMPLE_LENGTH);
            if (!samples.contains(sample)) {
                samples.add(sample);
            }
        }
    }

    /** The place of that name, made if need be. Past the limits it is one that the tree does not keep. */
    public FieldTree child(String childName) {
        FieldTree child = children.get(childName);
        if (child == null) {
            child = new FieldTree(childName, shared, false);
            if (isFull() || (!top && children.size() >= MAX_NESTED_NAMES)) {
                irregular = true;
            } else {
                shared.places++;
                children.put(childName, child);
            }
        }
        return child;
    }

    /** The same for a child in the current occurrence, where a name that comes again is a list. */
    public FieldTree nextChild(String childName) {
        FieldTree child = child(childName);
        child.repeats |= child.lastOccurrenceOfParent == occurrences;
        child.lastOccurrenceOfParent = occurrences;
        return child;
    }

    public void markRepeating() {
        repeats = true;
    }

    public void markEmptyObject() {
        emptyObject = true;
    }

    public void markIrregular() {
        irregular = true;
    }

    void declare(FieldType declared) {
        type = declared;
    }

    boolean isFull() {
        return shared.places >= MAX_PLACES;
    }
}
