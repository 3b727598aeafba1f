package dev.datamapper.expression.compiler;

import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import java.util.ArrayDeque;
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
        return SyntaxParts.all(syntax).stream()
                .filter(Syntax.Call.class::isInstance)
                .map(call -> ((Syntax.Call) call).name());
    }
}
