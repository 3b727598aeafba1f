package dev.datamapper.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.Mappings;
import org.junit.jupiter.api.Test;

/** Case folders compare XML by its content, which hides these options. */
class XmlMarkupTest {
    private static final String XSI = " xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"";

    @Test
    void markedFieldsAreWrittenAtAnyDepth() {
        String mapping = """
                steps:
                  - map:
                      Note: {from: Note, cdata: true}
                      Plain: Note
                      Empty: {value: '', cdata: true, nil: true}
                      Left: {from: None, nil: true, omitEmpty: true}
                      Address.Zip: {from: None, nil: true}
                      Phone: {fields: {Number: None}, nil: true}
                      Tag: {each: Tags, from: $this, cdata: true, nil: true}
                      Body: {fields: {'@lang': {value: en}, '#text': {from: Note, cdata: true}}}
                  - sort: Plain
                target:
                  format: xml
                  declaration: false
                  trailer: {Last: {from: last(Left), nil: true}}
                """;

        assertThat(Mappings.run(mapping, "[{\"Note\": \"<a>]]>\", \"None\": null, \"Tags\": [1, null]}]"))
                .isEqualTo("<records" + XSI + "><record><Note><![CDATA[<a>]]]]><![CDATA[>]]></Note>"
                        + "<Plain>&lt;a>]&#x5d;></Plain><Empty/><Address><Zip xsi:nil=\"true\"/></Address>"
                        + "<Phone xsi:nil=\"true\"/><Tag><![CDATA[1]]></Tag><Tag xsi:nil=\"true\"/>"
                        + "<Body lang=\"en\"><![CDATA[<a>]]]]><![CDATA[>]]></Body></record>"
                        + "<Last xsi:nil=\"true\"/></records>");
    }

    @Test
    void aPrettyDocumentWithoutDeclarationStartsWithItsRoot() {
        String mapping = """
                steps: [{map: {A: {from: A, nil: true}}}]
                target: {format: xml, root: R, pretty: true, declaration: false}
                """;

        assertThat(Mappings.run(mapping, "{\"A\": null}")).isEqualTo("<R" + XSI + ">\n  <A xsi:nil=\"true\"/>\n</R>");
    }
}
