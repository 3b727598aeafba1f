package dev.datamapper.format;

import static dev.datamapper.format.Documents.read;
import static dev.datamapper.format.Documents.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Documents.Target;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.Struct;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentPropertiesTest {
    private static final List<String> NAMES = List.of("a", "b", "Name", "größe", "名前", "x-y", "long_name_of_a_field");
    private static final List<String> PIECES = List.of(
            "a", "007", " ", "\t", "\n", "\r", "\r\n", "&", "<", "]]>", "\"", "\\", "é", "€", "😀", "\u0085", "\u2028");
    private static final List<Charset> ENCODINGS =
            List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.UTF_16LE);

    private final Random random = new Random(20260301);

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "JSONL", "XML"})
    void readsBackWhatItWrote(Format format) {
        FormatReader reader = readerOf(format);
        for (int round = 0; round < 150; round++) {
            List<Object> records = records(format, 2 + random.nextInt(20));
            Charset encoding = ENCODINGS.get(round % ENCODINGS.size());
            Target target = new Target(format).encoded(encoding, round % 3 == 2 || random.nextBoolean());
            byte[] bytes = (random.nextBoolean() ? target.pretty("\r\n") : target).write(records);

            Object document =
                    read(reader, round % 2 == 0 ? Input.of(bytes) : Input.of(new ByteArrayInputStream(bytes)));

            assertThat(show(format == Format.XML ? ((Struct) document).get(0) : document))
                    .isEqualTo(show(records));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "JSONL", "XML"})
    void readsBackTextThatCrossesEveryBuffer(Format format) {
        String text =
                "x" + IntStream.range(0, 30_000).mapToObj(i -> pick(PIECES)).collect(Collectors.joining()) + "x";
        Struct record = Struct.of(Map.of("text", text));
        String written = new String(new Target(format).write(List.of(record, record)), StandardCharsets.UTF_8);

        for (Input input : Documents.everyForm(written)) {
            Object document = read(readerOf(format), input);

            assertThat(show(format == Format.XML ? ((Struct) document).get(0) : document))
                    .isEqualTo(show(List.of(record, record)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "XML"})
    void neverTakesACutDocumentForAWholeOne(Format format) {
        FormatReader reader = readerOf(format);
        for (int round = 0; round < 4; round++) {
            byte[] whole = new Target(format).at("Data", "Row").write(records(format, 2));
            Selection selection = round % 2 == 0 ? Selection.everything() : Documents.select("other");
            for (int length = 1; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                for (Input input : List.of(Input.of(cut), Input.of(new String(cut, StandardCharsets.UTF_8)))) {
                    assertThatThrownBy(() -> read(reader, input, selection, new Documents.Sink()))
                            .as(new String(cut, StandardCharsets.UTF_8))
                            .isInstanceOf(SourceException.class)
                            .hasMessageContaining("(line ");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "JSONL", "XML"})
    void aProjectedReadEqualsAWholeOne(Format format) {
        FormatReader reader = readerOf(format);
        for (int round = 0; round < 150; round++) {
            byte[] bytes = new Target(format).write(records(format, 6));
            List<String> path = new ArrayList<>(format == Format.XML ? List.of("record") : List.of());
            path.add(pick(NAMES));
            if (random.nextBoolean()) {
                path.add(pick(NAMES));
            }

            Object projected =
                    read(reader, Input.of(bytes), Documents.select(String.join(".", path)), new Documents.Sink());

            assertThat(show(valuesAt(projected, path))).isEqualTo(show(valuesAt(read(reader, Input.of(bytes)), path)));
        }
    }

    private static List<Object> valuesAt(Object value, List<String> path) {
        List<Object> found = new ArrayList<>();
        if (path.isEmpty()) {
            found.add(value);
        } else if (value instanceof List<?> list) {
            list.forEach(element -> found.addAll(valuesAt(element, path)));
        } else if (value instanceof Struct object && object.toMap().containsKey(path.get(0))) {
            found.addAll(valuesAt(object.toMap().get(path.get(0)), path.subList(1, path.size())));
        }
        return found;
    }

    private static FormatReader readerOf(Format format) {
        return FormatProvider.of(format).reader(ReadOptions.of(format), Limits.DEFAULT);
    }

    private List<Object> records(Format format, int count) {
        return Stream.generate(() -> object(format == Format.XML, 0))
                .limit(count)
                .toList();
    }

    private Object object(boolean xml, int depth) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (xml && random.nextBoolean()) {
            fields.put("@" + pick(NAMES), text());
        }
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            fields.put(pick(NAMES), random.nextInt(4) == 0 ? list(xml, depth) : element(xml, depth));
        }
        return Struct.of(fields);
    }

    /** In XML, a list shows only from its second element. */
    private List<Object> list(boolean xml, int depth) {
        return Stream.generate(() -> element(xml, depth))
                .limit(random.nextInt(3) + (xml ? 2L : 0L))
                .toList();
    }

    private Object element(boolean xml, int depth) {
        if (depth < 2 && random.nextInt(3) == 0) {
            return object(xml, depth + 1);
        }
        return switch (xml ? 0 : random.nextInt(5)) {
            case 1 -> new BigDecimal(new BigInteger(90, random), random.nextInt(40)).negate();
            case 2 -> random.nextBoolean();
            case 3 -> null;
            default -> xml ? text().trim() : text();
        };
    }

    private String text() {
        return Stream.generate(() -> pick(PIECES)).limit(random.nextInt(6)).collect(Collectors.joining());
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
