package dev.datamapper.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.Explanation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredPathCheckTest {
    private static final String XML = """
            <Feed xmlns:a="urn:a" xmlns:b="urn:b"><Item key="1" xml:lang="de">
              <a:Name><First>A</First></a:Name><b:Name><Last>B</Last></b:Name>
              <Empty/><Marked by="x"/><Price in="EUR">5</Price><Note>a<b>c</b></Note><Gone>NULL</Gone>
            </Item></Feed>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @key           |
            @xml:lang      |
            a:Name.First   |
            b:Name.Last    |
            Empty.Any      |
            Marked.Any     |
            Gone.Any       |
            Price.@in      |
            Note.b         |
            a:Name.Last    | has no 'Last' here
            Price.Any      | has no 'Any' here; there are: @in, #text
            Note.Any       | has no 'Any' here
            Xyzzy          | has no 'Xyzzy' here; there are: @key, @lang, a:Name, b:Name, Empty,
            """)
    void judgesAPathByAnXmlSample(String path, String problem) {
        List<String> found =
                problems("namespaces: {a: 'urn:a', b: 'urn:b'}, nulls: ['NULL'], records: Item", "s.xml", XML, path);

        if (problem == null) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found).singleElement().asString().contains(problem);
        }
    }

    @Test
    void doesNotMissANameThatTheTreeHadNoRoomFor() {
        String json = IntStream.range(0, 3_000)
                .mapToObj(id -> "\"k" + id + "\": 1")
                .collect(Collectors.joining(",", "[{\"ById\": {", "}}]"));

        assertThat(problems("format: json", "s.json", json, "ById.k2999")).isEmpty();
        assertThat(problems("format: json", "s.json", json, "ByName.k1")).hasSize(1);
    }

    private static List<String> problems(String source, String name, String sample, String path) {
        String yaml = "source: {" + source + ", sample: " + name + "}\nsteps: [{map: {V: {from: '" + path + "'}}}]";
        return Explanation.of(Mappings.file(yaml, name, sample), new LoadOptions()).problems().stream()
                .map(Problem::message)
                .toList();
    }
}
