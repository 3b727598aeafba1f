package dev.datamapper.cases;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A document as lines that are equal exactly when the documents count as the same. */
final class ComparableLines {
    private ComparableLines() {}

    static List<String> of(byte[] bytes, Format format, Charset charset) throws IOException {
        if (!format.isText()) {
            try (Workspace workspace = Workspace.standard()) {
                ReadingPass reading = new ReadingPass(
                        Input.of(bytes), ElementSink.NONE, Spelling.ofSource(null), Set.of(), workspace);
                Object rows = FormatProvider.of(format)
                        .reader(ReadOptions.of(format), Limits.DEFAULT)
                        .read(reading, Selection.everything());
                return rows == FormatReader.NO_DOCUMENT
                        ? List.of()
                        : Values.elements(rows).stream().map(Json::write).toList();
            }
        }
        String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
        if (content.isBlank()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        if (format.has(FormatTrait.XML_SYNTAX)) {
            addXml(content, lines);
        } else if (!format.has(FormatTrait.JSON_SYNTAX)) {
            text.lines().forEach(lines::add);
        } else if (format.has(FormatTrait.DOCUMENT)) {
            addJson("", Json.parse(content, Limits.DEFAULT), lines);
        } else {
            content.lines()
                    .filter(line -> !line.isBlank())
                    .forEach(line -> lines.add(Json.write(Json.parse(line, Limits.DEFAULT))));
        }
        return lines;
    }

    /** One line for each plain value, with its path: key order and each number's digits count, and white space does not. */
    private static void addJson(String path, @Nullable Object value, List<String> lines) {
        if (value instanceof Struct object && object.size() > 0) {
            object.toMap()
                    .forEach((name, field) ->
                            addJson((path.isEmpty() ? "" : path + ".") + PathName.spell(name), field, lines));
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            for (int i = 0; i < list.size(); i++) {
                addJson(path + "[" + i + "]", list.get(i), lines);
            }
        } else {
            lines.add(path + ": " + Json.write(value));
        }
    }

    /** White space counts only as an element's whole text, and the order of attributes does not count. */
    private static void addXml(String text, List<String> lines) {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            StringBuilder characters = new StringBuilder();
            boolean childless = false;
            int depth = 0;
            while (xml.hasNext()) {
                xml.next();
                if (xml.isCharacters() || xml.getEventType() == XMLStreamReader.CDATA) {
                    characters.append(xml.getText());
                } else if (xml.isStartElement() || xml.isEndElement()) {
                    if (childless && xml.isEndElement()) {
                        lines.set(lines.size() - 1, lines.get(lines.size() - 1) + characters);
                    } else if (!characters.toString().isBlank()) {
                        lines.add(characters.toString());
                    }
                    characters.setLength(0);
                    childless = xml.isStartElement();
                    if (childless) {
                        lines.add("  ".repeat(depth) + startTag(xml));
                    }
                    depth += childless ? 1 : -1;
                }
            }
        } catch (XMLStreamException e) {
            throw new ValueException(String.valueOf(e.getMessage()));
        }
    }

    private static String startTag(XMLStreamReader xml) {
        return IntStream.range(0, xml.getAttributeCount())
                .mapToObj(i -> " " + xml.getAttributeName(i) + "=" + Json.write(xml.getAttributeValue(i)))
                .sorted()
                .collect(Collectors.joining("", "<" + xml.getName(), ">"));
    }
}
