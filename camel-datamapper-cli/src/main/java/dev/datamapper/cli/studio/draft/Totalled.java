package dev.datamapper.cli.studio.draft;

import dev.datamapper.expression.syntax.Parser;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import java.util.List;
import java.util.Optional;

/** A field that is one aggregate of one expression, or that {@code total: true} sums. */
public record Totalled(String aggregate, String argument) {
    /** Those that the page offers. */
    public static final List<String> AGGREGATES = List.of("sum", "count", "min", "max", "avg", "first", "last", "list");

    public static Optional<Totalled> of(WrittenField field) {
        String text = field.text().strip();
        if (field.value().textOf("total").equals("true")) {
            return Optional.of(new Totalled("sum", text));
        } else if (!field.origin().equals(WrittenField.FROM) || field.has("total") || !text.matches("(?s)\\w.*\\)")) {
            return Optional.empty();
        }
        try {
            return Parser.parse(text, offset -> new Position("", 1, 1), Limits.DEFAULT) instanceof Syntax.Call call
                            && AGGREGATES.contains(call.name())
                            && call.arguments().size() == 1
                            && !call.distinct()
                    ? Optional.of(new Totalled(
                            call.name(),
                            text.substring(text.indexOf('(') + 1, text.length() - 1)
                                    .strip()))
                    : Optional.empty();
        } catch (SyntaxException e) {
            return Optional.empty();
        }
    }
}
