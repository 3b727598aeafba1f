package dev.datamapper.format.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Documents;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.xml.XmlFormatReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestTemplateTest {
    @TempDir
    Path folder;

    private RequestTemplate template(String name, String text) throws IOException {
        return RequestTemplate.of(Resource.of(Files.writeString(folder.resolve(name), text)), Limits.DEFAULT);
    }

    private static String fill(RequestTemplate template, Map<String, Object> values) throws IOException {
        try (Workspace workspace = Workspace.standard()) {
            Spool out = workspace.newSpool();
            template.write(values::get, out);
            return new String(out.toByteArray(), template.charset());
        }
    }

    @Test
    void keepsAValueInItsPlaceInXml() throws IOException {
        RequestTemplate template =
                template("r.XML", "<r a=\"$$V\" b='>$$V'><!-- it's --><t>$$V</t><c><![CDATA[<]]$$V>]]></c></r>");
        FormatReader reader = new XmlFormatReader(ReadOptions.of(null), Limits.DEFAULT);

        for (String value : List.of("R&D <\"EU\"> 'x' ]]>\r\n$$V", "a<b", "")) {
            Struct read = (Struct) Documents.read(reader, Input.of(fill(template, Map.of("V", value))));

            assertThat(read.toMap())
                    .isEqualTo(Map.of("@a", value, "@b", ">" + value, "t", value, "c", "<]]" + value + ">"));
        }
        assertThat(template.format()).isEqualTo(Format.XML);
    }

    @Test
    void fillsJsonStringsAndBareValues() throws IOException {
        RequestTemplate template =
                template("r.json", "{\"q\": \"\\\"$$Text\", \"t\": $$Text,\n \"n\": $$Page, \"z\": $$None}");

        assertThat(fill(template, Map.of("Text", "a\"\n", "Page", new BigDecimal("1E+2"))))
                .isEqualTo("{\"q\": \"\\\"a\\\"\\n\", \"t\": \"a\\\"\\n\",\n \"n\": 100, \"z\": null}");
        assertThat(template.parameterNames()).containsExactly("Text", "Page", "None");
        assertThat(template.positionOf("Page")).isEqualTo(new Position("r.json", 2, 7));
    }

    @Test
    void escapesNothingInOtherText() throws IOException {
        RequestTemplate template = template("r.txt", "\uFEFF$$5 <$$Day>");

        assertThat(fill(template, Map.of("Day", LocalDate.of(2026, 3, 1)))).isEqualTo("$$5 <2026-03-01>");
        assertThat(template.format()).isEqualTo(Format.FIXED);
    }

    @Test
    void keepsToTheDeclaredEncoding() throws IOException {
        RequestTemplate template = template("r.xml", "<?xml version='1.0' encoding='ISO-8859-1'?><r>$$V</r>");

        assertThat(fill(template, Map.of("V", "é"))).endsWith("<r>é</r>");
        assertThat(template.charset()).isEqualTo(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> fill(template, Map.of("V", "€")))
                .hasMessage("ISO-8859-1 cannot hold the character U+20AC in '€'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            r.xml  | <r><!-- $$V --></r> | r.xml:1:9: a parameter cannot stand in a comment
            r.xml  | <r a=$$V/>          | a parameter cannot stand in a tag
            r.xml  | <r>&$$V;</r>        | r.xml: the XML is malformed
            r.xml  | <r>$$V              | r.xml: the XML ends before it is complete
            r.json | [1$$V]              | r.json: the JSON is malformed
            r.json | ["\\$$V"]           | r.json: the JSON is malformed
            """)
    void refusesATemplateThatAValueCouldBreak(String name, String text, String reason) {
        assertThatThrownBy(() -> template(name, text))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }
}
