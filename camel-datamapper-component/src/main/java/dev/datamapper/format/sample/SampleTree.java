package dev.datamapper.format.sample;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ValueType;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * One place of a source, and all places below it, merged over every value that was {@linkplain #add added}. As in a path, a
 * list stands for its elements. The tree stays small, whatever is added: past a limit, a place stops taking new names.
 */
public final class SampleTree {

    private static final int MAX_PLACES = 20_000;
    private static final int MAX_NESTED_NAMES = 2_000;
    private static final int MAX_SAMPLES = 3;
    private static final int MAX_SAMPLE_LENGTH = 40;

    /** Digits under these names are codes, also when no sampled one starts with a zero. */
    private static final Set<String> CODE_WORDS =
            NameWords.setOf("code cd zip zipcode postcode postal zone plz blz phone"
                    + " telephone tel mobile fax account acct iban number num no nr nb ref reference sku ean upc gtin isbn ssn pin"
                    + " version kontonummer");

    /** What the places of one tree share. */
    private static final class Shared {
        final TypeGuess types;
        int places;

        @Nullable
        QName root;

        Shared(boolean allText) {
            types = new TypeGuess(allText);
        }
    }

    private final String name;
    private final Set<FieldName> keys = new LinkedHashSet<>(2);
    private final Shared shared;
    private final boolean top;
    private final Map<String, SampleTree> children = new LinkedHashMap<>();
    private final List<String> samples = new ArrayList<>();
    private ValueType type = ValueType.UNKNOWN;
    private boolean onlyText = true;
    private boolean repeats;
    private boolean irregular;
    private boolean emptyObject;
    private boolean holdsObjects;
    private boolean lacksNames;
    private boolean required;
    private @Nullable FieldName prefixedKey;
    private long occurrences;
    private long lastOccurrenceOfParent = -1;

    private SampleTree(String name, Shared shared, boolean top) {
        this.name = name;
        this.shared = shared;
        this.top = top;
    }

    /** An empty tree for values that are read from a format; null stands for values that steps made. */
    public static SampleTree of(@Nullable Format format) {
        boolean allText =
                format != null && format.has(FormatTrait.UNTYPED) && !format.has(FormatTrait.NAMES_BY_POSITION);
        return new SampleTree("", new Shared(allText), true);
    }

    /** {@code ''} at the top. An XML attribute's starts with {@code @}. */
    public String name() {
        return name;
    }

    /** The keys by which paths match a child; mostly one. An XML name has its prefix where it needs telling apart. */
    public Set<FieldName> keysOf(SampleTree child) {
        return child.prefixedKey != null
                        && children.values().stream()
                                .anyMatch(other -> !other.equals(child) && other.name.equals(child.name))
                ? Set.of(child.prefixedKey)
                : Collections.unmodifiableSet(child.keys);
    }

    /** The root element, in XML. */
    public @Nullable QName root() {
        return shared.root;
    }

    /** In the order in which they were first seen. */
    public List<SampleTree> children() {
        return List.copyOf(children.values());
    }

    public boolean hasChildren() {
        return !children.isEmpty();
    }

    /** The type of its plain values. An XML element may have both a type and children. */
    public ValueType type() {
        boolean code = onlyText && type.isNumber() && !samples.isEmpty() && CODE_WORDS.contains(NameWords.last(name));
        return code ? ValueType.STRING : type;
    }

    /** Whether it was a list, or an XML element that came twice. */
    public boolean repeats() {
        return repeats;
    }

    /** Whether its children do not describe it in full: it holds lists of lists, too many names, or empty objects among plain values. */
    public boolean isIrregular() {
        return irregular || lacksNames || (emptyObject && type != ValueType.UNKNOWN);
    }

    /** Whether it met names that it had no room for. */
    public boolean lacksNames() {
        return lacksNames;
    }

    /** Whether any of its values had fields; the attributes of an XML element do not count. */
    public boolean holdsObjects() {
        return holdsObjects;
    }

    /** Whether a schema demands it. */
    public boolean isRequired() {
        return required;
    }

    /** A few different values, cut short and on one line. */
    public List<String> samples() {
        return Collections.unmodifiableList(samples);
    }

    /** How many values were here and below. */
    public long weight() {
        return Math.max(1, occurrences)
                + children.values().stream().mapToLong(SampleTree::weight).sum();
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
        holdsObjects |= object.size() > 0 && !object.shape().standsForText();
        for (int slot = 0; slot < object.size(); slot++) {
            String field = object.shape().name(slot);
            if (object.shape().standsForText() && field.equals(FieldName.TEXT)) {
                addPlain(object.get(slot));
            } else if (object.has(slot)) {
                child(field, object.shape().key(slot)).add(object.get(slot));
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
        if (!text || type != ValueType.STRING) {
            ValueType own = shared.types.of(value);
            ValueType merged = type == ValueType.UNKNOWN ? own : type.commonWith(own, ValueType.MIXED);
            type = merged == ValueType.MIXED && onlyText ? ValueType.STRING : merged;
        }
        if (samples.size() < MAX_SAMPLES && (samples.isEmpty() || occurrences < 100)) {
            addSample(Values.text(value));
        }
    }

    private void addSample(String text) {
        // Masking is slow, and a column of one value would need it for every record.
        String sample = samples.contains(text) ? text : Wording.shorten(text, MAX_SAMPLE_LENGTH);
        if (!samples.contains(sample)) {
            samples.add(sample);
        }
    }

    /** The place of that name, made if need be. Past the limits it is one that the tree does not keep. */
    public SampleTree child(String childName) {
        return child(childName, FieldName.read(childName));
    }

    /**
     * The same for an XML name in the current occurrence, where a name that comes again is a list.
     *
     * @param prefixed the key with the prefix of its namespace, where the mapping declares that
     */
    public SampleTree nextChild(FieldName key, @Nullable FieldName prefixed) {
        SampleTree child = child(prefixed == null ? key.name() : prefixed.name(), key);
        child.prefixedKey = prefixed;
        child.repeats |= child.lastOccurrenceOfParent == occurrences;
        child.lastOccurrenceOfParent = occurrences;
        return child;
    }

    private SampleTree child(String identity, FieldName key) {
        SampleTree child = children.get(identity);
        if (child == null) {
            child = new SampleTree(key.name(), shared, false);
            if (isFull() || (!top && children.size() >= MAX_NESTED_NAMES)) {
                lacksNames = true;
            } else {
                shared.places++;
                children.put(identity, child);
            }
        }
        child.keys.add(key);
        return child;
    }

    public void nameRoot(QName root) {
        shared.root = root;
    }

    public void markRequired() {
        required = true;
    }

    public void markHoldingObjects() {
        holdsObjects = true;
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

    public void declare(ValueType declared) {
        type = declared;
    }

    public boolean isFull() {
        return shared.places >= MAX_PLACES;
    }
}
