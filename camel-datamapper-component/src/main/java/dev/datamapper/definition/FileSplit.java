package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import java.util.List;

/**
 * {@code target.split}.
 *
 * @param by empty where only the number of records ends a file
 * @param maxRecords {@link #UNLIMITED} for any number
 * @param dropped the fields that are not written
 */
public record FileSplit(Position position, List<Syntax> by, long maxRecords, List<Syntax.Path> dropped) {
    public static final long UNLIMITED = Long.MAX_VALUE;

    public boolean hasParts() {
        return maxRecords != UNLIMITED;
    }
}
