package dev.datamapper.format.edi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.conversion.Json;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.problem.SourceException;
import dev.datamapper.scaffold.Scaffold;
import dev.datamapper.value.Struct;
import io.xlate.edi.stream.EDIInputFactory;
import io.xlate.edi.stream.EDIStreamException;
import io.xlate.edi.stream.EDIStreamReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdiPropertiesTest {
    private static final String TO_SEGMENTS = """
            source: {allowEmpty: true}
            steps:
              - map:
                  Line: {fields: {LIN01: Id, LIN03_2: Text}}
                  Notes:
                    each: Notes
                    fields: {FTX01: {value: AAI}, FTX04: $this}
            target:
            """;

    private static final String X12 = """
              format: x12
              envelope: {ISA06: {value: ACME}, ISA08: {value: SHOP}, ISA13: {value: 7}, GS01: {value: PO}, GS08: {value: '%s'}, ST01: {value: 850}}
            """;

    private static final String EDIFACT = """
              format: edifact
              envelope: {UNB01: {value: %s}, UNB01_2: {value: %d}, UNB02: {value: ACME}, UNB03: {value: SHOP}, UNB05: {value: 7},
                UNH02: {value: ORDERS}, UNH02_2: {value: D}, UNH02_3: {value: 96A}%s}
            """;

    private static final String FROM_SEGMENTS = """
            source:
              structure: [{Line: [LIN, FTX]}]
              records: Line
            steps:
              - map:
                  Id: LIN.LIN01
                  Text: LIN.LIN03_2
                  Notes: {each: FTX, from: FTX04}
            """;

    private final Mapping reading = Mappings.load(FROM_SEGMENTS);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatIsWrittenReadsBackAndHasSoundEnvelopes(boolean isX12) throws Exception {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            boolean latin = !isX12 && random.nextBoolean();
            String target = isX12
                    ? X12.formatted(pick(random, "004010", "005010X220A1"))
                    : EDIFACT.formatted(
                            latin ? "UNOC" : "UNOY", latin ? 3 : 4, pick(random, "", ", UNG05: {value: 3}"));
            target += pick(random, "", "  newline: crlf\n")
                    + pick(random, "", "  transactionPerRecord: true\n")
                    + pick(
                            random,
                            "",
                            "  elementSeparator: '|'\n  componentSeparator: '>'\n  segmentTerminator: '!'\n");
            String alphabet = "AZaz09 .,-\"é" + (latin ? "" : "Ł€") + (isX12 ? "" : "+:'?*|>!");
            String records = records(random, alphabet, random.nextInt(1, 9));

            byte[] written = write(target, records);

            assertThat(Mappings.run(reading, new Request(Input.of(written))))
                    .as("seed %d", seed)
                    .isEqualTo(records);
            assertThat(faultsThatStaediFinds(written, latin ? "ISO-8859-1" : "UTF-8"))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"true, ''", "true, '  newline: crlf'", "false, ''", "false, '  una: true'"})
    void aFileCutAtAnyByteIsRefused(boolean isX12, String option) throws IOException {
        String target = (isX12 ? X12.formatted("005010") : EDIFACT.formatted("UNOY", 4, "")) + option;
        byte[] whole = write(target, records(new Random(1), "ABé€", 3));
        Mapping withoutOptions = Mappings.load("steps: []");
        int length = option.contains("crlf") ? whole.length - 2 : whole.length;

        for (int end = 0; end < length; end++) {
            Input cut = Input.of(Arrays.copyOf(whole, end));
            for (Mapping mapping : List.of(reading, withoutOptions)) {
                assertThatThrownBy(() -> Mappings.run(mapping, new Request(cut)), "cut at %d", end)
                        .isInstanceOf(SourceException.class)
                        .hasMessageMatching(
                                end > 0
                                        ? "(?s)segment \\d+.*cut short.*|the bytes are not valid.*"
                                        : "(?s).*the input is empty.*");
            }
        }
    }

    @Test
    void eachRecordOfALongInputHasItsOwnEnvelopes() {
        StringBuilder input = new StringBuilder();
        StringBuilder expected = new StringBuilder("Line,File");
        for (int file = 1; file <= 300; file++) {
            input.append("UNB+UNOA:3+A+B+260301:0830+").append(file).append('\'');
            for (int message = 0; message < file % 4; message++) {
                input.append("UNH+1+ORDERS:D:96A:UN'LIN+").append(file).append("'UNT+3+1'");
                expected.append("\r\n").append(file).append(',').append(file);
            }
            input.append("UNZ+").append(file % 4).append('+').append(file).append('\'');
        }

        assertThat(Mappings.run("""
                        source: {format: edifact}
                        steps: [{map: {Line: LIN.LIN01, File: $parent.$parent.UNZ.UNZ02}}]
                        target: {format: csv}
                        """, input.toString())).isEqualTo(expected.toString());
    }

    @Test
    void otherTransactionsAreCounted() {
        Input input = Input.of(Path.of("src/test/resources/cases/edi/a-transaction-has-its-group-as-parent/input.edi"));

        try (Result result = Mappings.load("source: {set: 850}").run(new Request(input))) {
            assertThat(result.report().rowsLeftOut()).isEqualTo(Map.of(LeftOut.TRANSACTION, 2L));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "834-to-csv | - Coverage: [HD, DTP]",
                "856-levels | - Item:",
                "a-transaction-has-its-group-as-parent | set: \"850\"",
                "edifact-released-characters | - Line: [LIN, IMD, QTY]"
            })
    void aScaffoldDraftsAStructureThatRuns(String folder, String line) throws IOException {
        Path sample = Path.of("src/test/resources/cases/edi", folder, "input.edi");

        String draft = Scaffold.of(sample);

        assertThat(draft).contains(line);
        assertThat(Mappings.run(Mappings.load(draft), new Request(Input.of(sample))))
                .containsPattern("\"(SE|UNT)01\"");
    }

    @Test
    void aScaffoldRunsOnAnyOrderOfSegments(@TempDir Path folder) throws IOException {
        List<String> tags = List.of("BGM", "DTM", "RFF", "NAD", "CTA", "LIN", "QTY", "ALC", "MOA", "UNS");
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            int count = random.nextInt(1, 30);
            String segments = IntStream.range(0, count)
                    .mapToObj(i -> tags.get(random.nextInt(tags.size())) + "+V" + i + "'")
                    .collect(Collectors.joining());
            Path sample = Files.writeString(
                    folder.resolve("sample.edi"),
                    "UNB+UNOA:3+A+B+260301:0830+7'UNH+1+ORDERS:D:96A:UN'" + segments + "UNT+" + (count + 2)
                            + "+1'UNZ+1+7'");

            String mapped = Mappings.run(Mappings.load(Scaffold.of(sample)), new Request(Input.of(sample)));

            assertThat(mapped)
                    .as("seed %d", seed)
                    .contains(IntStream.range(0, count)
                            .mapToObj(i -> "\"V" + i + "\"")
                            .toList());
        }
    }

    private static String records(Random random, String alphabet, int count) {
        List<Struct> records = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Map<String, @Nullable Object> record = new LinkedHashMap<>();
            record.put("Id", "L" + i);
            record.put("Text", random.nextBoolean() ? null : text(random, alphabet));
            record.put(
                    "Notes",
                    Stream.generate(() -> text(random, alphabet))
                            .limit(random.nextInt(4))
                            .toList());
            records.add(Struct.of(record));
        }
        return Json.write(records);
    }

    private static String text(Random random, String alphabet) {
        return random.ints(random.nextInt(1, 12), 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private static String pick(Random random, String one, String other) {
        return random.nextBoolean() ? one : other;
    }

    private static byte[] write(String target, String records) throws IOException {
        try (Result result = Mappings.load(TO_SEGMENTS + target).run(new Request(Input.of(records)))) {
            return result.bytes().toByteArray();
        }
    }

    private static List<String> faultsThatStaediFinds(byte[] written, String encoding)
            throws IOException, EDIStreamException {
        List<String> faults = new ArrayList<>();
        try (EDIStreamReader events =
                EDIInputFactory.newFactory().createEDIStreamReader(new ByteArrayInputStream(written), encoding)) {
            while (events.hasNext()) {
                if (events.next().isError()) {
                    faults.add(events.getErrorType() + " " + events.getLocation());
                }
            }
        }
        return faults;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISA\n", "UN\r\n", "Id", "UNIT", "ISA,Name"})
    void aHeaderThatStartsLikeAnInterchangeIsAQuietDay(String table) {
        assertThat(Mappings.run("steps: []", table)).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\r\n", "\uFEFF"})
    void anEmptyInputIsAQuietDayWhereThatIsAllowed(String empty) {
        Mapping mapping = Mappings.load("source: {set: 850, allowEmpty: true}");
        assertThat(Mappings.run(mapping, new Request(Input.of(empty.getBytes(StandardCharsets.UTF_8)))))
                .isEqualTo("[]");
    }
}
