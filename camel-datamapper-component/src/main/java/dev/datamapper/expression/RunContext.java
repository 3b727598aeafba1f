package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.value.Struct;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What expressions can see of the run that they are part of. One thread uses it at a time. */
public interface RunContext {
    Conversions conversions();

    /** The same instant for the whole run, in the mapping's zone. */
    OffsetDateTime now();

    /** The parameters' starting values. */
    Struct parameters();

    /** A header of the message as a value; null when there is none. Names ignore case. */
    @Nullable
    Object header(String name);

    @Nullable
    Object variable(String name);

    @Nullable
    Object document();

    /** Of a list of bodies, the document that a record stood in; else as {@link #document()}. */
    @Nullable
    default Object documentOf(RecordOrigin origin) {
        return document();
    }

    /**
     * The parts of a list of bodies whose documents a value outside any record must suit: all of them once the list is read.
     * Empty while it is being read, and for a single body.
     */
    default List<RecordOrigin> finishedParts() {
        return List.of();
    }

    /** What its owner keeps for the length of this run: made on first use, and closed with the run if it can be. */
    <T> T local(Object owner, Supplier<T> create);

    /** As {@link #local}, for a table that never changes once it is made: the run makes it, and its partitions on all threads read it. */
    <T> T shared(Object owner, Supplier<T> create);

    SourceFile sourceFile();
}
