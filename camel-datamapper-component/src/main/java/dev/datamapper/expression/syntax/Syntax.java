package dev.datamapper.expression.syntax;

import dev.datamapper.problem.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed expression. Chains of operators and paths are flat, so only brackets and calls add depth. */
public sealed interface Syntax {
    Position position();

    /** Stands in for text that did not parse, so that the rest of the mapping can still be checked. */
    record Invalid(Position position) implements Syntax {}

    record Literal(Position position, @Nullable Object value) implements Syntax {}

    /** {@code $$Name} */
    record ParameterName(Position position, String name) implements Syntax {}

    /** {@code $this}, {@code $record}, {@code $document}, {@code $position} or a part of {@code $origin}. */
    record Variable(Position position, Kind kind) implements Syntax {
        public enum Kind {
            THIS,
            RECORD,
            DOCUMENT,
            POSITION,
            ORIGIN_LINE,
            ORIGIN_SHEET,
            ORIGIN_FILE
        }
    }

    /** {@code $key} or {@code $part}, which tell of the file that is being written. */
    record FileValue(Position position, boolean key) implements Syntax {}

    /** {@code $parent}, so many times over. */
    record Parent(Position position, int levels) implements Syntax {}

    /** {@code $headers.name} or {@code $variables.name} */
    record MessageValue(Position position, boolean header, String name) implements Syntax {}

    /** @param start null where the path starts with a name, which is read from the current record or element */
    record Path(Position position, @Nullable Syntax start, List<PathSegment> segments) implements Syntax {
        /** The names that it starts with, up to the first bracket. */
        public List<PathSegment.Member> leadingNames() {
            return start != null
                    ? List.of()
                    : segments.stream()
                            .takeWhile(PathSegment.Member.class::isInstance)
                            .map(PathSegment.Member.class::cast)
                            .toList();
        }

        /** Whether it is nothing but names. */
        public boolean isPlain() {
            return leadingNames().size() == segments.size();
        }
    }

    record Call(Position position, String name, boolean distinct, List<Syntax> arguments) implements Syntax {}

    record Negation(Position position, Syntax operand) implements Syntax {}

    /** @param operators one of {@code + - * / %} between each two operands, applied from the left */
    record Calculation(Position position, List<Syntax> operands, String operators) implements Syntax {}

    record Concatenation(Position position, List<Syntax> operands) implements Syntax {}

    record Comparison(Position position, Syntax left, ComparisonOperator relation, Syntax right) implements Syntax {}

    record In(Position position, Syntax value, List<Syntax> candidates) implements Syntax {}

    record Not(Position position, Syntax operand) implements Syntax {}

    /** @param all true for {@code and}, false for {@code or} */
    record Junction(Position position, boolean all, List<Syntax> operands) implements Syntax {}
}
