package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.contender.FileJob;
import dev.datamapper.benchmark.contender.OutputAgreement;
import dev.datamapper.benchmark.contender.StreamingContenders;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.feed.FeedKind;
import dev.datamapper.benchmark.feed.FileContent;
import dev.datamapper.benchmark.feed.Ledger;
import dev.datamapper.benchmark.feed.Staff;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The suite {@code memory}: inputs far larger than the heap, file to file, each result checked byte for byte. */
public final class MemorySuite {
    private static final Path FOLDER = Path.of("memory");
    private static final List<Path> TOTALS = List.of(FOLDER.resolve("totals.yaml"));

    private interface Expectation {
        FileContent of(ScratchFolder scratch, File input) throws Exception;
    }

    private record Run(FileContent input, Expectation expected) {}

    private record AllAtOnce(List<String> uris, List<File> inputs, int threads) implements ForkedTrial<Measurement> {
        static File output(File input) {
            return new File(input + ".actual");
        }

        @Override
        public Measurement run() throws Exception {
            FileJob job = CamelRoute.fileToFile(
                    CamelRoute.startContext(threads), route -> route.to(uris.toArray(String[]::new)));
            return TimeBox.once(inputs.stream()
                    .<TimeBox.Operation>map(input -> () -> job.map(input, output(input)))
                    .toList());
        }
    }

    private final SuiteContext bench;

    public MemorySuite(SuiteContext bench) {
        this.bench = bench;
    }

    public void run() throws Exception {
        MarkdownTable.table(
                "Bounded memory",
                "One pass in a fresh JVM, file to file. Peak memory is that of the whole process.",
                "Case",
                "Input",
                "Heap",
                "Wall time",
                "Throughput",
                "CPU time",
                "Peak memory",
                "Output");
        gigabyte(Workload.FLATTEN, 920_000);
        gigabyte(Workload.XML, 620_000);
        gigabyte(Workload.CSV, 12_200_000);

        Optional<Measurement> tenth = measure("group-sort-tenth", 128, TOTALS, List.of(ledger(scaled(1_000_000))));
        Optional<Measurement> whole = measure("group-sort", 128, TOTALS, List.of(ledger(scaled(10_000_000))));
        measureJoins("-tenth", new Staff(scaled(100_000)));
        measureJoins("", new Staff(scaled(1_000_000)));
        // Of different sizes, so that a mix-up of runs would show.
        List<Run> eight = IntStream.range(0, 8)
                .mapToObj(run -> ledger(scaled(500_000) + run))
                .toList();
        measure("eight-at-once", 128, TOTALS, eight);

        List<Path> window = List.of(FOLDER.resolve("window.yaml"));
        measure("window-tenth", 128, window, List.of(ledger(scaled(500_000))));
        measure("window", 128, window, List.of(ledger(scaled(5_000_000))));

        List<Path> changes = List.of(FOLDER.resolve("changes.yaml"));
        measure("changes-tenth", 128, changes, List.of(changedLedger(scaled(500_000))));
        measure("changes", 128, changes, List.of(changedLedger(scaled(5_000_000))));

        Path fromXlsx = FOLDER.resolve("from-xlsx.yaml");
        measure("fixed", 128, List.of(FOLDER.resolve("from-fixed.yaml")), orders(FeedKind.ORDERS_FIXED, 5_000_000));
        measure("xlsx-in", 128, List.of(fromXlsx), orders(FeedKind.ORDERS_XLSX, 500_000));
        measure(
                "xlsx-out-and-in",
                128,
                List.of(FOLDER.resolve("to-xlsx.yaml"), fromXlsx),
                orders(FeedKind.ORDERS_CSV, 500_000));

        if (tenth.isPresent() && whole.isPresent()) {
            System.out.println("\nGrouping and sorting ten times the keys took "
                    + MarkdownTable.number(whole.get().seconds() / tenth.get().seconds()) + " times as long.");
        }
    }

    private void gigabyte(Workload workload, int records) throws Exception {
        List<Run> run = List.of(new Run(
                workload.feed().content(scaled(records), 1),
                (scratch, input) -> StreamingContenders.result(workload, input)));
        measure(workload.label(), 64, List.of(workload.mapping()), run);
        measure(workload.label() + "-16-threads", 64, 16, List.of(workload.mapping()), run);
    }

    private void measureJoins(String size, Staff staff) throws Exception {
        measure(
                "join" + size,
                128,
                List.of(FOLDER.resolve("join.yaml")),
                List.of(new Run(staff::writePeople, (scratch, input) -> staff::writePayOfBosses)));
        measure(
                "join-many" + size,
                128,
                List.of(FOLDER.resolve("join-many.yaml")),
                List.of(new Run(staff::writePeople, (scratch, input) -> staff::writePayOfReports)));
    }

    private int scaled(int records) {
        return Math.max(10, (int) Math.round(records * bench.options.scale));
    }

    private static Run ledger(int accounts) {
        Ledger ledger = new Ledger(accounts);
        return new Run(ledger::writePostings, (scratch, input) -> ledger::writeTotals);
    }

    /** Each side of the comparison leaves out another posting of each hundred. */
    private static Run changedLedger(int accounts) {
        int postings = 2 * accounts;
        String counts = "Added,Changed,Removed\r\n" + postings / 100 + ",0," + (postings + 99) / 100 + "\r\n";
        return new Run(
                new Ledger(accounts)::writePostings,
                (scratch, input) -> out -> out.write(counts.getBytes(StandardCharsets.UTF_8)));
    }

    /** Must give what the workload {@code csv} gives for the same rows. */
    private List<Run> orders(FeedKind feed, int rows) {
        FileContent asCsv = FeedKind.ORDERS_CSV.content(scaled(rows), 1);
        return List.of(new Run(
                feed.content(scaled(rows), 1),
                (scratch, input) ->
                        StreamingContenders.result(Workload.CSV, asCsv.saveAs(scratch.file("orders.csv")))));
    }

    private Optional<Measurement> measure(String name, int heapMegabytes, List<Path> mappings, List<Run> runs)
            throws Exception {
        return measure(name, heapMegabytes, Runtime.getRuntime().availableProcessors(), mappings, runs);
    }

    private Optional<Measurement> measure(
            String name, int heapMegabytes, int threads, List<Path> mappings, List<Run> runs) throws Exception {
        if (!bench.options.wants(name)) {
            return Optional.empty();
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<File> inputs = new ArrayList<>();
            for (Run run : runs) {
                inputs.add(run.input.saveAs(scratch.file("input" + inputs.size())));
            }
            String heap = "-Xmx" + heapMegabytes + "m";
            AllAtOnce trial =
                    new AllAtOnce(mappings.stream().map(CamelRoute::mapperUri).toList(), inputs, threads);
            Optional<Measurement> result = bench.fork("memory-" + name, trial, List.of(heap));
            if (result.isEmpty() || !isExact(name, scratch, runs, inputs)) {
                MarkdownTable.row(name, "", "`" + heap + "`", "", "", "", "", "**failed**");
                return Optional.empty();
            }
            double bytes = inputs.stream().mapToDouble(File::length).sum();
            MarkdownTable.row(
                    name,
                    MarkdownTable.megabytes(bytes),
                    "`" + heap + "`",
                    MarkdownTable.time(result.get().seconds()),
                    MarkdownTable.throughput(bytes, result.get()),
                    MarkdownTable.time(result.get().cpuSeconds()),
                    MarkdownTable.megabytes((double) result.get().peakBytes()),
                    OutputAgreement.EXACT.description());
            return result;
        }
    }

    private boolean isExact(String name, ScratchFolder scratch, List<Run> runs, List<File> inputs) throws Exception {
        for (int index = 0; index < runs.size(); index++) {
            File input = inputs.get(index);
            File expected = runs.get(index).expected.of(scratch, input).saveAs(scratch.file("expected"));
            long mismatch =
                    Files.mismatch(expected.toPath(), AllAtOnce.output(input).toPath());
            if (mismatch >= 0) {
                bench.fail("memory-" + name, "the output is wrong from byte " + mismatch);
                return false;
            }
        }
        return true;
    }
}
