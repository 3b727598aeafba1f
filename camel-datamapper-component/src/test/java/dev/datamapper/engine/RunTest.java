package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.RecordException;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.OpenFiles;
import dev.datamapper.tooling.PreviewRun;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    private static final String NUMBERS = "steps: [{map: {V: {from: V, type: integer}}}]";

    @TempDir
    Path spill;

    private static String rows(int count, IntPredicate bad) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(row -> bad.test(row) ? "x" : "" + row)
                .collect(Collectors.joining("\n", "V\n", "\n"));
    }

    private static Report report(String yaml, Request request) {
        try (Result result = Mappings.load(yaml).run(request)) {
            return result.report();
        }
    }

    @Test
    void reportsWhatBecameOfTheRecordsAndWhichPathsNoneHad() {
        Report report = report("""
                steps:
                  - flatten: Lines
                  - name: big
                    filter: Lines.Qty > 1
                  - group: {Id: Id, Notes: count(Lines.Nte), Gift: first(Gifts.Name)}
                """, new Request(Input.of("""
                [{"Id": 1, "Gifts": [], "Lines": [{"Qty": 1}, {"Qty": 2}, {"Qty": 3}]}, {"Id": 2, "Lines": []}]""")));

        assertThat(report).hasToString("""
                source: 2 read
                1 flatten: 2 in, 3 out, 2 added, 1 filtered
                big: 3 in, 2 out, 1 filtered
                3 group: 2 in, 1 out, 1 merged
                target: 1 written
                no record had: Lines.Nte""");
    }

    @Test
    void failsPastTenRejectsAndTenPercent() {
        Function<String, Request> request = input -> new Request(Input.of(input)).rejects(RejectLimit.DEFAULT);

        assertThat(report(NUMBERS, request.apply(rows(10, row -> true))).recordsRejected())
                .isEqualTo(10);
        assertThat(report(NUMBERS, request.apply(rows(110, row -> row <= 11))).recordsRejected())
                .isEqualTo(11);
        assertThatThrownBy(() -> report(NUMBERS, request.apply(rows(109, row -> row <= 11))))
                .hasMessageStartingWith(
                        "11 of 109 records were rejected, more than maxRejects allows (10 records and 10%). The first: mapping.yaml:1");
        assertThatThrownBy(() ->
                        report(NUMBERS, request.apply(rows(9, row -> row == 5)).rejects(RejectLimit.parse("0"))))
                .hasMessageContaining("(0)");
    }

    @Test
    void anEarlierRecordErrorWinsOverALaterFaultOfTheReader() {
        String input = rows(9_000, row -> row == 8_990) + "\"never closed";

        assertThatThrownBy(() -> Mappings.run(NUMBERS, input))
                .isInstanceOf(RecordException.class)
                .hasMessageEndingWith("(record 8990, line 8991)");
    }

    @Test
    void readsAStreamOrIteratorOnceEvenWhenTheDocumentComesFirst() {
        Mapping mapping = Mappings.load("steps: [{map: {Share: V / sum($document.V)}}]");
        String expected = "[{\"Share\":0.25},{\"Share\":0.75}]";
        Stream<Input> inputs = Stream.of(
                Input.of(new ByteArrayInputStream("V\n1\n3\n".getBytes(StandardCharsets.UTF_8))),
                Input.of(new Input.Text(
                        List.<Reader>of(new StringReader(" [{\"V\": 1}, {\"V\": 3}]"))
                                .iterator()::next,
                        false)),
                Input.ofObjects(List.of(Map.of("V", 1), Map.of("V", 3)).iterator()),
                Input.ofObjects(
                        List.of(List.of("V"), List.of("1"), List.of("3")).iterator()));

        assertThat(inputs.map(input -> Mappings.run(mapping, new Request(input))))
                .containsOnly(expected);
    }

    @Test
    void givesHeadersUnderTheirDottedNames() {
        Mapping mapping = Mappings.load(
                "source: {records: Data}\nheaders: {next: $document.Next, kafka.KEY: first(Id), count: count()}");

        try (Result result = mapping.run(new Request(Input.of("{\"Data\": [{\"Id\": \"a\"}], \"Next\": 2}")))) {
            assertThat(result.headers()).isEqualTo(Map.of("next", 2L, "kafka.KEY", "a", "count", 1L));
        }
    }

    @Test
    void aPreviewStopsEarlyAndSaysSo() {
        PreviewRun preview = new PreviewRun((step, record) -> {}).maxRecords(20);
        try (Result result = preview.run(Mappings.load(NUMBERS), new Request(Input.of(rows(50, row -> row == 50))))) {
            assertThat(result.report().recordsOut()).isEqualTo(20);
            assertThat(preview.stoppedEarly()).isTrue();
        }
    }

    @Test
    void aFailingRecordOrAnInterruptLeavesNoFileOrHandle() throws IOException {
        LoadOptions tiny = new LoadOptions().memoryBudget(new MemoryBudget(1)).spillDirectory(spill);
        Mapping mapping = Mapping.load(Mappings.file("steps: [{group: {V: V}}, {sort: V}, {map: {V: V + 1}}]"), tiny);
        Thread caller = Thread.currentThread();
        PreviewRun interrupted = new PreviewRun((step, record) -> {
            if (record.json().contains("5000")) {
                caller.interrupt();
            }
        });

        assertThatThrownBy(() -> mapping.run(new Request(Input.of(rows(5_000, row -> row == 7)))))
                .hasMessageContaining("'x' is not a number (record 7");
        try {
            assertThatThrownBy(() -> interrupted.run(mapping, new Request(Input.of(rows(20_000, row -> false)))))
                    .isInstanceOf(DataMapperException.class)
                    .hasMessageContaining("interrupted");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(spill).isEmptyDirectory();
        assertThat(OpenFiles.under(spill)).isZero();
    }
}
