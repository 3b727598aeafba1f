package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.function.FunctionDocumentation;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The table of aggregates. */
public final class Aggregates {
    public static final String COUNT = "count";
    public static final String PIVOT = "pivot";
    static final String AVERAGE = "avg";

    private static final Aggregate.Reading AS_FOUND = (conversions, value) -> value;
    private static final Aggregate.Reading UNLESS_BLANK =
            (conversions, value) -> Conversions.isBlank(value) ? null : Values.single(value);

    public static final Aggregate SUM = define(
            "sum(x)",
            Aggregate.Kind.FOLD,
            Conversions::number,
            SumAccumulator::new,
            "The exact sum; 0 over nothing.",
            "sum(split('0.1,0.2', ','))",
            "0.3");

    private static final Aggregate LIST = define(
            "list(x)",
            Aggregate.Kind.LIST,
            AS_FOUND,
            ListAccumulator::new,
            "The values as one list, also when there is one or none.",
            "list(range(5)[$this > 3])",
            "[4,5]");

    /** What {@code count} becomes when its argument is a condition. */
    public static final Aggregate COUNT_WHERE_TRUE = define(
            "count(condition)",
            Aggregate.Kind.FOLD,
            (conversions, value) -> Boolean.TRUE.equals(value) ? value : null,
            CountAccumulator::new,
            "How often a condition holds.",
            "count(range(5).($this > 3))",
            "2");

    private static final List<Aggregate> ALL = List.of(
            new Aggregate(
                    COUNT,
                    0,
                    1,
                    Aggregate.Kind.FOLD,
                    (conversions, value) -> value,
                    option -> new CountAccumulator(),
                    document(
                            "count([x])",
                            "How many values are not empty or, of a condition, how often it holds. `count()` counts a group's records.",
                            "count(distinct split('a,b,a', ','))",
                            "2")),
            SUM,
            define(
                    "avg(x)",
                    Aggregate.Kind.FOLD,
                    Conversions::number,
                    AverageAccumulator::new,
                    "The mean, to 34 significant digits.",
                    "avg(range(4))",
                    "2.5"),
            define(
                    "min(x)",
                    Aggregate.Kind.COMPARE,
                    UNLESS_BLANK,
                    () -> new ExtremumAccumulator(-1),
                    "The smallest value. Text is ordered by what it reads as.",
                    "min(split('10,9', ','))",
                    "\"9\""),
            define(
                    "max(x)",
                    Aggregate.Kind.COMPARE,
                    UNLESS_BLANK,
                    () -> new ExtremumAccumulator(1),
                    "The largest value. Text is ordered by what it reads as.",
                    "max(range(3))",
                    "3"),
            define(
                    "first(x)",
                    Aggregate.Kind.PICK,
                    AS_FOUND,
                    () -> new PickAccumulator(false),
                    "The first value that is not empty.",
                    "first(split(',a,b', ','))",
                    "\"a\""),
            define(
                    "last(x)",
                    Aggregate.Kind.PICK,
                    AS_FOUND,
                    () -> new PickAccumulator(true),
                    "The last value that is not empty.",
                    "last(split('a,b,', ','))",
                    "\"b\""),
            LIST,
            new Aggregate(
                    "join",
                    2,
                    2,
                    Aggregate.Kind.GATHER,
                    (conversions, value) -> Values.text(value),
                    JoinAccumulator::new,
                    document(
                            "join(x, separator)",
                            "The values as one text; `''` over nothing.",
                            "join(range(3), '-')",
                            "\"1-2-3\"")),
            define(
                    "any(x)",
                    Aggregate.Kind.FOLD,
                    Conversions::bool,
                    () -> new BooleanAccumulator(false),
                    "Whether any value is true; false over nothing.",
                    "any(range(3).($this > 2))",
                    "true"),
            define(
                    "all(x)",
                    Aggregate.Kind.FOLD,
                    Conversions::bool,
                    () -> new BooleanAccumulator(true),
                    "Whether all values are true; true over nothing.",
                    "all(range(3).($this > 2))",
                    "false"),
            new Aggregate(
                    PIVOT,
                    2,
                    3,
                    Aggregate.Kind.GATHER,
                    AS_FOUND,
                    option -> new ListAccumulator(),
                    document(
                            "pivot([list, ]name, value)",
                            "An object with one field for each record of a group, or each element of a list. A name that comes twice is a record error.",
                            "pivot(range(2), 'n' || $this, $this * 10)",
                            "{\"n1\":10,\"n2\":20}")));

    private Aggregates() {}

    public static List<Aggregate> all() {
        return ALL;
    }

    /** @param name in lower case */
    public static Optional<Aggregate> find(String name) {
        return ALL.stream().filter(aggregate -> aggregate.name().equals(name)).findFirst();
    }

    private static Aggregate define(
            String signature,
            Aggregate.Kind kind,
            Aggregate.Reading reading,
            Supplier<Accumulator> start,
            String description,
            String example,
            String result) {
        String name = signature.substring(0, signature.indexOf('('));
        return new Aggregate(
                name, 1, 1, kind, reading, option -> start.get(), document(signature, description, example, result));
    }

    private static FunctionDocumentation document(String signature, String description, String example, String result) {
        return new FunctionDocumentation(
                "Aggregates", signature, description, List.of(new FunctionDocumentation.Example(example, result)));
    }
}
