package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.KeyFilter;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.PathSteps;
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
        if (equality == null) {
            return PathSteps.follow(list, scan, partsReadingAround == 0);
        }
        Evaluator before = Operators.junction(true, parts.subList(0, equality.part()));
        return PathSteps.follow(
                SearchedList.of(list),
                new KeyFilter(condition, before, equality.key(), equality.sought(), partsReadingAround == 1),
                false);
    }

    private Evaluator part(Syntax syntax) {
        if (partsReadingAround > 0
                || !(syntax instanceof Syntax.Comparison comparison)
                || comparison.relation() != ComparisonOperator.EQUAL
                || comparison.left() instanceof Syntax.Literal
                || comparison.right() instanceof Syntax.Literal) {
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

    private boolean isKeyAndSought(ExpressionDependencies key, ExpressionDependencies sought) {
        return key.isRepeatable(around) && sought.varies(around) && sought.isSameForElementsOf(inner);
    }
}
