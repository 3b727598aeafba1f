package dev.datamapper.format;

import dev.datamapper.value.PathName;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what a mapping reads at one place of a document. Lists are transparent: a place stands for their elements. */
public final class SelectionBuilder {
    /** By folded name: names that one field of the data could match share what is read below them. */
    final Map<String, SelectionBuilder> children = new LinkedHashMap<>();

    final Map<PathName, Boolean> neededByName = new LinkedHashMap<>();
    boolean whole;
    boolean shown;
    boolean listsNames;
    boolean kept;
    int stream = Selection.NO_STREAM;

    @Nullable
    SelectionBuilder enclosing;

    /**
     * Selects a field and keeps it in this object.
     *
     * @param needed whether a table must have this column
     */
    public SelectionBuilder field(PathName name, boolean needed) {
        SelectionBuilder child = through(name);
        child.neededByName.merge(name, needed, Boolean::logicalOr);
        child.kept = true;
        return child;
    }

    /** Selects a field on the way to a stream, without keeping it. */
    public SelectionBuilder through(PathName name) {
        SelectionBuilder child =
                children.computeIfAbsent(PathName.fold(name.local()), folded -> new SelectionBuilder());
        child.neededByName.putIfAbsent(name, false);
        return child;
    }

    /** Selects the element around those at the top of the document, in a format that has enclosing levels. */
    public SelectionBuilder enclosing() {
        if (enclosing == null) {
            enclosing = new SelectionBuilder();
        }
        return enclosing;
    }

    /** Selects everything from here down. */
    public SelectionBuilder whole() {
        whole = true;
        return this;
    }

    /** Selects everything from here down, though only to show it: the mapping reads no more than it did. */
    public SelectionBuilder shown() {
        shown = true;
        return this;
    }

    /** Also notes the names of fields that are not selected, for a message that lists what is there. */
    public SelectionBuilder listingNames() {
        listsNames = true;
        return this;
    }

    /** Hands each element here to the sink, which tells the places apart by this number. */
    public SelectionBuilder streaming(int number) {
        stream = number;
        return this;
    }

    /** Keeps the elements of a top-level list in the document although they stream. */
    public SelectionBuilder keeping() {
        kept = true;
        return this;
    }

    /** The number that its stream was given, if any. */
    public int stream() {
        return stream;
    }

    public Selection build() {
        return new Selection(this, null, new NameBudget());
    }
}
