package dev.datamapper.expression.compiler;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Position;
import java.util.Set;

/**
 * An aggregate within one record that has only one value to work on, as in {@code Salary / sum(Salary)}. Whoever wrote it
 * meant the values of all records.
 *
 * @param ifSingle the source paths that must be one value for that to be so
 */
public record NeedlessAggregate(Position position, String name, Set<SourcePath> ifSingle) {
    public String reason() {
        return name + " has only one value here: outside a group step it works within each record, not over a window"
                + " of records. Total in a group step, with rows and then flatten to keep each record;"
                + " or name a list, as in " + name + "(Lines.Amount) or " + name + "($document.Amount)";
    }
}
