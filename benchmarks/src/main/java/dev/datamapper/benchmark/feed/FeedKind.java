package dev.datamapper.benchmark.feed;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The kinds of input, each with the number of records that make about 2 KB and about 50 MB. */
public enum FeedKind {
    EMPLOYEES_JSON(2, 46_000),
    EMPLOYEES_XML(1, 31_000),
    EMPLOYEES_JSONL(2, 46_000),
    PRETTY_JSON(1, 31_000),
    SHUFFLED_JSON(2, 57_000),
    NON_ASCII_JSON(2, 42_000),
    DEEP_JSON(1, 30_000),
    BATCHED_JSON(2, 46_000),
    ORDERS_CSV(24, 610_000),
    UNTIDY_CSV(24, 590_000),
    ORDERS_FIXED(20, 500_000),
    ORDERS_LAYOUTS(20, 500_000),
    /** Sized as the same rows in CSV are; the file is compressed. */
    ORDERS_XLSX(24, 610_000),
    WIDE_CSV(1, 33_000),
    ACCOUNTS_CSV(90, 2_200_000);

    private static final Path CACHE = Path.of("target", "inputs");
    private static final int SMALL_MESSAGES = 16;

    private final int smallRecords;
    private final int largeRecords;

    FeedKind(int smallRecords, int largeRecords) {
        this.smallRecords = smallRecords;
        this.largeRecords = largeRecords;
    }

    /** By a name such as {@code orders-csv}. */
    public static FeedKind named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Different messages of about 2 KB. */
    public List<File> small() throws Exception {
        List<File> files = new ArrayList<>();
        for (int seed = 1; seed <= SMALL_MESSAGES; seed++) {
            files.add(cached(smallRecords, seed));
        }
        return files;
    }

    /** One file of about 50 MB times the scale. */
    public File large(double scale) throws Exception {
        return cached(Math.max(smallRecords, (int) Math.round(largeRecords * scale)), 1);
    }

    public File cached(int records, int seed) throws Exception {
        String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
        Path file = Files.createDirectories(CACHE).resolve(name + "-" + records + "-" + seed);
        if (!Files.exists(file)) {
            Path partial = Files.createTempFile(CACHE, name, ".partial");
            Files.move(content(records, seed).saveAs(partial).toPath(), file);
        }
        return file.toFile();
    }

    public FileContent content(int records, int seed) {
        return out -> {
            SeededValues dice = new SeededValues(seed);
            switch (this) {
                case EMPLOYEES_JSON -> Employees.json(out, records, dice);
                case EMPLOYEES_XML -> Employees.xml(out, records, dice);
                case EMPLOYEES_JSONL -> Employees.jsonLines(out, records, dice);
                case PRETTY_JSON -> Employees.prettyJson(out, records, dice);
                case SHUFFLED_JSON -> Employees.shuffledJson(out, records, dice);
                case NON_ASCII_JSON -> Employees.nonAsciiJson(out, records, dice);
                case DEEP_JSON -> Employees.deepJson(out, records, dice);
                case BATCHED_JSON -> Employees.batchedJson(out, records, dice);
                case ORDERS_CSV -> Orders.csv(out, records, dice);
                case UNTIDY_CSV -> Orders.untidyCsv(out, records, dice);
                case ORDERS_FIXED -> Orders.fixed(out, records, dice);
                case ORDERS_LAYOUTS -> Orders.layouts(out, records, dice);
                case ORDERS_XLSX -> Orders.xlsx(out, records, dice);
                case WIDE_CSV -> CsvTables.wide(out, records, dice);
                case ACCOUNTS_CSV -> CsvTables.accounts(out, records, dice);
            }
        };
    }
}
