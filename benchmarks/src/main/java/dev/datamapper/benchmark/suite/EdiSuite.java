package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.contender.FileJob;
import dev.datamapper.benchmark.contender.SmooksEdi;
import dev.datamapper.benchmark.feed.FileContent;
import dev.datamapper.benchmark.feed.Members;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.JvmFork;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import io.xlate.edi.stream.EDIInputFactory;
import io.xlate.edi.stream.EDIStreamEvent;
import io.xlate.edi.stream.EDIStreamReader;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The suite {@code edi}: an 834 far larger than the heap is written and read, beside a bare StAEDI loop, and a small one beside Smooks. */
public final class EdiSuite {
    private static final int MEMBERS = 8_100_000;
    private static final int MEMBERS_FOR_SMOOKS = 8_100;
    private static final TimeBox WARMED = new TimeBox(3, 3, 1);

    private record Mapped(String uri, File input, File output) implements ForkedTrial<Measurement> {
        @Override
        public Measurement run() throws Exception {
            FileJob job = route(uri);
            return TimeBox.once(List.of(() -> job.map(input, output)));
        }
    }

    private enum Reader {
        OURS,
        BARE_STAEDI,
        SMOOKS
    }

    private record Warmed(Reader reader, File input, File output, TimeBox box) implements ForkedTrial<Measurement> {
        @Override
        public Measurement run() throws Exception {
            FileJob job = switch (reader) {
                case OURS -> route(uriOf("read-834"));
                case BARE_STAEDI -> (in, out) -> new BareLoop(in).readEvents();
                case SMOOKS -> new SmooksEdi();
            };
            return box.measure(() -> job.map(input, output));
        }
    }

    /** With StAEDI's defaults, under which it checks the envelopes too. It takes no text and writes nothing. */
    private record BareLoop(File input) implements ForkedTrial<Measurement> {
        @Override
        public Measurement run() throws Exception {
            return TimeBox.once(List.of(this::readEvents));
        }

        private void readEvents() throws Exception {
            try (InputStream bytes = Files.newInputStream(input.toPath());
                    EDIStreamReader events = EDIInputFactory.newFactory().createEDIStreamReader(bytes)) {
                while (events.hasNext()) {
                    EDIStreamEvent event = events.next();
                    if (event.isError()) {
                        throw new IllegalStateException(events.getErrorType() + " " + events.getLocation());
                    }
                }
            }
        }
    }

    private final SuiteContext bench;

    public EdiSuite(SuiteContext bench) {
        this.bench = bench;
    }

    private static FileJob route(String uri) throws Exception {
        return CamelRoute.fileToFile(
                CamelRoute.startContext(Runtime.getRuntime().availableProcessors()), route -> route.to(uri));
    }

    private static String uriOf(String name) {
        return CamelRoute.mapperUri(Path.of("memory", name + ".yaml"));
    }

    public void run() throws Exception {
        if (Stream.of("write-834", "read-834", "bare-staedi").anyMatch(bench.options::wants)) {
            inSmallHeap();
        }
        if (bench.options.wants("smooks")) {
            besideSmooks();
        }
    }

    private void besideSmooks() throws Exception {
        MarkdownTable.table(
                "EDI beside Smooks",
                "Each reader is warmed in a JVM of its own. Ours maps to CSV, and Smooks writes its XML.",
                "Reader",
                "The 834",
                "Time",
                "Throughput");
        Members members = scaled(MEMBERS_FOR_SMOOKS);
        try (ScratchFolder scratch = new ScratchFolder()) {
            File interchange = ((FileContent) members::write834).saveAs(scratch.file("members.edi"));
            double bytes = (double) interchange.length();
            for (Reader reader : Reader.values()) {
                String name = reader.name().toLowerCase(Locale.ROOT).replace('_', '-');
                Path output = scratch.file(name);
                Optional<Measurement> took = bench.fork(
                        "edi-small-" + name,
                        new Warmed(reader, interchange, output.toFile(), WARMED.times(bench.options.time)),
                        JvmFork.TOUCHED_HEAP);
                if (took.isEmpty()) {
                    continue;
                }
                if (reader != Reader.BARE_STAEDI && !Files.readString(output).contains("E" + (members.count() - 1))) {
                    bench.fail("edi-small-" + name, "the output lacks the last member");
                }
                MarkdownTable.row(
                        name,
                        MarkdownTable.megabytes(bytes),
                        MarkdownTable.time(took.get().seconds()),
                        MarkdownTable.throughput(bytes, took.get()));
            }
        }
    }

    private Members scaled(int count) {
        return new Members(Math.max(10, (int) Math.round(count * bench.options.scale)));
    }

    private void inSmallHeap() throws Exception {
        MarkdownTable.table(
                "EDI",
                "One pass in a fresh JVM with `-Xmx64m`, file to file. Our output is checked byte for byte.",
                "Case",
                "The 834",
                "Wall time",
                "Throughput",
                "CPU time",
                "Peak memory");
        Members members = scaled(MEMBERS);
        try (ScratchFolder scratch = new ScratchFolder()) {
            File table = ((FileContent) members::writeCsv).saveAs(scratch.file("members.csv"));
            File interchange = ((FileContent) members::write834).saveAs(scratch.file("members.edi"));
            File output = scratch.file("output").toFile();
            double bytes = (double) interchange.length();
            map("write-834", table, output, interchange, bytes);
            map("read-834", interchange, output, table, bytes);
            measure("bare-staedi", new BareLoop(interchange), bytes);
        }
    }

    private void map(String name, File input, File output, File expected, double bytes) throws Exception {
        if (measure(name, new Mapped(uriOf(name), input, output), bytes)) {
            long mismatch = Files.mismatch(expected.toPath(), output.toPath());
            if (mismatch >= 0) {
                bench.fail("edi-" + name, "the output is wrong from byte " + mismatch);
            }
            Files.delete(output.toPath());
        }
    }

    private boolean measure(String name, ForkedTrial<Measurement> trial, double bytes) throws Exception {
        Optional<Measurement> result =
                bench.options.wants(name) ? bench.fork("edi-" + name, trial, List.of("-Xmx64m")) : Optional.empty();
        result.ifPresent(took -> MarkdownTable.row(
                name,
                MarkdownTable.megabytes(bytes),
                MarkdownTable.time(took.seconds()),
                MarkdownTable.throughput(bytes, took),
                MarkdownTable.time(took.cpuSeconds()),
                MarkdownTable.megabytes((double) took.peakBytes())));
        return result.isPresent();
    }
}
