package dev.datamapper.expression;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import java.util.List;

/** An entry of {@code define}. */
public record NamedExpression(Position position, String name, List<String> parameters, Syntax body) {}
