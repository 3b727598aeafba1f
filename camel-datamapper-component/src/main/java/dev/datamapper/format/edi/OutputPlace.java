package dev.datamapper.format.edi;

import dev.datamapper.format.OutputFields;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One place in a record, header or trailer: writes the objects there as segments and loops. Shared by all threads. */
final class OutputPlace {
    /** Past so many, names come from the data, and what is learnt of them is not kept. */
    private static final int MAX_INNER = 1_000;

    private record Element(int slot, ElementName name, boolean fixed) {}

    /**
     * @param elements in the order of their positions; none unless every name is that of an element
     * @param first the name that the mapping gives first, where that is known
     */
    private record Layout(
            List<Element> elements,
            boolean onlyFixed,
            @Nullable String first) {}

    private final Standard standard;
    private final OutputFields fields;
    private final List<String> path;
    private final boolean startsLoop;
    private final ShapeCache<Layout> layouts = new ShapeCache<>(this::layoutOf);
    private final Map<String, OutputPlace> inner = new ConcurrentHashMap<>();

    /** @param startsLoop false for a header or trailer, whose first segment marks no start */
    OutputPlace(Standard standard, OutputFields fields, List<String> path, boolean startsLoop) {
        this.standard = standard;
        this.fields = fields;
        this.path = path;
        this.startsLoop = startsLoop;
    }

    /** @throws ValueException naming the field */
    void write(@Nullable Object value, SegmentText out) {
        if (value instanceof Struct object) {
            Layout layout = layouts.get(object.shape());
            if (!layout.elements.isEmpty() && !holdsObjects(object)) {
                segment(object, layout, out);
            } else {
                loop(object, layout, out);
            }
        } else if (Values.asList(value) != null) {
            for (Object element : Values.elements(value)) {
                write(element, out);
            }
        } else if (!Values.isEmpty(value)) {
            throw new ValueException("it stands outside any segment: a segment is an object in which every name is an"
                    + " element, such as REF01 and REF02");
        }
    }

    /** A loop's fields may happen to be named like elements, such as {@code L2010}. */
    private static boolean holdsObjects(Struct object) {
        for (int slot = 0; slot < object.size(); slot++) {
            Object value = object.get(slot);
            List<? extends @Nullable Object> list = Values.asList(value);
            if (Values.plain(list == null || list.isEmpty() ? value : list.get(0)) instanceof Struct) {
                return true;
            }
        }
        return false;
    }

    private void loop(Struct object, Layout layout, SegmentText out) {
        long before = out.segments();
        String first = layout.first;
        for (int slot = 0; slot < object.size(); slot++) {
            if (!object.has(slot)) {
                continue;
            }
            String name = object.shape().name(slot);
            first = first != null ? first : name;
            boolean wasEmpty = out.segments() == before;
            try {
                inner(name).write(object.get(slot), out);
            } catch (ValueException e) {
                throw e.inField(name);
            }
            if (startsLoop && wasEmpty && out.segments() > before && !name.equals(first)) {
                throw new ValueException("this first segment is empty and left out, so " + name
                                + " would join the loop before: give it a value or a default")
                        .inField(first);
            }
        }
    }

    private void segment(Struct object, Layout layout, SegmentText out) {
        List<Element> elements = layout.elements;
        boolean hasData = layout.onlyFixed;
        for (int i = 0; !hasData && i < elements.size(); i++) {
            hasData = !elements.get(i).fixed && !isEmpty(object.get(elements.get(i).slot));
        }
        if (!hasData) {
            return;
        }
        checkNames(elements);
        out.start(elements.get(0).name.tag());
        int start = 0;
        while (start < elements.size()) {
            int end = start;
            int repeats = 1;
            for (;
                    end < elements.size()
                            && elements.get(end).name.element()
                                    == elements.get(start).name.element();
                    end++) {
                List<?> list = Values.asList(object.get(elements.get(end).slot));
                repeats = Math.max(repeats, list == null ? 1 : list.size());
            }
            for (int repeat = 0; repeat < repeats; repeat++) {
                for (int i = start; i < end; i++) {
                    component(object, elements.get(i), repeat, out);
                }
            }
            start = end;
        }
        out.end();
    }

    /** Where one component is a list, a single value beside it stands in every repeat. */
    private static void component(Struct object, Element element, int repeat, SegmentText out) {
        Object value = object.get(element.slot);
        List<? extends @Nullable Object> list = Values.asList(value);
        try {
            out.add(
                    element.name.element(),
                    repeat,
                    element.name.component(),
                    list == null ? value : repeat < list.size() ? list.get(repeat) : null);
        } catch (ValueException e) {
            throw e.inField(object.shape().name(element.slot));
        }
    }

    private void checkNames(List<Element> elements) {
        String tag = elements.get(0).name.tag();
        if (standard.isEnvelope(tag)) {
            throw new ValueException(tag + " belongs to the envelope, which is written for you: give its elements"
                    + " under target.envelope, and map the other segments in their order");
        }
        for (int i = 1; i < elements.size(); i++) {
            ElementName name = elements.get(i).name;
            if (!name.tag().equals(tag)) {
                throw new ValueException(elements.get(0).name + " and " + name
                        + " are elements of different segments: give each segment an object of its own");
            } else if (name.equals(elements.get(i - 1).name)) {
                throw new ValueException(name + " is given twice");
            }
        }
    }

    private static boolean isEmpty(@Nullable Object value) {
        List<? extends @Nullable Object> list = Values.asList(value);
        return list == null ? Values.isEmpty(value) : list.stream().allMatch(Values::isEmpty);
    }

    private OutputPlace inner(String name) {
        OutputPlace place = inner.get(name);
        if (place == null) {
            place = new OutputPlace(
                    standard,
                    fields,
                    Stream.concat(path.stream(), Stream.of(name)).toList(),
                    true);
            if (inner.size() < MAX_INNER) {
                inner.put(name, place);
            }
        }
        return place;
    }

    private Layout layoutOf(Shape shape) {
        List<String> names = shape.keys().stream().map(FieldName::name).toList();
        List<OutputFields.Form> forms = formsOf(names);
        List<Element> elements = new ArrayList<>();
        for (String name : names) {
            ElementName element = ElementName.parse(name);
            if (element != null) {
                boolean fixed = !forms.isEmpty()
                        && forms.stream().allMatch(form -> form.fixed().contains(name));
                elements.add(new Element(names.indexOf(name), element, fixed));
            }
        }
        elements.sort(Comparator.comparingInt((Element element) -> element.name.element())
                .thenComparingInt(element -> element.name.component()));
        List<String> firsts =
                forms.stream().map(form -> form.names().get(0)).distinct().toList();
        return new Layout(
                elements.size() == names.size() ? elements : List.of(),
                !forms.isEmpty() && forms.stream().allMatch(form -> form.fixed().containsAll(form.names())),
                firsts.size() == 1 && !names.contains(firsts.get(0)) ? firsts.get(0) : null);
    }

    /** Those that may have made an object with these names. {@code omitEmpty} may have taken some away. */
    private List<OutputFields.Form> formsOf(List<String> names) {
        List<OutputFields.Form> all = fields.forms().apply(path).stream()
                .filter(form -> !form.names().isEmpty())
                .toList();
        List<OutputFields.Form> same =
                all.stream().filter(form -> form.names().equals(names)).toList();
        List<OutputFields.Form> wider =
                all.stream().filter(form -> form.names().containsAll(names)).toList();
        return !same.isEmpty() ? same : wider;
    }
}
