package dev.datamapper.benchmark.feed;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;

/** Two postings for each account, far apart and in no order. The totals are known without holding them. */
public record Ledger(int accounts) {
    /** A prime, so that its multiples visit every account once. */
    private static final long STRIDE = Integer.MAX_VALUE;

    public void writePostings(OutputStream out) throws IOException {
        CsvTables.csv(out, List.of("Account", "Date", "Memo", "Amount"), 2 * accounts, row -> {
            int account = (int) (row * STRIDE % accounts);
            return List.of(
                    name(account),
                    SeededValues.YEAR_START.plusDays(row % 365).toString(),
                    "Invoice no. " + SeededValues.digits(row, 9),
                    amount(account, row / accounts).toString());
        });
    }

    /** In the order of the accounts' names. */
    public void writeTotals(OutputStream out) throws IOException {
        CsvTables.csv(
                out,
                List.of("Account", "Postings", "Total"),
                accounts,
                account -> List.of(
                        name(account),
                        "2",
                        amount(account, 0).add(amount(account, 1)).toString()));
    }

    private static String name(int account) {
        return "A" + SeededValues.digits(account, 8);
    }

    private static BigDecimal amount(int account, int posting) {
        return BigDecimal.valueOf((account * 7919L + posting * 104_729L) % 500_000, 2);
    }
}
