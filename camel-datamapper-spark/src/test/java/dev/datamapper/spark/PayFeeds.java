package dev.datamapper.spark;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded feeds of pay lines, with text that looks like the end of a record, and a few faulty amounts on request. */
final class PayFeeds {
    private static final List<String> NOTES = List.of(
            "plain",
            "plain",
            "plain",
            "Zoë",
            "a,b",
            "two\n9,E1,D1,1.00,2026-01-01,lines\n8,E1,D1,1.00,2026-01-01,x",
            "\"},{\"Id\":",
            "</Pay><Pay>",
            "");

    record Line(int id, String employee, String dept, String amount, String day, String note) {}

    private PayFeeds() {}

    /** A third of the lines have one employee. */
    static List<Line> lines(long seed, int count, boolean faulty) {
        Random random = new Random(seed);
        return IntStream.rangeClosed(1, count)
                .mapToObj(id -> new Line(
                        id,
                        "E" + (random.nextInt(3) == 0 ? 1 : random.nextInt(count / 4)),
                        "D" + random.nextInt(7),
                        faulty && random.nextInt(40) == 0
                                ? "n/a"
                                : BigDecimal.valueOf(random.nextInt(200_000) - 20_000, 2)
                                        .toString(),
                        LocalDate.of(2026, 1, 1).plusDays(random.nextInt(300)).toString(),
                        NOTES.get(random.nextInt(NOTES.size()))))
                .toList();
    }

    static String text(String format, List<Line> lines) {
        return switch (format) {
            case "csv" ->
                joined(
                        lines,
                        "Id,Employee,Dept,Amount,Day,Note\r\n",
                        "\r\n",
                        "\r\n",
                        line -> cells(line, "%s,%s,%s,%s,%s,%s", quoted(line.note())));
            case "fixed" ->
                joined(
                        lines,
                        "",
                        "\n",
                        "\n",
                        line -> cells(
                                line,
                                "%-7s%-8s%-3s%10s%s%-6.6s",
                                line.note().replace('\n', ' ').replace('ë', 'e')));
            case "jsonl" -> joined(lines, "", "\n", "\n", PayFeeds::json);
            case "json" ->
                joined(lines, "\uFEFF{\"Pay\": [\n", ",\n", "\n], \"Count\": " + lines.size() + "}", PayFeeds::json);
            default ->
                joined(
                        lines,
                        "<Feed>\n",
                        "\n",
                        "\n<Count>" + lines.size() + "</Count></Feed>",
                        line -> cells(
                                line,
                                "<Pay><Id>%s</Id><Employee>%s</Employee><Dept>%s</Dept><Amount>%s</Amount><Day>%s</Day><Note><![CDATA[%s]]></Note></Pay>",
                                line.note()));
        };
    }

    /** The options of {@code source} that read it. */
    static String source(String format) {
        return "format: " + format
                + switch (format) {
                    case "fixed" -> ", columns: {Id: 7, Employee: 8, Dept: 3, Amount: 10, Day: 10, Note: 6}";
                    case "json", "xml" -> ", records: Pay";
                    default -> "";
                };
    }

    /** Lacks some employees, and has some that no line has. */
    static String staff(int lines) {
        return IntStream.range(0, lines / 3)
                .filter(number -> number % 50 != 7)
                .mapToObj(number -> "E" + number + ",Name " + number + "\n")
                .collect(Collectors.joining("", "Employee,Name\n", ""));
    }

    /** The same feed a day earlier: some lines were not there yet, some have gone since, and some differed. */
    static List<Line> earlier(List<Line> lines) {
        return lines.stream()
                .map(line -> new Line(
                        line.id() % 41 == 0 ? line.id() + lines.size() : line.id(),
                        line.employee(),
                        line.id() % 13 == 0 ? "D9" : line.dept(),
                        line.amount(),
                        line.day(),
                        line.note()))
                .toList();
    }

    private static String joined(
            List<Line> lines, String before, String between, String after, Function<Line, String> text) {
        return lines.stream().map(text).collect(Collectors.joining(between, before, after));
    }

    private static String json(Line line) {
        return cells(
                line,
                "{\"Id\":%s,\"Employee\":\"%s\",\"Dept\":\"%s\",\"Amount\":\"%s\",\"Day\":\"%s\",\"Note\":\"%s\"}",
                line.note().replace("\"", "\\\"").replace("\n", "\\n"));
    }

    private static String quoted(String note) {
        return note.matches("\\w*") ? note : '"' + note.replace("\"", "\"\"") + '"';
    }

    private static String cells(Line line, String pattern, String note) {
        return String.format(
                Locale.ROOT, pattern, line.id(), line.employee(), line.dept(), line.amount(), line.day(), note);
    }
}
