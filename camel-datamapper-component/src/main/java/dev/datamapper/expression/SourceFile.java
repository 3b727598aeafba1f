package dev.datamapper.expression;

import dev.datamapper.value.TableHeading;
import org.jspecify.annotations.Nullable;

/** What is known of the input beside its records, as far as it has been read. */
public interface SourceFile {
    /** Null when the message gives none. */
    @Nullable
    String name();

    /**
     * What stands above the table that a record came from; null when the input is no table.
     *
     * @param record its number in the source; 0 for a value that belongs to no single record
     * @throws ValueException when that is needed to tell between several tables
     */
    @Nullable
    TableHeading headingOf(long record);

    /** @throws ValueException when the records stood in a file that an earlier mapping read */
    void checkIsOriginal(String wanted);

    /** Its name under {@code inputs}; null for the message's body. */
    @Nullable
    String input();
}
