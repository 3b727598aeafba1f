package dev.datamapper.format.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeMaxOccursTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <choice><element name='a' maxOccurs='6000'/><element name='b'/></choice> | <a/> | 6000
            <choice maxOccurs='6000'><element name='a'/><element name='b'/></choice> | <a/><b/> | 3000
            <sequence maxOccurs='99999'><element name='a'/><element name='b'/></sequence> | <a/><b/> | 99999
            <sequence maxOccurs='100'><element name='a' maxOccurs='100'/><element name='b' minOccurs='0'/></sequence> | <a/> | 10000
            """)
    void loadsAndStillKeepsToTheBound(String model, String part, int most) {
        Mapping mapping = Mappings.load(
                "{source: {schema: r.xsd, validate: true}, steps: [{map: {Valid: true}}]}",
                "r.xsd",
                "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='r'><complexType>" + model
                        + "</complexType></element></schema>");

        assertThat(Mappings.run(mapping, new Request(Input.of("<r>" + part.repeat(most) + "</r>"))))
                .isEqualTo("{\"Valid\":true}");
        assertThatThrownBy(() -> Mappings.run(mapping, new Request(Input.of("<r>" + part.repeat(most + 1) + "</r>"))))
                .hasMessageContaining("maxOccurs");
    }

    @Test
    void refusesMoreNamesThanTheValidatorCanKeep() {
        Mapping mapping = Mappings.load(
                "{source: {schema: r.xsd, validate: true}, steps: [{map: {Valid: true}}]}",
                "r.xsd",
                "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='r'/></schema>");
        String xml = IntStream.range(0, 100_001)
                .mapToObj("<n%d/>"::formatted)
                .collect(Collectors.joining("", "<r>", "</r>"));

        assertThatThrownBy(() -> Mappings.run(mapping, new Request(Input.of(xml))))
                .hasMessageContaining("100000 different names");
    }
}
