package dev.datamapper.format;

import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands around the records of a JSON or XML document: the header, the path to the records, and the trailer. */
public final class Envelope {
    /** Stands in an envelope's content where the records go. */
    public static final Object RECORDS = new Object();

    /** The name of a record's element where an XML target gives none. */
    public static final String DEFAULT_XML_RECORD = "record";

    private final List<String> path;
    private final boolean elementsRepeat;

    /** @param elementsRepeat whether the header and the trailer can each have an element of the same name, as in XML */
    public Envelope(List<String> path, boolean elementsRepeat) {
        this.path = path;
        this.elementsRepeat = elementsRepeat;
    }

    /** Reports the fields of the header and the trailer that stand in the way of the records or of each other. */
    public void check(WriterPlan plan) {
        check(plan.header(), plan.trailer(), 0, plan.problems());
    }

    /**
     * The top of the document, with {@link #RECORDS} at the end of the path.
     *
     * @throws ValueException for a clash between names that were not known on loading
     */
    public Object content(@Nullable Struct header, @Nullable Struct trailer) {
        return content(header, trailer, 0);
    }

    /** The fields of the first object followed by those of the second. */
    public Struct concatenate(@Nullable Struct first, @Nullable Struct second) {
        List<FieldName> keys = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        add(first, null, keys, values);
        add(second, null, keys, values);
        return new Struct(new Shape(keys), values.toArray());
    }

    private Object content(@Nullable Struct header, @Nullable Struct trailer, int level) {
        if (level == path.size()) {
            return RECORDS;
        }
        String step = path.get(level);
        List<FieldName> keys = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        add(header, step, keys, values);
        keys.add(FieldName.made(step));
        values.add(content(inside(header, level), inside(trailer, level), level + 1));
        add(trailer, step, keys, values);
        return new Struct(new Shape(keys), values.toArray());
    }

    private @Nullable Struct inside(@Nullable Struct fields, int level) {
        Object value = fields == null ? null : fields.toMap().get(path.get(level));
        if (value != null && (level == path.size() - 1 || !(value instanceof Struct))) {
            throw new ValueException(inTheWay(level));
        }
        return (Struct) value;
    }

    private void add(
            @Nullable Struct fields, @Nullable String except, List<FieldName> keys, List<@Nullable Object> values) {
        List<String> earlierNames = keys.stream().map(FieldName::name).toList();
        for (int slot = 0; fields != null && slot < fields.size(); slot++) {
            String name = fields.shape().name(slot);
            if (!fields.has(slot) || name.equals(except)) {
                continue;
            }
            int earlier = mayRepeat(name) ? -1 : earlierNames.indexOf(name);
            if (earlier < 0) {
                keys.add(fields.shape().key(slot));
                values.add(fields.get(slot));
            } else if (values.get(earlier) instanceof Struct first && fields.get(slot) instanceof Struct second) {
                values.set(earlier, concatenate(first, second));
            } else {
                throw new ValueException(givenTwice(name));
            }
        }
    }

    private void check(@Nullable OutputFields header, @Nullable OutputFields trailer, int level, Problems problems) {
        if (level == path.size()) {
            return;
        }
        checkOverlap(header, trailer, path.get(level), problems);
        check(inside(header, level, problems), inside(trailer, level, problems), level + 1, problems);
    }

    private @Nullable OutputFields inside(@Nullable OutputFields fields, int level, Problems problems) {
        OutputFields.OutputField field = named(fields, path.get(level));
        if (field == null) {
            return null;
        }
        if (level == path.size() - 1 || field.children() == null || field.repeats()) {
            problems.add(field.position(), inTheWay(level));
        }
        return field.children();
    }

    private void checkOverlap(
            @Nullable OutputFields header, @Nullable OutputFields trailer, @Nullable String except, Problems problems) {
        if (trailer == null) {
            return;
        }
        for (OutputFields.OutputField late : trailer.fields()) {
            OutputFields.OutputField early = named(header, late.name());
            if (early == null || late.name().equals(except) || mayRepeat(late.name())) {
                continue;
            }
            if (early.children() == null || late.children() == null || early.repeats() || late.repeats()) {
                problems.add(late.position(), givenTwice(late.name()));
            } else {
                checkOverlap(early.children(), late.children(), null, problems);
            }
        }
    }

    private static OutputFields.@Nullable OutputField named(@Nullable OutputFields fields, String name) {
        return fields == null
                ? null
                : fields.fields().stream()
                        .filter(field -> field.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    private boolean mayRepeat(String name) {
        return elementsRepeat && !name.startsWith("@");
    }

    private String inTheWay(int level) {
        return Wording.quote(String.join(".", path.subList(0, level + 1)))
                + " cannot be a field of the header or the trailer: the records stand at "
                + Wording.quote(String.join(".", path));
    }

    private static String givenTwice(String name) {
        return Wording.quote(name) + " has two values: it is given both before and after the records";
    }
}
