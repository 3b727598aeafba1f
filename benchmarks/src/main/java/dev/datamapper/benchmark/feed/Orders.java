package dev.datamapper.benchmark.feed;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Order lines, one to eight for each order. Every format has the same rows for the same seed. */
public final class Orders {
    public static final List<String> COLUMNS = SeededValues.words(
            "OrderId|OrderDate|CustomerId|CustomerName|Country|Sku|Description|Quantity|UnitPrice|Discount");
    private static final int[] WIDTHS = {8, 10, 6, 24, 2, 8, 24, 3, 8, 5};
    private static final int DATE = COLUMNS.indexOf("OrderDate");
    private static final int FIRST_NUMBER = COLUMNS.indexOf("Quantity");
    private static final List<String> COUNTRIES = SeededValues.words("US|CA|GB|DE|FR|JP");
    private static final List<String> PRODUCTS =
            SeededValues.words("Steel bracket|Copper wire 2 mm|Bolt, hex, M8|Safety gloves"
                    + "|Café table|Monitor 27\" matte|Nuts & washers|Paper, A4, 500 sheets|LED panel|Desk lamp");
    private static final List<String> DISCOUNTS = SeededValues.words("0.00|0.00|0.05|0.10");
    private static final int SHUFFLED_ROWS = 1000;
    private static final int BATCH_ROWS = 50;

    private final SeededValues dice;
    private final Deque<List<String>> pending = new ArrayDeque<>();
    private final Deque<List<String>> window = new ArrayDeque<>();
    private int unshuffled;
    private int orders;

    private Orders(int rows, SeededValues dice) {
        this.unshuffled = rows;
        this.dice = dice;
    }

    static void csv(OutputStream out, int rows, SeededValues dice) throws IOException {
        Orders orders = new Orders(rows, dice);
        CsvTables.csv(out, COLUMNS, rows, row -> orders.next());
    }

    /** As a German spreadsheet saves it: a byte order mark, titles, semicolons, decimal commas, padding, a footer. */
    static void untidyCsv(OutputStream out, int rows, SeededValues dice) throws IOException {
        Orders orders = new Orders(rows, dice);
        DateTimeFormatter german = DateTimeFormatter.ofPattern("d.M.yyyy", Locale.ROOT);
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(';').build(out)) {
            csv.writeRecord("\uFEFFOpen orders").writeRecord("", "");
            csv.writeRecord(COLUMNS.stream()
                    .map(name -> name.replaceAll("(?<=[a-z])(?=[A-Z])", " "))
                    .toList());
            for (int row = 0; row < rows; row++) {
                List<String> cells = new ArrayList<>(orders.next());
                cells.set(DATE, german.format(LocalDate.parse(cells.get(DATE))));
                cells.subList(FIRST_NUMBER, cells.size()).replaceAll(number -> " " + number.replace('.', ',') + " ");
                csv.writeRecord(cells);
            }
            csv.writeRecord(rows + " rows");
        }
    }

    static void fixed(OutputStream out, int rows, SeededValues dice) throws IOException {
        Orders orders = new Orders(rows, dice);
        for (int row = 0; row < rows; row++) {
            line(out, fixedWidth(orders.next()));
        }
    }

    /** A {@code B} line before each batch of {@code E} lines, and a {@code T} line that counts those. */
    static void layouts(OutputStream out, int rows, SeededValues dice) throws IOException {
        Orders orders = new Orders(rows, dice);
        for (int row = 0; row < rows; row++) {
            if (row % BATCH_ROWS == 0) {
                line(out, "B" + SeededValues.digits(row / BATCH_ROWS, 8));
            }
            line(out, "E" + fixedWidth(orders.next()));
        }
        line(out, "T" + SeededValues.digits(rows, 8));
    }

    static void xlsx(OutputStream out, int rows, SeededValues dice) throws IOException {
        Orders orders = new Orders(rows, dice);
        try (Workbook book = new Workbook(out, "benchmarks", "1.0");
                Worksheet sheet = book.newWorksheet("Orders")) {
            for (int column = 0; column < COLUMNS.size(); column++) {
                sheet.value(0, column, COLUMNS.get(column));
            }
            for (int row = 1; row <= rows; row++) {
                List<String> cells = orders.next();
                for (int column = 0; column < cells.size(); column++) {
                    if (column == DATE) {
                        sheet.value(row, column, LocalDate.parse(cells.get(column)));
                        sheet.style(row, column).format("yyyy-mm-dd").set();
                    } else if (column >= FIRST_NUMBER) {
                        sheet.value(row, column, new BigDecimal(cells.get(column)));
                    } else {
                        sheet.value(row, column, cells.get(column));
                    }
                }
            }
        }
    }

    private static String fixedWidth(List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < WIDTHS.length; column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(WIDTHS[column] - cell.length());
            line.append(column >= FIRST_NUMBER ? padding + cell : cell + padding);
        }
        return line.toString();
    }

    private static void line(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.write('\n');
    }

    /** Rows are shuffled in windows, so that those of one order are scattered. */
    private List<String> next() {
        if (window.isEmpty()) {
            int size = Math.min(SHUFFLED_ROWS, unshuffled);
            unshuffled -= size;
            while (pending.size() < size) {
                addOrder();
            }
            window.addAll(
                    dice.shuffled(Stream.generate(pending::remove).limit(size).toList()));
        }
        return window.remove();
    }

    private void addOrder() {
        String id = "O" + SeededValues.digits(++orders, 7);
        String date = dice.day(SeededValues.YEAR_START, 90).toString();
        String customerId = "C" + SeededValues.digits(dice.below(100_000), 5);
        String customer = dice.firstName() + " " + dice.lastName();
        String country = dice.oneOf(COUNTRIES);
        for (int left = dice.between(1, 8); left > 0; left--) {
            pending.add(List.of(
                    id,
                    date,
                    customerId,
                    customer,
                    country,
                    "SKU-" + SeededValues.digits(dice.below(10_000), 4),
                    dice.oneOf(PRODUCTS),
                    Integer.toString(dice.between(1, 20)),
                    dice.money(1, 500).toString(),
                    dice.oneOf(DISCOUNTS)));
        }
    }
}
