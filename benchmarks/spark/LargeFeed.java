import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a feed in which every key has one or two lines, and checks what large.yaml makes of it. Each line follows from its
 * number, so the check knows every total and every place without holding any.
 *
 * <p>Usage: {@code java LargeFeed.java write|check KEYS FILE}
 */
public class LargeFeed {
    private static final long SCATTER = 15_485_863;
    private static final String TEXT = ",2026-03-31,Regular pay for the period,Northern warehouse,EUR\n";

    public static void main(String[] arguments) throws IOException {
        long keys = Long.parseLong(arguments[1]);
        if (arguments[0].equals("write")) {
            write(keys, Path.of(arguments[2]));
        } else {
            check(keys, Path.of(arguments[2]));
        }
    }

    private static long linesFor(long keys) {
        return keys + keys / 5;
    }

    private static long centsOf(long line) {
        return (line * 0x9E3779B97F4A7C15L >>> 20) % 10_000_000;
    }

    private static void write(long keys, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("Account,Amount,Day,Text,Site,Currency\n");
            for (long line = 0; line < linesFor(keys); line++) {
                out.write("ACC-" + (1_000_000_000 + line * SCATTER % keys) + "," + BigDecimal.valueOf(centsOf(line), 2) + TEXT);
            }
        }
    }

    /** Equal totals must stand in the order of their first lines, so no key can come twice. */
    private static void check(long keys, Path file) throws IOException {
        long gather = BigInteger.valueOf(SCATTER).modInverse(BigInteger.valueOf(keys)).longValue();
        long rows = 0;
        long previousCents = Long.MAX_VALUE;
        long previousLine = -1;
        try (BufferedReader in = Files.newBufferedReader(file)) {
            require("Account,Total,Lines".equals(in.readLine()), "the header");
            for (String row = in.readLine(); row != null; row = in.readLine(), rows++) {
                long key = Long.parseLong(row, 4, 14, 10) - 1_000_000_000;
                long line = key * gather % keys;
                boolean twice = line + keys < linesFor(keys);
                long cents = centsOf(line) + (twice ? centsOf(line + keys) : 0);
                require(key < keys && row.substring(14).equals("," + BigDecimal.valueOf(cents, 2) + (twice ? ",2" : ",1")), row);
                require(cents < previousCents || (cents == previousCents && line > previousLine), row);
                previousCents = cents;
                previousLine = line;
            }
        }
        require(rows == keys, "the number of rows");
        System.out.println("All " + rows + " rows have the right total and the right place.");
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError("wrong: " + what);
        }
    }
}
