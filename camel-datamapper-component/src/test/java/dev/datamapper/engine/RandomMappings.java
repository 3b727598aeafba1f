package dev.datamapper.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes mappings of every step and aggregate, and feeds for them in which a value's meaning may depend on the others. */
final class RandomMappings {
    static final String RATES = "Id,Rate\n0,1.250\n1,2\n2,0.5\n";

    static final List<String> STEPS = List.of(
            "filter: Key != 'c'",
            "validate: Id % 7 != 0",
            "set: {Twice: Amount * 2, Rate: \"lookup('rates', Id % 3).Rate\", Day: $$Day}",
            "set: {Next: {template: '{{record.Id}}!'}, Inner: 'sum(Lines.($position))', Absent: Nowhere}",
            "set: {Place: $position}",
            "set: {Line: $origin.line}",
            "set: {Seen: {script: 'Math.seen = (Math.seen || 0) + 1; Math.seen'}}",
            "set: {Note: Id}\n  - drop: [Note]",
            "{flatten: 'range(Id % 3)', as: Copy}",
            "{flatten: Lines, as: Each, index: No}\n  - set: {Lines: Each}",
            "update: ['SetMaxVariable($$Most, Any)']",
            "update: ['SetCountVariable($$Count)', 'SetMinVariable($$Least, Amount)']",
            "update: [\"SetVariable($$Last, 'none')\", 'SetVariable($$Last, Key)', 'SetMaxVariable($$Most, Id)']",
            "sort: [Any desc]",
            "{window: {Amount: running(sum(Amount)), Any: previous(Any)}, by: Key}",
            "{window: {Amount: sum(Amount), Key: next(Key)}, by: Id % 7}",
            "distinct: [Key, Id % 5]",
            "{distinct: Id % 9, keep: last}",
            "limit: 25");

    static final List<String> AGGREGATES = List.of(
            "count()",
            "count(Any)",
            "count(Id > 9)",
            "count(distinct Any)",
            "sum(Amount)",
            "sum(distinct Amount)",
            "sum(Lines.N)",
            "currency(sum(Amount))",
            "currency(sum(distinct Amount))",
            "avg(Amount)",
            "avg(distinct Amount)",
            "min(Any)",
            "max(Any)",
            "max(distinct Amount)",
            "max(Lines.N)",
            "first(Any)",
            "last(Any)",
            "last(distinct Key)",
            "list(Amount)",
            "list(distinct Any)",
            "join(Key, '-')",
            "join(distinct Any, '')",
            "any(Flag)",
            "all(Flag)",
            "pivot('n' || Id, Any)",
            "pivot('n' || Id % 23, Id)",
            "sum($position)");

    /** The values of each field, parted by spaces: first those of a clean feed, then doubtful sets. */
    private static final Map<String, List<String>> VALUES = new TreeMap<>(Map.of(
            "Key", List.of("'a' 'b' 'c' 1 1.0 '1'", "'a' null ''"),
            "Amount",
                    List.of(
                            "1 2.50 -3 0.125 '7' 12345678901234567890.5 null",
                            "1 2 3 4 5 6 7 8 'n/a'",
                            "'€5' '€6.50' 'EUR_5' 5",
                            "'$5' '$6' 5 'USD_5' '$7' 6 7 'CAD_5'",
                            "1 2 3 '1.234' '2.345' 4 5 6 7 8 9 '12,5' '3,75'",
                            "'1.234' '2.345' 3",
                            "'12,5' '3,75' 4"),
            "Any",
                    List.of(
                            "3 10 '9' '10' 10.0 null",
                            "'2026-01-05' '2025-12-31' '2026-03-01'",
                            "'Karl' 'Anna' 'Zoe' ''",
                            "'May' 'June' 'April' 'May' 'Karl'",
                            "1 2 3 4 5 'x'",
                            "20260301 '2026-02-01' 20260101 '2026-02-01T10:00:00Z' '2026-02-01T10:30:00'",
                            "'TOP_10' 'TOP_9' 'CAD_100' 'Ann' 7",
                            "'9:30' '10:15' '23:00'",
                            "true false 'yes' 1",
                            "'€5' 6 '€7' 4 8 '$9'",
                            "'1.234' 2 3 4 '1,5'",
                            "'01/02/2026' null null null"),
            "Flag", List.of("true true false 'yes' null", "true 'perhaps' false true"),
            "Lines",
                    List.of(
                            "[] [{'N':1}] [{'N':2,'S':'x'},{'N':3.5}]",
                            "[{'N':1},{'N':'x'},{'N':'y'}] [{'N':2}] null")));

    /** Each of one kind, unless it is one whose reading depends on its neighbour. */
    private static final List<String> KINDS = List.of(
            "3 '10' 7.5",
            "20260301 20251231 5",
            "'2026-02-01' '2026-04-01'",
            "'2026-02-01T10:00:00Z' '2026-05-01T10:30:00'",
            "'€5' '€6' '€1'",
            "'$5' '$8'",
            "'USD_5' 'USD_2'",
            "'May' 'June' 'April'",
            "'Karl' 'Anna' 'Zoe'",
            "'TOP_10' 'TOP_9' 'PEN100'",
            "'9:30' '10:15'",
            "true false",
            "'yes' 'no' 'x'",
            "1 0",
            "'1.234' '2.345' 2",
            "'12,5' '3,75'",
            "null ''");

    private RandomMappings() {}

    /** A few runs of records, in each of which {@code X} is of one kind. */
    static String feedOfChangingKinds(Random random) {
        List<String> kinds = List.of(any(KINDS, random), any(KINDS, random), any(KINDS, random));
        StringJoiner json = new StringJoiner(",\n", "[", "]");
        int id = 0;
        for (int runs = 2 + random.nextInt(3); runs > 0; runs--) {
            List<String> values = List.of(any(kinds, random).split(" ", -1));
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                json.add("{'Id':" + ++id + ",'X':" + any(values, random) + "}");
            }
        }
        return json.toString().replace('\'', '"').replace('_', ' ');
    }

    /** @param doubts how many fields may have values of a doubtful set */
    static String feed(Random random, int records, int doubts) {
        Map<String, String[]> choices = new TreeMap<>();
        VALUES.forEach((field, sets) -> choices.put(field, sets.get(0).split(" ", -1)));
        for (int i = 0; i < doubts; i++) {
            String field = any(List.of("Key", "Amount", "Amount", "Any", "Any", "Any", "Any", "Flag", "Lines"), random);
            choices.put(field, any(VALUES.get(field), random).split(" ", -1));
        }
        StringJoiner json = new StringJoiner(",\n", "[", "]");
        for (int id = 1; id <= records; id++) {
            StringJoiner fields =
                    new StringJoiner(",", "{'Id':" + id + (random.nextInt(30) == 0 ? ",'Note':'1,5'," : ","), "}");
            choices.forEach((field, values) -> fields.add("'" + field + "':" + any(List.of(values), random)));
            json.add(fields.toString().replace('\'', '"').replace('_', ' '));
        }
        return json.toString();
    }

    static String mapping(Random random) {
        List<String> steps = new ArrayList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            steps.add(any(STEPS, random));
        }
        int ending = random.nextInt(9);
        String target = "";
        if (ending < 5) {
            String nested = random.nextInt(3) > 0
                    ? ""
                    : ", Rows: {rows: {Id: Id}}, Sub: {group: {Odd: Id % 2, " + totals(random) + "}}";
            steps.add("{group: {" + (ending == 0 ? "" : "Key: Key, ") + totals(random) + nested + "}, adjacent: "
                    + (ending == 1) + "}");
        } else {
            steps.add(
                    ending == 5
                            ? "filter: Id != 3"
                            : "map: {Id: Id, Key: Key, Amount: Amount + 0, Any: Any, Flag: Flag, Lines: list(Lines)}");
            target = ending < 7
                    ? ""
                    : "\ntarget: {records: All, header: {" + totals(random) + "}, trailer: {End: count()}"
                            + (ending == 7 ? "}" : ", encoding: US-ASCII, format: xml}");
        }
        String check = any(
                List.of(
                        "count() >= 0",
                        "count() < 55",
                        "count(distinct Key) < 9",
                        "sum(Amount) != 0.1",
                        "max(Any) is null or true"),
                random);
        return """
                parameters: {Most: {default: ''}, Least: {default: 1000}, Count: {default: 0}, Last: {default: ''}, Day: {default: '1.500'}}
                lookups: {rates: {resource: rates.csv, key: Id}}
                """
                + "source: {allowEmpty: true" + (random.nextInt(3) == 0 ? ", checks: ['" + check + "']" : "")
                + any(List.of("", "", "", "", ", sensitive: [Any]", ", locale: de-DE"), random) + "}\nsteps:\n  - "
                + String.join("\n  - ", steps) + target;
    }

    private static String totals(Random random) {
        return IntStream.rangeClosed(1, 1 + random.nextInt(3))
                .mapToObj(i -> "T" + i + ": \"" + any(AGGREGATES, random) + "\"")
                .collect(Collectors.joining(", "));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
