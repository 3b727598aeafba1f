package dev.datamapper.format.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Documents;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaValidatorTest {
    private static final String VALID = "valid";

    @TempDir
    Path folder;

    private static String verdict(SchemaValidator validator, Format format, String text) {
        try {
            validator.validate(Documents.bytes(text.replace('\'', '"')), format, null);
            return VALID;
        } catch (ValueException e) {
            return e.reason();
        }
    }

    private static String verdict(Resource schema, Format format, String text) {
        return verdict(SchemaValidator.of(schema, Limits.DEFAULT), format, text);
    }

    @Test
    void namesThePlaceAndCauseInXmlAndCanBeUsedAgain() {
        SchemaValidator validator = SchemaValidator.of(Schemas.payments(folder), Limits.DEFAULT);
        String xml =
                "<Doc xmlns='urn:pay'><Count>1</Count>\n<Tx xml:lang='en'><Day>2026-03-01</Day><Iban>x</Iban>\n<Amt Ccy='EUR'>1.50</Amt></Tx></Doc>";

        assertThat(verdict(validator, Format.XML, xml)).isEqualTo(VALID);
        assertThat(verdict(validator, Format.XML, xml.replace("1.50", "1.505")))
                .isEqualTo(
                        "the data does not fit pay.xsd at Tx.Amt: Value '1.505' has 3 fraction digits, but the number of"
                                + " fraction digits has been limited to 2 (line 3)");
        assertThat(verdict(validator, Format.XML, xml.replace("<Iban>x</Iban>", "")))
                .isEqualTo(
                        "the data does not fit pay.xsd at Tx.Amt: Invalid content was found starting with element '{Amt}'."
                                + " One of '{Iban, Other}' is expected (line 3)");
        assertThat(verdict(validator, Format.XML, xml.replace("</Doc>", ""))).contains("cut short");
        assertThat(verdict(validator, Format.XML, xml)).isEqualTo(VALID);
        assertThat(verdict(validator, Format.CSV, "a")).isEqualTo("pay.xsd cannot validate data in the format csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'id':'A','total':1234567890123456789.07,'day':null,'x':[1]} | valid
            {'id':'A','total':1234567890123456789.071}   | at Data[1].total: '*******************.***': must be multiple of 0.01 (line 2)
            {'id':'A','parts':[{'id':'B'}]}              | at Data[1].parts[0].id: 'B': does not match the regex pattern ^A (line 2)
            {'id':null}                                  | at Data[1].id: 'null': null found, string expected (line 2)
            {'id':'A','ship':{'zip':1}}                  | at Data[1].ship.zip: '1': integer found, string expected (line 2)
            {'total':1}                                  | at Data[1]: required property 'id' not found (line 2)
            [1]                                          | at Data[1]: array found, object expected (line 2)
            {'id':'A'},{'id':'A'},{'id':'A'}             | at Data: must have at most 3 items but has 4 (line 1)
            {'id':'A'}],'More':[                         | orders.json: property 'More' is not allowed (line 1)
            {'id':'A','total':1e999999999}               | (maxDigits)
            """)
    void namesThePlaceAndCauseInJson(String order, String expected) {
        assertThat(verdict(Schemas.orders(folder), Format.JSON, "{'Data':[{'id':'A'},\n" + order + "]}"))
                .endsWith(expected);
    }

    @Test
    void checksEachLineOfJsonLines() {
        for (String schema : List.of("{'required':['a']}", "{'type':'array','items':{'required':['a']}}")) {
            assertThat(verdict(Schemas.json(folder, schema), Format.JSONL, "{'a':1}\n\n{'b':1}"))
                    .isEqualTo("the data does not fit s.json: required property 'a' not found (line 3)");
        }
    }

    @Test
    void takesAVendorsDialectForTheDraftThatItResembles() {
        Resource schema = Schemas.json(
                folder,
                "{'$schema':'urn:vendor','id':'urn:top','items':[{'minimum':1,'exclusiveMinimum':true,'properties':{'nullable':'true'}}]}");

        assertThat(verdict(schema, Format.JSON, "[2]")).isEqualTo(VALID);
        assertThat(verdict(schema, Format.JSON, "[1]"))
                .startsWith("the data does not fit s.json at [0]: '1': must have ");
    }

    @Test
    void followsReferencesToTheTopAndIntoLists() {
        Resource schema = Schemas.json(
                folder,
                "{'properties':{'self':{'$ref':'#'},'a/b':{'$ref':'#/definitions/x/anyOf/0'},'no':false},"
                        + "'definitions':{'x':{'anyOf':[{'items':{'type':'string'}}]}}}");

        assertThat(verdict(schema, Format.JSON, "{'self':{'a/b':['x']}}")).isEqualTo(VALID);
        assertThat(verdict(schema, Format.JSON, "{'self':{'a/b':[1]}}")).contains("at self.a/b[0]: '1': integer found");
        assertThat(verdict(schema, Format.JSON, "{'no':1}")).contains("at no: ");
    }
}
