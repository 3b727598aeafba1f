package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.contender.FileJob;
import dev.datamapper.benchmark.feed.FileContent;
import dev.datamapper.benchmark.feed.Members;
import dev.datamapper.benchmark.measure.ForkedTrial;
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
import java.util.Optional;

/** The suite {@code edi}: an 834 far larger than the heap is written and read, beside a bare StAEDI loop. */
public final class EdiSuite {
    private static final int MEMBERS = 8_100_000;

    private record Mapped(String uri, File input, File output) implements ForkedTrial<Measurement> {
        @Override
        public Measurement run() throws Exception {
            FileJob job = CamelRoute.fileToFile(
                    CamelRoute.startContext(Runtime.getRuntime().availableProcessors()), route -> route.to(uri));
            return TimeBox.once(List.of(() -> job.map(input, output)));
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

    public void run() throws Exception {
        MarkdownTable.table(
                "EDI",
                "One pass in a fresh JVM with `-Xmx64m`, file to file. Our output is checked byte for byte.",
                "Case",
                "The 834",
                "Wall time",
                "Throughput",
                "CPU time",
                "Peak memory");
        Members members = new Members(Math.max(10, (int) Math.round(MEMBERS * bench.options.scale)));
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
        String uri = CamelRoute.mapperUri(Path.of("memory", name + ".yaml"));
        if (measure(name, new Mapped(uri, input, output), bytes)) {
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
