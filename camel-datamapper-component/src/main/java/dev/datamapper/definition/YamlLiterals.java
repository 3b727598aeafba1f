package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** YAML as values. Only what is spelled as a plain number is one: {@code 007}, {@code no} and {@code 2016-05-11} are text. */
public final class YamlLiterals {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");
    private static final Pattern FLAG = Pattern.compile("true|True|TRUE|false|False|FALSE");

    private YamlLiterals() {}

    public static @Nullable Object of(Node node, Limits limits) {
        if (node instanceof Node.Sequence sequence) {
            return sequence.items().stream()
                    .map(item -> of(item, limits))
                    .collect(Collectors.toCollection(ArrayList::new));
        } else if (node instanceof Node.Table table) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            table.entries().forEach(entry -> fields.put(entry.key().text(), of(entry.value(), limits)));
            return Struct.of(fields);
        }
        Node.Scalar scalar = (Node.Scalar) node;
        String text = scalar.text();
        if (scalar.isNull()) {
            return null;
        } else if (scalar.plain() && FLAG.matcher(text).matches()) {
            return Boolean.valueOf(text);
        } else if (scalar.plain()
                && text.length() <= limits.maxDigits()
                && NUMBER.matcher(text).matches()) {
            return new BigDecimal(text);
        }
        return ExpressionCompiler.constant(text).value();
    }

    static Optional<Boolean> flag(String text) {
        return FLAG.matcher(text).matches() ? Optional.of(Boolean.valueOf(text)) : Optional.empty();
    }
}
