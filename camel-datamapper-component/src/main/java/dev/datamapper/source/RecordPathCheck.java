package dev.datamapper.source;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a feed without records from one in which the path to the records is not there. */
final class RecordPathCheck {
    private final SourcePlan source;
    private final List<PathName> names;

    /** By depth: whether an element was met, and whether one had the next name or was empty by nature. */
    private final boolean[] met;

    private final boolean[] leadsOn;
    private final @Nullable Object[] deadEnds;

    RecordPathCheck(SourcePlan source) {
        this.source = source;
        this.names = source.reads().recordPath();
        met = new boolean[names.size()];
        leadsOn = new boolean[names.size()];
        deadEnds = new Object[names.size()];
    }

    /** The spellings of a name that each shape has. */
    static ShapeCache<List<String>> spellingsOf(PathName name) {
        return new ShapeCache<>(shape -> shape.keys().stream()
                .filter(key -> name.match(key) != PathName.Match.NONE)
                .map(FieldName::local)
                .distinct()
                .toList());
    }

    /** @param isXml whether an element without children is a parent of none, rather than a wrong value */
    void observe(int depth, @Nullable Object element, boolean isXml) {
        if (element instanceof Struct parent) {
            refuseTwoSpellings(depth, parent);
        }
        if (leadsOn[depth]) {
            return;
        }
        Object childless = Values.plain(element);
        PathName name = names.get(depth);
        try {
            Object found = source.recordPathAccess.get(depth).read(element);
            if (isXml && (name.isAttribute() || name.isText()) && Values.isText(found)) {
                throw new ValueException("records are elements, and " + name + " is none: read it in a field");
            }
            leadsOn[depth] = found != null || (isXml && childless != null && Values.isEmpty(childless));
        } catch (ValueException e) {
            throw source.error(source.reads().position(), e.reason());
        }
        deadEnds[depth] = met[depth] ? deadEnds[depth] : element;
        met[depth] = true;
    }

    /** Elements stream out before their parent's other names are known, so an exact spelling cannot win over a loose one. */
    private void refuseTwoSpellings(int depth, Struct parent) {
        PathName name = names.get(depth);
        List<String> spellings = source.recordPathSpellings.get(depth).get(parent.shape());
        if (spellings.size() > 1) {
            throw source.error(
                    source.reads().position(),
                    name + " could mean " + Wording.quote(spellings.get(0)) + " or " + Wording.quote(spellings.get(1))
                            + ": spell it exactly, in backticks");
        }
    }

    /** Why no record came; null when their place is there, if only as an empty list or parent. */
    @Nullable
    String whyNotFound() {
        for (int depth = 0; depth < names.size() && met[depth]; depth++) {
            if (!leadsOn[depth]) {
                return notFound(depth);
            }
        }
        return null;
    }

    private String notFound(int depth) {
        String path = names.stream().map(PathName::toString).collect(Collectors.joining("."));
        String parent = depth == 0 ? "the document" : names.get(depth - 1).toString();
        String start = "the records are not at " + path + ": " + parent;
        if (!(deadEnds[depth] instanceof Struct object) || object.shape().standsForText()) {
            return start + " is " + Values.describe(deadEnds[depth]);
        }
        PathName name = names.get(depth);
        if (source.recordPathAccess.get(depth).slotIn(object) >= 0) {
            return start + " has null for " + name;
        }
        Set<String> there = object.toMap().keySet();
        return start + " has no " + name + (there.isEmpty() ? "" : ", only " + Wording.list(there))
                + Wording.nearest(name.local(), there)
                        .map(near -> " (did you mean " + Wording.quote(near) + "?)")
                        .orElse("");
    }
}
