package dev.datamapper.scaffold;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes up a file as people export them. Each record holds a marker that occurs nowhere else. */
final class UntidySample {

    private static final List<String> NAMES =
            List.of("Payee", "Day", "Amount", "Amount", "Unit price", "Note", "Zip", "Qty", "Net.Due", "Größe");
    private static final List<String> TITLES = List.of(
            "Staff list",
            "Sales report, January 2031",
            "Smith, Jones, Brown, Green, White, Black, 2031",
            "Account: 12345");

    final List<String> markers = new ArrayList<>();
    final String separator;
    private final Random random;
    private final List<IntFunction<String>> columns = new ArrayList<>();
    private final List<String> names = new ArrayList<>(List.of("Ref"));
    private final boolean markersAreNumbers;

    UntidySample(long seed) {
        random = new Random(seed);
        random.nextLong();
        markersAreNumbers = chance(4);
        IntStream.range(0, 1 + random.nextInt(4)).forEach(unused -> columns.add(column()));
        columns.forEach(column -> names.add(pick(NAMES)));
        separator = pick(List.of(",", ",", ";", "\t", "|"));
    }

    byte[] csv() {
        boolean hasHeader = !chance(3);
        List<String> lines = new ArrayList<>();
        if (hasHeader && chance(2)) {
            lines.add(pick(TITLES));
            lines.addAll(chance(2) ? List.of("") : List.of());
        }
        boolean ragged = hasHeader && columns.size() > 1 && chance(5);
        List<List<String>> rows = table(hasHeader);
        for (int index = 0; index < rows.size(); index++) {
            List<String> row = rows.get(index);
            lines.add(row.stream()
                    .limit(row.size() - (ragged && index > 2 && !row.equals(rows.get(0)) && chance(3) ? 1 : 0))
                    .map(cell -> cell.matches("(?s).*[,;\"\n].*") ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                    .collect(Collectors.joining(separator)));
        }
        if (rows.size() > 2 && chance(2)) {
            lines.add(
                    pick(List.of("Total" + separator + "17", "End of report", "\nAll amounts are subject to change.")));
        }
        return (String.join(pick(List.of("\n", "\r\n")), lines) + pick(List.of("", "\n")))
                .getBytes(StandardCharsets.UTF_8);
    }

    byte[] xlsx() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean hasHeader = !chance(4);
        int top = hasHeader && chance(2) ? 2 : 0;
        int sheets = chance(4) ? 2 : 1;
        try (Workbook book = new Workbook(bytes, "test", null)) {
            for (int number = 0; number < sheets; number++) {
                Worksheet sheet = book.newWorksheet("Part " + number);
                List<List<String>> rows = table(hasHeader);
                if (top > 0) {
                    sheet.value(0, 0, pick(TITLES));
                }
                for (int row = 0; row < rows.size(); row++) {
                    for (int column = 0; column < names.size(); column++) {
                        String cell = rows.get(row).get(column);
                        if (cell.matches("-?[1-9]\\d*(\\.\\d+)?")) {
                            sheet.value(top + row, column, Double.valueOf(cell));
                        } else if (!cell.isEmpty()) {
                            sheet.value(top + row, column, cell);
                        }
                    }
                    if (row > 0 && !rows.get(row).get(0).equals("Ref") && chance(8)) {
                        sheet.value(top + row, names.size() + random.nextInt(2), "see " + marker());
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    byte[] json() {
        String records = IntStream.range(0, 1 + random.nextInt(5))
                .mapToObj(row -> IntStream.range(0, columns.size())
                        .filter(column -> !chance(4))
                        .mapToObj(column -> ", \"f" + column + "\": "
                                + jsonValue(columns.get(column).apply(row)))
                        .collect(Collectors.joining("", "{\"Ref\": \"" + marker() + "\"", "}")))
                .collect(Collectors.joining(", ", "[", "]"));
        return pick(List.of(
                        "%s", "{\"count\": 1, \"Data\": %s, \"next\": null}", "{\"a\": {\"b\": %s}, \"errors\": []}"))
                .replace("%s", records)
                .getBytes(StandardCharsets.UTF_8);
    }

    byte[] xml() {
        String records = IntStream.range(0, 1 + random.nextInt(5))
                .mapToObj(row -> IntStream.range(0, columns.size())
                        .filter(column -> !chance(4))
                        .mapToObj(column ->
                                xmlElement("F" + column, columns.get(column).apply(row)))
                        .collect(Collectors.joining("", "<Row ref=\"" + marker() + "\">", "</Row>")))
                .collect(Collectors.joining("\n"));
        return pick(List.of(
                        "<Rows>%s</Rows>", "<Feed xmlns='urn:f'><Header><Sent>x</Sent></Header><Body>%s</Body></Feed>"))
                .replace("%s", records)
                .getBytes(StandardCharsets.UTF_8);
    }

    private String jsonValue(String text) {
        String quoted = '"' + text.replace("\"", "\\\"").replace("\n", "\\n") + '"';
        return switch (random.nextInt(10)) {
            case 0 -> "null";
            case 1 -> "[" + quoted + ", \"" + marker() + "\"]";
            case 2 -> "{\"x\": \"" + marker() + "\"}";
            case 3 -> "[{\"x\": \"" + marker() + "\"}, {}]";
            case 4 -> "12.5";
            default -> quoted;
        };
    }

    private String xmlElement(String name, String text) {
        String element = switch (random.nextInt(10)) {
            case 0 -> "<%n/>";
            case 1 -> "<%n>" + text + "</%n><%n>" + marker() + "</%n>";
            case 2 -> "<%n>see <b>" + marker() + "</b> and " + marker() + "</%n>";
            case 3 -> "<%n unit='" + marker() + "'>" + text + "</%n>";
            case 4 -> "<%n><X>" + marker() + "</X></%n>";
            default -> "<%n>" + text + "</%n>";
        };
        return element.replace("%n", name);
    }

    private List<List<String>> table(boolean hasHeader) {
        List<List<String>> rows = new ArrayList<>();
        if (hasHeader) {
            rows.add(names);
        }
        int count = 1 + random.nextInt(chance(10) ? 70 : 6);
        for (int row = 0; row < count; row++) {
            List<String> cells = new ArrayList<>(List.of(marker()));
            for (IntFunction<String> column : columns) {
                cells.add(column.apply(row));
            }
            rows.add(cells);
            if (hasHeader && row == 2 && chance(6)) {
                rows.add(rows.get(0));
            }
        }
        return rows;
    }

    private IntFunction<String> column() {
        List<IntFunction<String>> kinds = List.of(
                row -> pick(List.of("ROPE SHOP", "Ann", "Smith, John", "5\" nail", "two\nlines", "Colgate Total", "")),
                row -> String.format(Locale.ROOT, "%02d/01/2031", 1 + random.nextInt(28)),
                row -> "2031-03-1" + random.nextInt(10),
                row -> String.valueOf(random.nextInt(3000) - 100),
                row -> random.nextInt(100) + ".96",
                row -> pick(List.of("1.234,50", "12,5", "7", "1.234")),
                row -> pick(List.of("12.50 EUR", "CHF 7.25", "$3.00", "4")),
                row -> pick(List.of("1.5", "2,5", "1,234.50", "3")),
                row -> pick(List.of("00123", "12", "n/a", "")),
                row -> pick(List.of("2031-03-01 08:00", "2031-03-01 08:00 CET", "2031-03-01 08:00 IST", "9:30")));
        return pick(kinds);
    }

    private String marker() {
        String marker = (markersAreNumbers ? "" : "R") + (7_700_001 + markers.size() * 10);
        markers.add(marker);
        return marker;
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
