package dev.datamapper.format;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What to read at one place of a document; the rest is skipped. Shared by all threads: what it learns about the names in
 * the data is cached, within a bound.
 *
 * <p>Where only named fields are read, every object gets the same shape, whatever the order of its fields.
 */
public final class Selection {
    public static final int NO_STREAM = -1;

    /**
     * A field that the mapping names here.
     *
     * @param needed whether a table must have this column
     */
    public record Wanted(PathName name, boolean needed, Selection selection) {}

    /**
     * What to do with a field of the data.
     *
     * @param selection what to read of it; null to skip it
     * @param slot its slot in the fixed shape; -1 where the shape follows the data
     * @param wanted the name that it matches, if any
     * @param loose whether it matches that name in another spelling only
     */
    public record Member(
            FieldName key,
            @Nullable Selection selection,
            int slot,
            @Nullable PathName wanted,
            boolean loose) {}

    private final List<Wanted> wanted = new ArrayList<>();
    private final boolean whole;
    private final boolean readWhole;
    private final boolean listsNames;
    private final boolean kept;
    private final int stream;
    private final boolean leadsToStream;
    private final @Nullable Selection enclosing;
    private final ObjectShapes shapes;
    private final NameBudget budget;
    private final Map<String, Member> members = new ConcurrentHashMap<>();
    private final Map<String, Member> columns = new ConcurrentHashMap<>();
    private final Map<Object, Object> notesByReader = new ConcurrentHashMap<>();

    Selection(SelectionBuilder builder, @Nullable Selection outer, NameBudget budget) {
        boolean withinWhole = outer != null && outer.whole;
        this.budget = budget;
        whole = withinWhole || builder.whole || builder.shown;
        readWhole = builder.whole || (outer != null && outer.readWhole);
        listsNames = builder.listsNames;
        kept = withinWhole || builder.kept;
        stream = builder.stream;
        enclosing = builder.enclosing == null ? null : new Selection(builder.enclosing, null, budget);
        for (SelectionBuilder child : builder.children.values()) {
            Selection selection = new Selection(child, this, budget);
            child.neededByName.forEach((name, needed) -> wanted.add(new Wanted(name, needed, selection)));
        }
        leadsToStream =
                wanted.stream().map(Wanted::selection).anyMatch(child -> child.streams() || child.leadsToStream);
        boolean namesOverlap = wanted.size() > builder.children.size();
        shapes = new ObjectShapes(
                whole || listsNames || namesOverlap
                        ? null
                        : wanted.stream().map(field -> keyFor(field.name())).toList());
    }

    /** Selects a whole document, with no stream. */
    public static Selection everything() {
        return new SelectionBuilder().whole().build();
    }

    public boolean whole() {
        return whole;
    }

    /** Whether the mapping reads everything here, rather than a reject or a preview merely showing it. */
    public boolean readsWhole() {
        return readWhole;
    }

    /** Whether the mapping reads this field, rather than a reject or a preview merely showing it. */
    public boolean reads(Member member) {
        return readWhole || member.wanted() != null;
    }

    public List<Wanted> wanted() {
        return Collections.unmodifiableList(wanted);
    }

    public boolean streams() {
        return stream != NO_STREAM;
    }

    /** The number that the stream was given. */
    public int stream() {
        return stream;
    }

    /** Whether streamed elements also stay in their parent. */
    public boolean kept() {
        return kept;
    }

    public boolean leadsToStream() {
        return leadsToStream;
    }

    /** What to read of the next enclosing level, whose elements stream after all that they hold; null for nothing. */
    public @Nullable Selection enclosing() {
        return enclosing;
    }

    /** Whether skipped fields are to be {@linkplain StructBuilder#skipped noted}. */
    public boolean listsNames() {
        return listsNames;
    }

    /** The shape of every object here, with one slot for each {@link #wanted} name; null where it follows the data. */
    public @Nullable Shape fixedShape() {
        return shapes.fixed(false);
    }

    /** Starts an object at this place. */
    public StructBuilder newStruct() {
        return new StructBuilder(shapes);
    }

    /** What to do with the field of a document that has this name. */
    public Member member(String name) {
        Member member = members.get(name);
        return member != null ? member : budget.remember(members, name, member(FieldName.read(name)));
    }

    /** What to do with the field that has this name, matched as a table's column is. */
    public Member column(String name) {
        Member member = columns.get(name);
        return member != null ? member : budget.remember(columns, name, member(FieldName.column(withoutMark(name))));
    }

    /** A CSV parser that knows no byte order mark leaves it in the first column's name, and then its quotes too. */
    private static String withoutMark(String name) {
        if (!name.startsWith("\uFEFF")) {
            return name;
        }
        boolean quoted = name.length() > 2 && name.charAt(1) == '"' && name.endsWith("\"");
        return quoted ? name.substring(2, name.length() - 1) : name.substring(1);
    }

    /** What a reader works out from this selection once, and keeps for as long as the selection lives. */
    @SuppressWarnings("unchecked") // A reader always derives the same type.
    public <T> T notesOf(Object reader, Function<Selection, T> derive) {
        Object notes = notesByReader.get(reader);
        return (T) (notes != null ? notes : notesByReader.computeIfAbsent(reader, key -> derive.apply(this)));
    }

    /** What to do with a field, worked out afresh. */
    public Member member(FieldName key) {
        Member found = null;
        for (int slot = 0; slot < wanted.size(); slot++) {
            Wanted field = wanted.get(slot);
            PathName.Match match = field.name().match(key);
            if (match == PathName.Match.EXACT || (match == PathName.Match.LOOSE && found == null)) {
                found = new Member(
                        key,
                        field.selection(),
                        fixedShape() == null ? -1 : slot,
                        field.name(),
                        match == PathName.Match.LOOSE);
            }
        }
        if (found != null) {
            return found;
        }
        return new Member(key, whole ? new Selection(new SelectionBuilder(), this, budget) : null, -1, null, false);
    }

    /** A slot stands for whichever field the name matched, so the name matches it as loosely as it would that field. */
    private static FieldName keyFor(PathName name) {
        return new FieldName(name.local(), name.local(), name.namespace(), FieldName.Matching.ANY_CASE);
    }
}
