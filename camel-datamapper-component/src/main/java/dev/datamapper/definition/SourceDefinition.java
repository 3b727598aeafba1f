package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code source} section, or the same options on a lookup.
 *
 * @param parts whether each element of a list is a body of its own, whatever it is
 * @param strict whether every path must be there, or none need be; null for those that totals, keys and filters rest on
 * @param validate whether the data is checked against the schema
 * @param sensitive the paths from the record whose values no message or reject shows; none has a filter
 */
public record SourceDefinition(
        ReadOptions options,
        @Nullable RecordPath records,
        boolean allowEmpty,
        boolean parts,
        @Nullable Boolean strict,
        List<Check> checks,
        @Nullable FileReference schema,
        @Nullable FileReference sample,
        boolean validate,
        int firstYear,
        List<RecordPath> sensitive) {

    /** Where the records are. */
    public record RecordPath(
            Position position,
            List<PathName> names,
            @Nullable Syntax filter) {}

    /**
     * A control total.
     *
     * @param each the path of the elements that it checks one by one; null to check all records together
     * @param text the condition as written
     */
    public record Check(@Nullable RecordPath each, Syntax condition, String text) {}
}
