package dev.datamapper.expression;

import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.syntax.Segment;
import dev.datamapper.expression.syntax.Syntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds named expressions that call themselves, directly or through others. */
final class DefinitionCycles {
    private DefinitionCycles() {}

    /** The names on a shortest way from this definition back to itself. */
    static Optional<List<String>> through(NamedExpression start, Map<String, NamedExpression> definitions) {
        Set<String> seen = new HashSet<>();
        Deque<List<NamedExpression>> ways = new ArrayDeque<>(List.of(List.of(start)));
        while (!ways.isEmpty()) {
            List<NamedExpression> way = ways.remove();
            for (String name : calls(way.get(way.size() - 1).body())
                    .map(Functions::normalize)
                    .toList()) {
                NamedExpression called = definitions.get(name);
                if (called != null && seen.add(name)) {
                    List<NamedExpression> longer =
                            Stream.concat(way.stream(), Stream.of(called)).toList();
                    if (called.name().equals(start.name())) {
                        return Optional.of(
                                longer.stream().map(NamedExpression::name).toList());
                    }
                    ways.add(longer);
                }
            }
        }
        return Optional.empty();
    }

    private static Stream<String> calls(Syntax syntax) {
        List<String> names = new ArrayList<>();
        Deque<Syntax> open = new ArrayDeque<>(List.of(syntax));
        while (!open.isEmpty()) {
            Syntax next = open.remove();
            if (next instanceof Syntax.Call call) {
                names.add(call.name());
            }
            open.addAll(parts(next));
        }
        return names.stream();
    }

    private static List<Syntax> parts(Syntax syntax) {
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
                            path.segments().stream().flatMap(DefinitionCycles::parts))
                    .toList();
        }
        return List.of();
    }

    private static Stream<Syntax> parts(Segment segment) {
        if (segment instanceof Segment.Filter filter) {
            return Stream.of(filter.condition());
        }
        return segment instanceof Segment.Projection projection ? Stream.of(projection.expression()) : Stream.empty();
    }
}
