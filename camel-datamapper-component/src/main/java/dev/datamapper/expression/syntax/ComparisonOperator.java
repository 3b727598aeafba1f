package dev.datamapper.expression.syntax;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Ordering;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The comparison operators. */
public enum ComparisonOperator {
    EQUAL("="),
    UNEQUAL("!="),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">=");

    private final String symbol;

    ComparisonOperator(String symbol) {
        this.symbol = symbol;
    }

    static Optional<ComparisonOperator> of(String symbol) {
        return symbol.equals("<>")
                ? Optional.of(UNEQUAL)
                : Arrays.stream(values())
                        .filter(relation -> relation.symbol.equals(symbol))
                        .findFirst();
    }

    /** Whether it holds between two single values. */
    public boolean holds(@Nullable Object left, @Nullable Object right, Conversions conversions) {
        if (this == EQUAL || this == UNEQUAL) {
            return Ordering.equal(left, right, conversions) == (this == EQUAL);
        }
        if (left == null || right == null || Conversions.isBlank(left) || Conversions.isBlank(right)) {
            return false;
        }
        int order = Ordering.compare(left, right, conversions);
        return switch (this) {
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            default -> order >= 0;
        };
    }

    @Override
    public String toString() {
        return symbol;
    }
}
