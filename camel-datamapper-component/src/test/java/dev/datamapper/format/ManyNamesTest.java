package dev.datamapper.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.aalto.stax.StreamReaderImpl;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Documents that use their data as names. */
class ManyNamesTest {
    private final Mapping mapping = Mappings.load("steps: [{map: {A: a, Z: z}}]");

    private static String repeated(String part) {
        return IntStream.range(0, 200_000)
                .mapToObj(i -> part.replace("#", String.valueOf(i)))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<n#>x</n#>", "<n k#='x'/>", "<p:n#><p:m#/></p:n#>", "<?t# x?>", "<n xmlns:q='urn:#' q:k='x'/>"})
    void readsPastXmlNamesThatNobodyReads(String part) {
        String xml = "<r xmlns:p='urn:p'><a>1</a>" + repeated(part) + "<p:z>2</p:z></r>";

        assertThat(Mappings.run("steps: [{map: {A: a, Z: z}}]", xml)).isEqualTo("{\"A\":\"1\",\"Z\":\"2\"}");
        assertThat(Mappings.run(mapping, new Request(Input.of(xml)))).isEqualTo("{\"A\":\"1\",\"Z\":\"2\"}");
    }

    @Test
    void theParserForgetsNamesThatItWouldSearchEverMoreSlowly() throws IOException {
        Input xml = Input.of(("<r><a/>" + repeated("<n#/>") + "<a/></r>").getBytes(StandardCharsets.UTF_8));
        List<Object> namesOfA = new ArrayList<>();

        new XmlParsers(Limits.DEFAULT).parse(xml, null, (parser, names) -> {
            while (names.next() != XMLStreamConstants.END_ELEMENT || parser.getDepth() > 1) {
                if (parser.isStartElement() && parser.getLocalName().equals("a")) {
                    namesOfA.add(((StreamReaderImpl) parser).getScanner().getName());
                }
            }
            return null;
        });

        assertThat(namesOfA).hasSize(2);
        assertThat(namesOfA.get(1)).isNotSameAs(namesOfA.get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"k#\":0,", "\"k\":{\"m#\":[]},"})
    void readsPastJsonKeysThatNobodyReads(String part) {
        assertThat(Mappings.run("steps: [{map: {A: a, Z: z}}]", "{\"a\":1," + repeated(part) + "\"z\":2}"))
                .isEqualTo("{\"A\":1,\"Z\":2}");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"<r>,<p#:n xmlns:p#='u'/>,</r>,prefixes", "<r,\" k#='x'\",/>,attributes"})
    void refusesByNameWhatTheParserCannotForget(String start, String part, String end, String things) {
        String xml = start + repeated(part) + end;

        for (Input input : List.of(Input.of(xml), Input.of(xml.getBytes(StandardCharsets.UTF_8)))) {
            assertThatThrownBy(() -> Mappings.run(mapping, new Request(input)))
                    .hasMessageContainingAll(things, "maxColumns");
        }
    }
}
