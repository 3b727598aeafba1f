package dev.datamapper.benchmark.suite;

import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.function.FunctionDocumentation;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A function's documented example, rewritten to read its arguments from a record, so that nothing is computed on
 * loading. Those that mappings give as literals, such as patterns and units, stay literals.
 *
 * @param fields the record's fields, each with the expression that gives its value
 */
record FunctionCall(String name, String expression, Map<String, String> fields) implements Serializable {
    /** What the example of {@code lookup} reads. */
    static final Map<String, Object> LOOKUPS = Map.of("tiers", Map.of("values", Map.of("EE", "One", "FAM", "All")));

    /** No call at all: what the measuring itself costs. */
    static final FunctionCall PLAIN_FIELD = new FunctionCall("field", "A1", Map.of("A1", "'some text'"));

    private static final Set<String> LITERAL_PARAMETERS =
            Set.of("regex", "pattern", "sql", "unit", "zone", "separator", "group", "decimals", "name");
    private static final String DISTINCT = "distinct ";

    static FunctionCall of(FunctionCatalog.Entry entry) {
        String name = entry.names().get(0);
        FunctionDocumentation documentation = entry.documentation();
        String example = documentation.examples().stream()
                .map(FunctionDocumentation.Example::expression)
                .findFirst()
                .orElse(name.equals("lookup") ? "lookup('tiers', 'FAM')" : documentation.signature());
        List<String> parameters = arguments(name, documentation.signature().replaceAll("[\\[\\]]", ""));
        Map<String, String> fields = new LinkedHashMap<>();
        List<String> rewritten = new ArrayList<>();
        for (String argument : arguments(name, example)) {
            String parameter = parameters.get(Math.min(rewritten.size(), parameters.size() - 1));
            if (LITERAL_PARAMETERS.contains(parameter) || argument.equals("$this") || isPerElement(name, argument)) {
                rewritten.add(argument);
            } else {
                String prefix = argument.startsWith(DISTINCT) ? DISTINCT : "";
                String field = "A" + (fields.size() + 1);
                fields.put(field, asOneValue(argument.substring(prefix.length())));
                rewritten.add(prefix + field);
            }
        }
        return new FunctionCall(name, name + "(" + String.join(", ", rewritten) + ")", fields);
    }

    /** A filter or an expression for each element gives several values, which a field holds only as a list. */
    private static String asOneValue(String argument) {
        return argument.contains("$this") ? "list(" + argument + ")" : argument;
    }

    private static boolean isPerElement(String name, String argument) {
        return name.equals("pivot") && argument.contains("$this");
    }

    /** Those of the first call of the function in the text. */
    private static List<String> arguments(String name, String text) {
        Matcher call = Pattern.compile("\\b" + name + "\\(").matcher(text);
        if (!call.find()) {
            throw new IllegalArgumentException(text + " does not call " + name);
        }
        List<String> arguments = new ArrayList<>();
        int start = call.end();
        int depth = 1;
        boolean quoted = false;
        for (int at = start; depth > 0; at++) {
            char next = text.charAt(at);
            quoted ^= next == '\'';
            if (!quoted) {
                depth += next == '(' ? 1 : next == ')' ? -1 : 0;
                if (at > start && (depth == 0 || (depth == 1 && next == ','))) {
                    arguments.add(text.substring(start, at).strip());
                    start = at + 1;
                }
            }
        }
        return arguments;
    }
}
