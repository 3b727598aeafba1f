package dev.datamapper.expression.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes expressions apart. */
public final class SyntaxParts {
    private SyntaxParts() {}

    /** An expression and all inside it, at any depth. */
    public static List<Syntax> all(Syntax syntax) {
        List<Syntax> found = new ArrayList<>(List.of(syntax));
        for (int next = 0; next < found.size(); next++) {
            found.addAll(of(found.get(next)));
        }
        return found;
    }

    /** The expressions directly inside one. */
    public static List<Syntax> of(Syntax syntax) {
        if (syntax instanceof Syntax.Call call) {
            return call.arguments();
        } else if (syntax instanceof Syntax.Negation negation) {
            return List.of(negation.operand());
        } else if (syntax instanceof Syntax.Not not) {
            return List.of(not.operand());
        } else if (syntax instanceof Syntax.Calculation calculation) {
            return calculation.operands();
        } else if (syntax instanceof Syntax.Concatenation concatenation) {
            return concatenation.operands();
        } else if (syntax instanceof Syntax.Junction junction) {
            return junction.operands();
        } else if (syntax instanceof Syntax.Comparison comparison) {
            return List.of(comparison.left(), comparison.right());
        } else if (syntax instanceof Syntax.In in) {
            return Stream.concat(Stream.of(in.value()), in.candidates().stream())
                    .toList();
        } else if (syntax instanceof Syntax.Path path) {
            return Stream.concat(
                            Stream.ofNullable(path.start()),
                            path.segments().stream().flatMap(SyntaxParts::inside))
                    .toList();
        }
        return List.of();
    }

    private static Stream<Syntax> inside(PathSegment segment) {
        if (segment instanceof PathSegment.Filter filter) {
            return Stream.of(filter.condition());
        }
        return segment instanceof PathSegment.Projection projection
                ? Stream.of(projection.expression())
                : Stream.empty();
    }
}
