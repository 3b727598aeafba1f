package dev.datamapper.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** A sheet that several threads read gives what one thread gives. */
class SheetChunksTest {
    private static final int SEEDS = 150;
    private static final ExecutorService POOL = Executors.newFixedThreadPool(2);
    private static final List<String> OPTIONS =
            List.of("", ", merged: fill", ", merged: first", ", skipLast: 2", ", totalRows: data", ", sheet: '*'");
    private static final List<String> STEPS = List.of(
            "[]",
            "[map: {Dept: Dept, Pay: Pay + 1}]",
            "[group: {Dept: Dept, Pay: sum(Pay)}]",
            "[map: {Name: Name, Line: $origin.line}]",
            "[validate: Pay < 90]");

    @AfterAll
    static void stopThreads() {
        POOL.shutdown();
    }

    @Test
    void gapsMergesTotalsAndLookAlikesChangeNothing() throws IOException {
        int succeeded = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L);
            String options = OPTIONS.get(random.nextInt(OPTIONS.size()));
            Workbooks book = addSheet(new Workbooks(), "One", random);
            byte[] bytes = (options.contains("sheet") ? addSheet(book, "Two", random) : book).bytes();
            String yaml = "source: {format: xlsx" + options + "}\nsteps: " + STEPS.get(random.nextInt(STEPS.size()));

            String whole = outcome(yaml, ThreadBudget.NONE, bytes);

            for (int size : new int[] {200 + random.nextInt(400), 600 + random.nextInt(3_000)}) {
                assertThat(outcome(yaml, new ThreadBudget(3, POOL, size), bytes))
                        .as("seed %d in chunks of %d\n%s", seed, size, yaml)
                        .isEqualTo(whole);
            }
            succeeded += whole.startsWith("failed") ? 0 : 1;
        }
        assertThat(succeeded).isBetween(SEEDS / 2, SEEDS - 1);
    }

    @Test
    void aSheetThatIsLongerThanStatedFailsAlike() throws IOException {
        String[] rows = IntStream.rangeClosed(1, 300)
                .mapToObj(line -> numbered(
                        Workbooks.row("Name", line == 1 ? "Pay" : line == 290 ? "<c><v>1</c>" : number(line)), line))
                .toArray(String[]::new);
        byte[] bytes = new Workbooks().sheet("One", "visible", rows).bytes();
        ByteBuffer directory = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int sizeOfSheet = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 24;
        directory.putInt(sizeOfSheet, directory.getInt(sizeOfSheet) - 1);

        for (ThreadBudget threads :
                List.of(ThreadBudget.NONE, new ThreadBudget(3, POOL, 300), new ThreadBudget(3, POOL, 9_000))) {
            assertThat(outcome("source: {format: xlsx}", threads, bytes)).endsWith("is not well-formed XML");
        }
    }

    private static Workbooks addSheet(Workbooks book, String name, Random random) {
        List<String> rows = new ArrayList<>(List.of(Workbooks.row("Name", "Dept", "Pay")));
        List<String> merges = new ArrayList<>();
        int rarity = 15 + random.nextInt(200);
        int sum = 0;
        int mergedUpTo = 0;
        for (int line = 2; line < 300; line++) {
            int oddity = random.nextInt(rarity);
            line += oddity == 0 && line > mergedUpTo ? 1 + random.nextInt(2) : 0;
            if (oddity == 0 && line > mergedUpTo && random.nextBoolean()) {
                rows.add(numbered(Workbooks.row("All amounts are in euros, before tax."), line++));
                oddity = 2;
            }
            int pay = random.nextInt(100);
            String dept = line <= mergedUpTo || oddity == 1 ? "<c/>" : "D" + random.nextInt(4);
            String row = switch (oddity) {
                case 2 -> Workbooks.row("Name", "Dept", "Pay");
                case 3 -> Workbooks.row("Total", "<c/>", number(sum));
                case 4 -> Workbooks.row("P" + line, dept, number(pay), "aside");
                case 5 -> Workbooks.row("<![CDATA[</row><row r='7'>]]>", dept, number(pay));
                case 6 -> Workbooks.row("P" + line, dept, number(pay)) + "<!-- </row><row r='1'/><row> -->";
                case 7 -> "<row/>";
                case 8 -> Workbooks.row("P" + line, dept, "<c t='e'><v>#N/A</v></c>");
                case 9 -> Workbooks.row("P" + line, dept, random.nextInt(20) == 0 ? "<c><v>1</c>" : number(pay));
                default -> Workbooks.row("P" + line, dept, number(pay));
            };
            sum += row.contains(number(pay)) && oddity != 3 ? pay : 0;
            if (line > mergedUpTo && oddity >= 10 && oddity < 15) {
                mergedUpTo = line + 1 + random.nextInt(12);
                merges.add("B" + line + ":B" + mergedUpTo);
            }
            rows.add(random.nextInt(rarity) == 0 && oddity != 0 ? row : numbered(row, line));
        }
        return book.merging(merges.toArray(String[]::new)).sheet(name, "visible", rows.toArray(String[]::new));
    }

    private static String numbered(String row, int line) {
        return row.replaceFirst("<row", "<row r='" + line + "'");
    }

    private static String number(int value) {
        return "<c><v>" + value + "</v></c>";
    }

    private static String outcome(String yaml, ThreadBudget threads, byte[] bytes) {
        Mapping mapping = Mapping.load(Mappings.file(yaml), new LoadOptions().threads(threads));
        try (Result result = mapping.run(new Request(Input.of(bytes)).rejects(RejectLimit.UNLIMITED))) {
            return Mappings.text(result.bytes())
                    + (result.rejects() == null ? "" : Mappings.text(result.rejects()))
                    + result.report();
        } catch (DataMapperException e) {
            return "failed: " + e;
        }
    }
}
