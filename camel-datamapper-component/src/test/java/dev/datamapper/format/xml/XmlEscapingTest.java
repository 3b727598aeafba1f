package dev.datamapper.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class XmlEscapingTest {
    private static final List<String> PIECES = List.of(
            "a", "]", "]]>", ">", "<", "&", "\"", "'", "\r", "\n", "\t", " ", "\u007F", "\u0085", "\u009F", "é", "田",
            "\u2028", "😀");

    @Test
    void anotherParserReadsBackAnyTextWhereverTheBuffersEnd() throws Exception {
        Random random = new Random(1);
        List<String> texts = Stream.generate(
                        () -> random.ints(random.nextInt(random.nextBoolean() ? 6 : 3_000), 0, PIECES.size())
                                .mapToObj(PIECES::get)
                                .collect(Collectors.joining()))
                .limit(400)
                .toList();
        Mapping mapping = Mappings.load("steps: [{map: {'@a': $this, '#text': $this}}]\ntarget: {format: xml}");

        String xml = Mappings.run(mapping, new Request(Input.ofObjects(texts)));

        NodeList records = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)))
                .getElementsByTagName("record");
        List<Element> elements = IntStream.range(0, records.getLength())
                .mapToObj(i -> (Element) records.item(i))
                .toList();
        assertThat(elements).map(Element::getTextContent).isEqualTo(texts);
        assertThat(elements).map(element -> element.getAttribute("a")).isEqualTo(texts);
    }

    @Test
    void leavesAClosingBracketReadable() {
        assertThat(Mappings.run("target: {format: xml}", "[{\"a\": \"[x]\"}]")).contains("<a>[x]</a>");
    }
}
