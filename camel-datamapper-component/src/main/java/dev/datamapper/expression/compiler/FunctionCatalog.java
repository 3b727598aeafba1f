package dev.datamapper.expression.compiler;

import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.function.FunctionDocumentation;
import dev.datamapper.expression.function.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Everything that an expression can call, for the reference page, editors and hints. */
public final class FunctionCatalog {
    /** The family of the functions that work only in a window step. */
    public static final String WINDOWS = "Windows";

    static final String SORT_BY = "sort_by";
    static final String LOOKUP = "lookup";
    static final String TITLE = "title";
    static final String CELL = "cell";
    static final String DESCENDANTS = "descendants";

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
                    List.of(DESCENDANTS),
                    new FunctionDocumentation(
                            "Lists",
                            "descendants(path)",
                            "The elements at a path and, depth first, all that its last names find below them, as in `descendants(Parts)` or `descendants(Order.Parts.Part)`.",
                            List.of(new FunctionDocumentation.Example(
                                    "descendants(parse_json('{\"P\": {\"n\": 1, \"P\": {\"n\": 2}}}').P).n",
                                    "[1,2]")))),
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
                    List.of(CELL),
                    new FunctionDocumentation(
                            "Tables", "cell(reference)", "A cell above the header, such as `'B2'`.", List.of())),
            ofWindow(
                    "running(aggregate)",
                    "In a `window` step: the aggregate over the records up to this one, as in `running(sum(Amount))`."),
            ofWindow(
                    "previous(x[, distance])",
                    "In a `window` step: `x` of the record before, or of the one so many before. Null past the first."),
            ofWindow(
                    "next(x[, distance])",
                    "In a `window` step: `x` of the record after, or of the one so many after. Null past the last."),
            ofWindow(
                    "allocate(cost, weight, decimals)",
                    "In a `window` step: this record's part of a cost, in proportion to its weight. The parts add up to the cost exactly."));

    private FunctionCatalog() {}

    private static Entry ofWindow(String signature, String description) {
        return new Entry(
                List.of(signature.substring(0, signature.indexOf('('))),
                new FunctionDocumentation(WINDOWS, signature, description, List.of()));
    }

    public static List<Entry> entries(Functions functions) {
        List<Entry> entries = new ArrayList<>();
        functions.all().forEach(function -> entries.add(new Entry(function.names(), function.documentation())));
        entries.addAll(SPECIAL_FORMS);
        Aggregates.all()
                .forEach(aggregate -> entries.add(new Entry(List.of(aggregate.name()), aggregate.documentation())));
        return entries;
    }

    /** The {@linkplain Functions#normalize normalized} names that a named expression cannot have. */
    public static Set<String> takenNames(Functions functions) {
        return names(functions).stream()
                .map(Functions::normalize)
                .filter(name -> !functions.givesWay(name))
                .collect(Collectors.toSet());
    }

    public static List<String> names(Functions functions) {
        return entries(functions).stream()
                .flatMap(entry -> entry.names().stream())
                .toList();
    }
}
