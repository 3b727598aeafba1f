package dev.datamapper.format.object;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.ReaderMemory;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StreamedElements;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds the selected values of one tree of Java objects. */
final class ObjectPass {
    /** The key under which Jackson's XML mapper puts the text beside attributes. */
    private static final String XML_TEXT = "";

    private final Selection top;
    private final Limits limits;
    private final ReaderMemory kept = new ReaderMemory();
    private final Function<String, @Nullable Object> texts;
    private final @Nullable ElementSink sink;
    private final Function<String, RuntimeException> faults;
    private boolean showing;

    /**
     * @param texts gives the value for a text
     * @param sink null where nothing streams
     * @param faults gives the exception for a reason
     */
    ObjectPass(
            Selection top,
            Limits limits,
            Function<String, @Nullable Object> texts,
            @Nullable ElementSink sink,
            Function<String, RuntimeException> faults) {
        this.top = top;
        this.limits = limits;
        this.texts = texts;
        this.sink = sink;
        this.faults = faults;
    }

    @Nullable
    Object document(@Nullable Object body) {
        Object plain = simplify(body);
        return plain instanceof Iterator<?> list && sink != null ? stream(list, top, sink, 1) : value(plain, top, 1);
    }

    /** Reads what {@link JavaTypes#simplify} gave, without streaming it. */
    private @Nullable Object value(@Nullable Object plain, Selection selection, int depth) {
        if (plain instanceof String text) {
            return texts.apply(text);
        } else if (plain == null || plain instanceof BigDecimal) {
            return plain;
        } else if (plain instanceof SpeltText spelt) {
            Object own = texts.apply(spelt.text());
            return own == null || (own instanceof SpeltText && !spelt.spelling().hasLocale()) ? own : spelt;
        } else if (plain instanceof Struct object) {
            return object.markup() != null && !selection.leadsToStream() ? object : object(object, selection, depth);
        } else if (plain instanceof Map<?, ?> map) {
            // In the rows of a table, the empty key is a column without a name.
            boolean isXmlElement = selection != top && hasXmlText(map);
            return object(map, isXmlElement, selection, depth);
        } else if (plain instanceof Iterator<?> elements) {
            List<@Nullable Object> list =
                    elements instanceof JavaTypes.SeveralElements ? new MultipleValues() : new ArrayList<>();
            forEach(elements, depth, element -> list.add(value(element, selection, depth + 1)));
            return list;
        }
        return plain;
    }

    private static boolean hasXmlText(Map<?, ?> map) {
        return map instanceof HashMap && map.get(XML_TEXT) instanceof String;
    }

    private Struct object(Struct fields, Selection selection, int depth) {
        checkDepth(depth);
        StructBuilder object = selection.newStruct();
        boolean standsForText = fields.shape().standsForText();
        Object text = "";
        for (int slot = 0; slot < fields.size(); slot++) {
            if (!fields.has(slot)) {
                continue;
            }
            FieldName key = fields.shape().key(slot);
            if (standsForText && key.name().equals(FieldName.TEXT)) {
                text = value(simplify(fields.get(slot)), selection, depth + 1);
            } else {
                Selection.Member member =
                        key.namespace() == null ? selection.column(key.name()) : selection.member(key);
                take(object, selection, member, fields.get(slot), depth + 1);
            }
        }
        return standsForText ? object.buildAround(text) : object.build();
    }

    private Struct object(Map<?, ?> fields, boolean standsForText, Selection selection, int depth) {
        checkDepth(depth);
        StructBuilder object = selection.newStruct();
        Object text = "";
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            String name = String.valueOf(field.getKey());
            if (standsForText && name.equals(XML_TEXT)) {
                text = value(simplify(field.getValue()), selection, depth + 1);
            } else {
                take(object, selection, selection.column(name), field.getValue(), depth + 1);
            }
        }
        return standsForText ? object.buildAround(text) : object.build();
    }

    private void take(
            StructBuilder object, Selection selection, Selection.Member member, @Nullable Object java, int depth) {
        Selection wanted = member.selection();
        if (wanted != null && !showing && !selection.reads(member)) {
            object.put(member, shown(java, wanted, depth));
        } else if (wanted != null) {
            put(object, member, field(simplify(java, member.key().name()), wanted, depth));
        } else if (selection.listsNames()) {
            object.skipped(member);
        }
    }

    /** A field that is only shown, as in a reject, must not fail a run that would skip it otherwise. */
    private @Nullable Object shown(@Nullable Object java, Selection selection, int depth) {
        showing = true;
        try {
            return value(simplify(java), selection, depth);
        } catch (SourceException unreadable) {
            return null;
        } finally {
            showing = false;
        }
    }

    private @Nullable Object field(@Nullable Object plain, Selection selection, int depth) {
        if (sink == null || !selection.streams()) {
            return value(plain, selection, depth);
        }
        return plain instanceof Iterator<?> list
                ? stream(list, selection, sink, depth)
                : StreamedElements.ofOne(selection, sink, value(plain, selection, depth), 0);
    }

    private List<@Nullable Object> stream(Iterator<?> list, Selection selection, ElementSink target, int depth) {
        StreamedElements elements = new StreamedElements(selection, target, kept);
        forEach(list, depth, element -> {
            if (elements.streamsInnerLists() && element instanceof Iterator<?> inner) {
                elements.keep(stream(inner, selection, target, depth + 1));
            } else {
                Object value = value(element, selection, depth + 1);
                if (selection.kept() && !selection.leadsToStream()) {
                    kept.add(HeapSizes.measure(value));
                }
                elements.add(value, 0);
            }
        });
        return elements.remainder();
    }

    @SuppressWarnings("try") // The resource is there only to be closed.
    private void forEach(Iterator<?> elements, int depth, Consumer<@Nullable Object> action) {
        try (Closing closing = new Closing(elements)) {
            checkDepth(depth);
            while (elements.hasNext()) {
                action.accept(simplify(elements.next()));
            }
        }
    }

    private void put(StructBuilder object, Selection.Member member, @Nullable Object value) {
        boolean first;
        try {
            first = object.put(member, value);
        } catch (ValueException e) {
            throw faults.apply(e.reason());
        }
        if (!first) {
            throw faults.apply("the key " + Wording.quote(member.key().name()) + " comes twice in one object");
        }
    }

    private @Nullable Object simplify(@Nullable Object java) {
        return simplify(java, null);
    }

    private @Nullable Object simplify(@Nullable Object java, @Nullable String field) {
        try {
            return JavaTypes.simplify(java, limits);
        } catch (ValueException e) {
            throw faults.apply(field == null ? e.reason() : "field " + Wording.quote(field) + ": " + e.reason());
        }
    }

    private void checkDepth(int depth) {
        if (depth > limits.maxDepth()) {
            throw faults.apply(limits.tooDeep() + "; an object may contain itself");
        }
    }

    /** Closes an iterator that holds a file or a database cursor. */
    private record Closing(Iterator<?> elements) implements AutoCloseable {
        @Override
        public void close() {
            if (elements instanceof AutoCloseable resource) {
                try {
                    resource.close();
                } catch (Exception e) {
                    throw new DataMapperException("the body's iterator could not be closed: " + e, e);
                }
            }
        }
    }
}
