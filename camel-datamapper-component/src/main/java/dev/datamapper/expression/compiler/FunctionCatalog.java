package dev.datamapper.expression.compiler;

import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.function.FunctionDocumentation;
import dev.datamapper.expression.function.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Everything that an expression can call, for the reference page, editors and hints. */
public final class FunctionCatalog {
    static final String SORT_BY = "sort_by";
    static final String LOOKUP = "lookup";
    static final String TITLE = "title";

    /** Names so common that a mapping's or a user's own function may take them. */
    public static final Set<String> GIVING_WAY = Set.of(TITLE, "cell");

    /** @param names its name, then its aliases */
    public record Entry(List<String> names, FunctionDocumentation documentation) {}

    /** The compiler handles these itself, because their arguments are not plain values. */
    private static final List<Entry> SPECIAL_FORMS = List.of(
            new Entry(
                    List.of(SORT_BY),
                    new FunctionDocumentation(
                            "Lists",
                            "sort_by(list, expression)",
                            "The elements in the order of an expression whose names are read from each element. Stable; empty values come last.",
                            List.of(new FunctionDocumentation.Example(
                                    "sort_by(split('10,9,a', ','), $this)", "[\"9\",\"10\",\"a\"]")))),
            new Entry(
                    List.of(LOOKUP),
                    new FunctionDocumentation(
                            "Lists",
                            "lookup(name, key, ...)",
                            "The row of a lookup table that has this key, or null. With `many: true`, a list of all such rows.",
                            List.of())),
            new Entry(
                    List.of(TITLE),
                    new FunctionDocumentation(
                            "Tables",
                            "title(label)",
                            "The next filled cell after this label, in the rows above the header. A final colon and letter case do not count.",
                            List.of())),
            new Entry(
                    List.of("cell"),
                    new FunctionDocumentation(
                            "Tables", "cell(reference)", "A cell above the header, such as `'B2'`.", List.of())));

    private FunctionCatalog() {}

    public static List<Entry> entries(Functions functions) {
        List<Entry> entries = new ArrayList<>();
        functions.all().forEach(function -> entries.add(new Entry(function.names(), function.documentation())));
        entries.addAll(SPECIAL_FORMS);
        Aggregates.all()
                .forEach(aggregate -> entries.add(new Entry(List.of(aggregate.name()), aggregate.documentation())));
        return entries;
    }

    public static List<String> names(Functions functions) {
        return entries(functions).stream()
                .flatMap(entry -> entry.names().stream())
                .toList();
    }
}
