package dev.datamapper.format.json;

import static dev.datamapper.format.Documents.bytes;
import static dev.datamapper.format.Documents.read;
import static dev.datamapper.format.Documents.select;
import static dev.datamapper.format.Documents.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Documents;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.object.JavaObjectReader;
import dev.datamapper.format.xml.XmlFormatReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.PathName;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFormatReaderTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final FormatReader reader = new JsonFormatReader(ReadOptions.of(null), Limits.DEFAULT);
    private final FormatReader lines = new JsonLinesFormatReader(ReadOptions.of(null), Documents.limits(5, 5000, 10));
    private final Documents.Sink sink = new Documents.Sink();

    private static Input json(String singleQuoted) {
        return bytes(singleQuoted.replace('\'', '"'));
    }

    @Test
    void keepsEveryDigitAndReadsTheTextsThatMeanNull() {
        assertThat(show(read(reader, json("[1.50, 12345678901234567890.123456789, 1e3, -2E-2, 'N/A', true]"))))
                .isEqualTo("[1.50,12345678901234567890.123456789,1000,-0.02,null,true]");
    }

    @Test
    void streamsTheElementsWithTheirLines() {
        SelectionBuilder top = select(new SelectionBuilder(), "Total");
        select(top.through(PathName.of("data")).streaming(0), "id");

        Object document = read(
                reader, json("{'Data': [\n{'x': [1], 'id': 1},\n{'ID': 2}, null],\n'Total': 3}"), top.build(), sink);

        assertThat(sink.seen).containsExactly("2:{'id':1}", "3:{'id':2}", "3:null");
        assertThat(show(document)).isEqualTo("{'Total':3,'data':[]}");
    }

    @Test
    void skipsUnreadValuesWhateverTheFirstOneLookedLike() {
        String wide =
                IntStream.range(0, 150).mapToObj(n -> "'n" + n + "': {}").collect(Collectors.joining(",", "{", "}"));
        List<String> unread = List.of(
                "{'a': 1, 'b': {'id': 9, 'c': [{'d': 1}]}}",
                "{'b': [], 'a': {'id': 9}}",
                "{'a': 1}",
                "{'a': 1, 'b': 2, 'id': 9}",
                "{}",
                "[{'a': [[{'id': 9}]]}, 5, [{}], {'ab': 1}]",
                "{'\\ud800': {'id': 9}, 'a': 1}",
                "{'a':".repeat(12) + "{'id': 9}" + "}".repeat(12),
                wide);
        for (String first : unread) {
            for (String second : unread) {
                String text = "[{'x': " + first + ", 'id': 1}, {'x': " + second + ", 'id': 2}]";
                Documents.Sink records = new Documents.Sink();
                read(
                        reader,
                        json(text),
                        select(new SelectionBuilder().streaming(0), "id").build(),
                        records);
                assertThat(records.seen).as(text).containsExactly("1:{'id':1}", "1:{'id':2}");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"{'a': 1, 'b'", "{'a': 1", "[{'a': 1}", "{'a': 1,}", "{'a' 1}", "{'a': 1]"})
    void refusesAnUnreadValueThatIsBrokenAfterNamesThatItExpects(String broken) {
        Selection ids = select(new SelectionBuilder().streaming(0), "id").build();

        assertThatThrownBy(() -> read(reader, json("[{'x': {'a': 1, 'b': 2}},\n{'x': " + broken), ids, sink))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("line 2");
    }

    @Test
    void streamsASingleValueAsOneElementAndANullAsNone() {
        SelectionBuilder top = new SelectionBuilder().streaming(0);
        top.through(PathName.of("a")).streaming(1).whole();

        read(reader, json("[[{'a': 5}], {'a': null}, {'a': [[6]]}]"), top.build(), sink);

        assertThat(sink.seen).containsExactly("1:5", "1:{'a':[]}", "1:{'a':null}", "1:[6]", "1:{'a':[]}");
    }

    @Test
    void letsTheSinksExceptionsThrough() {
        ValueException refusal = new ValueException("no");
        ElementSink refusing = new ElementSink() {
            @Override
            public void accept(Selection place, Object element, long line) {
                throw refusal;
            }

            @Override
            public void malformed(Object found, long line, String reason) {}
        };
        SelectionBuilder top = new SelectionBuilder();
        top.through(PathName.of("a")).streaming(0);

        assertThatThrownBy(() -> read(reader, json("{'a': [1]}"), top.build(), refusing))
                .isSameAs(refusal);
        assertThatThrownBy(() -> read(
                        new XmlFormatReader(ReadOptions.of(null), Limits.DEFAULT),
                        bytes("<r><a/></r>"),
                        top.build(),
                        refusing))
                .isSameAs(refusal);
        assertThatThrownBy(() -> read(
                        new JavaObjectReader(Limits.DEFAULT), Input.ofObjects(Map.of("a", 1)), top.build(), refusing))
                .isSameAs(refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'a': 1, 'a': 2}     | the key 'a' comes twice in one object (line 1)
            {'a': 1} {'a': 2}    | there is more after the end of the JSON document (line 1)
            {'a': 1} x           | there is more after the end of the JSON document (line 1)
            {'a': [1,            | the JSON ends before it is complete: it may have been cut short (line 1)
            {'a': NaN}           | the JSON is malformed: Non-standard token 'NaN' (line 1)
            {'a': [1}            | the JSON is malformed: Unexpected close marker '}': expected ']' (line 1)
            {'a': 1e1000}        | a number has more than the limit of 1000 digits (maxDigits) (line 1)
            {'a': 1e99999999999} | a number has more than the limit of 1000 digits (maxDigits) (line 1)
            {'Ab': 1, 'aB': 2}   | ab could mean 'Ab' or 'aB': spell it exactly (line 1)
            """)
    void namesTheFault(String document, String message) {
        for (Input input : Documents.everyForm(document.replace('\'', '"'))) {
            assertThatThrownBy(() -> read(reader, input, select("a", "ab"), sink))
                    .isInstanceOf(SourceException.class)
                    .hasMessage(message);
        }
    }

    @Test
    void allowsAKeyTwiceThatIsNotRead() {
        assertThat(show(read(reader, json("{'x': 1, 'x': 2, 'a': 3}"), select("a"), sink)))
                .isEqualTo("{'a':3}");
    }

    @Test
    void refusesWhatIsPastALimit() {
        FormatReader strict = new JsonFormatReader(ReadOptions.of(null), Documents.limits(3, 100, 10));

        assertThat(show(read(strict, json("[[[1234567890]]]")))).isEqualTo("[[[1234567890]]]");
        assertThatThrownBy(() -> read(strict, json("[12345678901]"))).hasMessageContaining("maxDigits");
        assertThatThrownBy(() -> read(strict, json("{'x': [[[1]]]}"), select("a"), sink))
                .hasMessageContaining("maxDepth");
        assertThatThrownBy(() -> read(strict, json("['" + "x".repeat(101) + "']")))
                .hasMessageContaining("maxTextLength");
        assertThatThrownBy(() -> read(strict, Documents.endless("[\"", 'x'))).hasMessageContaining("maxTextLength");
        assertThatThrownBy(() -> read(lines, Documents.endless("1\n[", ' ')))
                .hasMessageEndingWith("(maxTextLength) (line 2)");
    }

    @Test
    void findsNoDocumentInWhiteSpace() {
        for (String blank : List.of("", " \r\n", "\uFEFF")) {
            Documents.everyForm(blank)
                    .forEach(input -> assertThat(read(reader, input)).isSameAs(FormatReader.NO_DOCUMENT));
            assertThat(read(lines, bytes(blank))).isSameAs(FormatReader.NO_DOCUMENT);
        }
    }

    @Test
    void takesTheEncodingFromTheMarkThenTheMappingThenTheMessage() {
        byte[] legacy = "\n[\"Jürgen\"]".getBytes(WINDOWS);
        FormatReader told = new JsonFormatReader(Documents.readOptions(WINDOWS, Map.of()), Limits.DEFAULT);

        assertThat(show(read(told, declared(legacy, StandardCharsets.UTF_8)))).isEqualTo("['Jürgen']");
        assertThat(show(read(reader, declared(legacy, WINDOWS)))).isEqualTo("['Jürgen']");
        assertThat(show(read(told, bytes("\uFEFF[\"Jürgen\"]")))).isEqualTo("['Jürgen']");
        assertThatThrownBy(() -> read(reader, Input.of(legacy))).hasMessageContainingAll("source.encoding", "(line 2)");
        assertThatThrownBy(() -> read(reader, declared(legacy, StandardCharsets.US_ASCII)))
                .hasMessageContaining("source.encoding");
        assertThatThrownBy(() -> read(lines, Input.of(legacy))).hasMessageContaining("source.encoding");
    }

    private static Input declared(byte[] bytes, Charset charset) {
        return Input.of(new Input.Bytes(() -> new ByteArrayInputStream(bytes), charset, true, null, null));
    }

    @Test
    void readsObjectsThatUseTheirDataAsKeys() {
        String document = IntStream.range(0, 12_000)
                .mapToObj(i -> "'k" + i + "':{'v':" + i + "}")
                .collect(Collectors.joining(",", "{", "}"));

        assertThat(show(read(reader, json(document)))).isEqualTo(document);
    }

    @Test
    void rejectsAMalformedLineAndReadsOn() {
        read(
                lines,
                json("{'a':1}\r\n\r\n{'a':\n {'a':2} 3\r[4]"),
                new SelectionBuilder().whole().streaming(0).build(),
                sink);

        assertThat(sink.seen)
                .containsExactly(
                        "1:{'a':1}",
                        "3:{\"a\":: the JSON ends before it is complete: it may have been cut short",
                        "4: {\"a\":2} 3: there is more after the end of the JSON document",
                        "5:[4]");
    }

    @Test
    void streamsNothingOutOfAMalformedLine() {
        SelectionBuilder top = new SelectionBuilder();
        top.through(PathName.of("a")).streaming(0);

        read(lines, json("{'a':[1,2\n{'a':[3]}\n"), top.build(), sink);

        assertThat(sink.seen).hasSize(2).endsWith("2:3");
    }
}
