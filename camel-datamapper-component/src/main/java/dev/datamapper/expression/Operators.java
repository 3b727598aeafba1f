package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Ordering;
import dev.datamapper.conversion.SortColumn;
import dev.datamapper.expression.syntax.ComparisonOperator;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.FactorKind;
import dev.datamapper.value.Money;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the operators do at run time. */
public final class Operators {
    /** An element of {@code sort_by} with its key, and what that reads as. */
    private static final long BYTES_PER_RANKED = 140;

    private Operators() {}

    /** Whether a single value holds as a condition; null does not. */
    static boolean isTrue(@Nullable Object value, Scope scope) {
        return value instanceof Boolean verdict
                ? verdict
                : Boolean.TRUE.equals(scope.conversions().bool(value));
    }

    public static boolean holds(Evaluator condition, Scope scope) {
        Object value = condition.evaluate(scope);
        return value instanceof Boolean verdict ? verdict : isTrue(Values.single(value), scope);
    }

    public static Evaluator not(Evaluator condition) {
        return scope -> !holds(condition, scope);
    }

    public static Evaluator junction(boolean all, List<Evaluator> conditions) {
        Evaluator[] operands = conditions.toArray(new Evaluator[0]);
        return scope -> {
            for (Evaluator operand : operands) {
                if (holds(operand, scope) != all) {
                    return !all;
                }
            }
            return all;
        };
    }

    public static Evaluator comparison(Evaluator left, ComparisonOperator relation, Evaluator right) {
        if (relation == ComparisonOperator.EQUAL || relation == ComparisonOperator.UNEQUAL) {
            boolean wanted = relation == ComparisonOperator.EQUAL;
            boolean literalText = isLiteralText(left) || isLiteralText(right);
            return scope -> equal(left.single(scope), right.single(scope), literalText, scope) == wanted;
        }
        return scope -> relation.holds(left.single(scope), right.single(scope), scope.conversions());
    }

    public static Evaluator in(Evaluator value, List<Evaluator> candidates) {
        List<Evaluator> lists = candidates.stream().map(SearchedList::of).toList();
        PathSteps.PathStep anyIsThere = (found, scope) -> {
            for (Object sought : valuesOf(found)) {
                for (Evaluator candidate : lists) {
                    if (contains(candidate, sought, isLiteralText(value) || isLiteralText(candidate), scope)) {
                        return true;
                    }
                }
            }
            return false;
        };
        Evaluator search =
                PathSteps.follow(value, anyIsThere, candidates.stream().allMatch(Constant.class::isInstance));
        if (!candidates.stream().allMatch(Operators::isLiteralText)) {
            return search;
        }
        Set<String> texts = candidates.stream()
                .map(literal -> Values.text(((Constant) literal).value()))
                .collect(Collectors.toSet());
        return scope ->
                value.evaluate(scope) instanceof String text ? (Object) texts.contains(text) : search.evaluate(scope);
    }

    private static boolean contains(Evaluator candidate, @Nullable Object sought, boolean literalText, Scope scope) {
        Object found = candidate.evaluate(scope);
        if (found instanceof SearchedList searched) {
            for (PrimitiveIterator.OfInt at = searched.candidates(sought, elements -> elements, scope);
                    at.hasNext(); ) {
                if (equal(Values.plain(sought), Values.plain(searched.element(at.nextInt())), literalText, scope)) {
                    return true;
                }
            }
            return false;
        }
        List<? extends @Nullable Object> list = Values.asList(found);
        for (Object element : list != null ? list : Collections.singletonList(found)) {
            if (equal(Values.plain(sought), Values.plain(element), literalText, scope)) {
                return true;
            }
        }
        return false;
    }

    private static List<? extends @Nullable Object> valuesOf(@Nullable Object value) {
        List<? extends @Nullable Object> elements = Values.elements(value);
        return elements.isEmpty() ? Collections.singletonList(null) : elements;
    }

    /** Where one side is literal text, only that side can fail to read, and it is then simply unequal. */
    private static boolean equal(@Nullable Object left, @Nullable Object right, boolean literalText, Scope scope) {
        return literalText
                ? Ordering.equalIfReadable(left, right, scope.conversions())
                : Ordering.equal(left, right, scope.conversions());
    }

    private static boolean isLiteralText(Evaluator operand) {
        return operand instanceof Constant constant && Values.isText(constant.value());
    }

    public static Evaluator concatenation(List<Evaluator> parts) {
        Evaluator[] operands = parts.toArray(new Evaluator[0]);
        return scope -> {
            StringBuilder joined = new StringBuilder(32);
            Object spelt = null;
            for (Evaluator operand : operands) {
                Object value = operand.single(scope);
                if (value instanceof SpeltText && !(operand instanceof Constant)) {
                    spelt = value;
                }
                String text = Values.text(value);
                scope.limits().checkTextLength((long) joined.length() + text.length());
                joined.append(text);
            }
            return spelt == null ? joined.toString() : SpeltText.like(joined.toString(), spelt);
        };
    }

    public static Evaluator negation(Evaluator operand) {
        return scope -> {
            BigDecimal number = scope.conversions().number(operand.single(scope));
            return number == null ? null : Money.like(number.negate(), number);
        };
    }

    /** @param kinds what each term stands for as a factor */
    public static Evaluator calculation(List<Evaluator> terms, String operators, List<FactorKind> kinds) {
        Evaluator[] operands = terms.toArray(new Evaluator[0]);
        return scope -> {
            Conversions conversions = scope.conversions();
            BigDecimal result = conversions.number(operands[0].single(scope));
            for (int i = 1; i < operands.length; i++) {
                BigDecimal next = conversions.number(operands[i].single(scope));
                result = result == null || next == null
                        ? null
                        : calculate(result, operators.charAt(i - 1), next, kinds, i, conversions.limits());
            }
            return result;
        };
    }

    private static BigDecimal calculate(
            BigDecimal left, char operator, BigDecimal right, List<FactorKind> kinds, int term, Limits limits) {
        return switch (operator) {
            case '+' -> inTheirCurrency(Arithmetic.add(left, right, limits), left, right);
            case '-' -> inTheirCurrency(Arithmetic.subtract(left, right, limits), left, right);
            case '*' -> {
                BigDecimal product = Arithmetic.multiply(left, right, limits);
                if (left instanceof Money) {
                    yield Money.product(product, left, right, kinds.get(term));
                }
                yield right instanceof Money ? Money.product(product, right, left, kindBefore(term, kinds)) : product;
            }
            case '/' -> {
                BigDecimal quotient = Arithmetic.divide(left, right, limits);
                yield left instanceof Money && kinds.get(term) == FactorKind.QUANTITY
                        ? Money.product(quotient, left, right, FactorKind.QUANTITY)
                        : quotient;
            }
            default -> Arithmetic.remainder(left, right, limits);
        };
    }

    private static FactorKind kindBefore(int term, List<FactorKind> kinds) {
        FactorKind kind = FactorKind.QUANTITY;
        for (int earlier = 0; earlier < term; earlier++) {
            kind = kind.times(kinds.get(earlier));
        }
        return kind;
    }

    private static BigDecimal inTheirCurrency(BigDecimal result, BigDecimal left, BigDecimal right) {
        return Money.of(result, Money.oneCurrency(Money.currencyOf(left), right));
    }

    public static PathSteps.PathStep sortBy(Evaluator order) {
        record Ranked(
                @Nullable Object key,
                @Nullable Object rank,
                @Nullable Object element) {}
        Comparator<Ranked> byRank =
                Comparator.comparing(Ranked::rank, Comparator.nullsLast(Ordering::compareSortValues));
        return (value, scope) -> {
            if (value == null) {
                return null;
            }
            scope.limits()
                    .checkHeldBytes(BYTES_PER_RANKED * Values.elements(value).size());
            scope.limits().checkHeldList(Values.elements(value).size());
            List<Ranked> ranked = new ArrayList<>();
            SortColumn column = new SortColumn(scope.conversions());
            Scope inner = scope.inner();
            for (Object element : Values.elements(value)) {
                Object key = order.single(inner.atElement(element, ranked.size() + 1L));
                ranked.add(new Ranked(key, column.sortValue(key), element));
            }
            if (column.isOutdated()) {
                ranked.replaceAll(early -> new Ranked(early.key(), column.sortValue(early.key()), early.element()));
            }
            ranked.sort(byRank);
            return ranked.stream().map(Ranked::element).collect(Collectors.toCollection(ArrayList::new));
        };
    }

    /** Raises a fault again, apart from the places that it was given on its way. */
    static Evaluator failing(ValueException fault) {
        return later -> {
            throw fault.failsRun() ? fault : new ValueException(fault.reason());
        };
    }
}
