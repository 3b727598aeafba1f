package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.KeyFilter;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.PathSteps;
import dev.datamapper.expression.RangeFilter;
import dev.datamapper.expression.SearchedList;
import dev.datamapper.expression.syntax.ComparisonOperator;
import dev.datamapper.expression.syntax.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles one {@code [condition]}, so that it scans a long list no more often than it must. */
final class FilterCompiler {
    private record Equality(int part, Evaluator key, Evaluator sought) {}

    private final ExpressionCompiler compiler;
    private final CompileScope around;
    private final CompileScope inner;
    private final List<Evaluator> parts = new ArrayList<>();
    private final List<RangeFilter.Bound> bounds = new ArrayList<>();
    private int firstBound;
    private int partsReadingAround;
    private @Nullable Equality equality;

    /** @param inner the frame of the elements */
    FilterCompiler(ExpressionCompiler compiler, CompileScope around, CompileScope inner) {
        this.compiler = compiler;
        this.around = around;
        this.inner = inner.filtering();
    }

    Evaluator compile(Evaluator list, Syntax syntax) {
        List<Syntax> operands =
                syntax instanceof Syntax.Junction junction && junction.all() ? junction.operands() : List.of(syntax);
        for (Syntax operand : operands) {
            ExpressionDependencies dependence = new ExpressionDependencies();
            parts.add(compiler.watching(dependence, () -> part(operand)));
            partsReadingAround += dependence.isRepeatable(around) ? 0 : 1;
        }
        Evaluator condition = parts.size() == 1 ? parts.get(0) : Operators.junction(true, parts);
        PathSteps.PathStep scan = (value, scope) -> PathSteps.filtered(value, condition, scope);
        if (equality == null && !bounds.isEmpty()) {
            Evaluator before = Operators.junction(true, parts.subList(0, firstBound));
            return PathSteps.follow(
                    SearchedList.of(list), new RangeFilter(condition, before, List.copyOf(bounds)), false);
        } else if (equality == null) {
            return PathSteps.follow(list, scan, partsReadingAround == 0);
        }
        Evaluator before = Operators.junction(true, parts.subList(0, equality.part()));
        return PathSteps.follow(
                SearchedList.of(list),
                new KeyFilter(condition, before, equality.key(), equality.sought(), partsReadingAround == 1),
                false);
    }

    private Evaluator part(Syntax syntax) {
        if (!(syntax instanceof Syntax.Comparison comparison)
                || comparison.relation() == ComparisonOperator.UNEQUAL
                || comparison.left() instanceof Syntax.Literal
                || comparison.right() instanceof Syntax.Literal) {
            return compiler.condition(syntax, inner);
        } else if (comparison.relation() != ComparisonOperator.EQUAL) {
            return range(comparison);
        } else if (partsReadingAround > 0) {
            return compiler.condition(syntax, inner);
        }
        ExpressionDependencies ofLeft = new ExpressionDependencies();
        ExpressionDependencies ofRight = new ExpressionDependencies();
        Evaluator left = compiler.watching(ofLeft, () -> compiler.value(comparison.left(), inner));
        Evaluator right = compiler.watching(ofRight, () -> compiler.value(comparison.right(), inner));
        if (isKeyAndSought(ofLeft, ofRight)) {
            equality = new Equality(parts.size(), left, right);
        } else if (isKeyAndSought(ofRight, ofLeft)) {
            equality = new Equality(parts.size(), right, left);
        }
        return Operators.comparison(left, ComparisonOperator.EQUAL, right);
    }

    /** Only bounds that follow each other are indexed: a part between them could fail on an element that the index skips. */
    private Evaluator range(Syntax.Comparison comparison) {
        ExpressionDependencies ofLeft = new ExpressionDependencies();
        ExpressionDependencies ofRight = new ExpressionDependencies();
        Evaluator left = compiler.watching(ofLeft, () -> compiler.bound(comparison.left(), inner));
        Evaluator right = compiler.watching(ofRight, () -> compiler.bound(comparison.right(), inner));
        ComparisonOperator relation = comparison.relation();
        boolean leftIsLess = relation == ComparisonOperator.LESS || relation == ComparisonOperator.AT_MOST;
        firstBound = partsReadingAround == 0 ? parts.size() : firstBound;
        if (partsReadingAround == bounds.size() && parts.size() == firstBound + bounds.size()) {
            if (isKeyAndSought(ofLeft, ofRight)) {
                bounds.add(new RangeFilter.Bound(left, right, leftIsLess));
            } else if (isKeyAndSought(ofRight, ofLeft)) {
                bounds.add(new RangeFilter.Bound(right, left, !leftIsLess));
            }
        }
        return Operators.comparison(left, relation, right);
    }

    private boolean isKeyAndSought(ExpressionDependencies key, ExpressionDependencies sought) {
        return key.isRepeatable(around) && sought.varies(around) && sought.isSameForElementsOf(inner);
    }
}
