package dev.datamapper.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Format;
import dev.datamapper.format.Documents.Target;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class XmlFormatWriterTest {
    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

    private final Target xml = new Target(Format.XML);

    private String body(String... records) {
        String document = xml.text(records);
        assertThat(document).startsWith(DECLARATION);
        return document.substring(DECLARATION.length()).replace('"', '\'');
    }

    @Test
    void writesAttributesTextAndRepeatedElements() {
        assertThat(body("{'n':[1e2,null,''],'@id':true,'Amt':{'#text':1.50,'@Ccy':'EUR'}}", "'text'"))
                .isEqualTo(
                        "<records><record id='true'><n>100</n><n/><Amt Ccy='EUR'>1.50</Amt></record><record>text</record></records>");
    }

    @Test
    void writesNothingForNullsExceptARecord() {
        assertThat(body("{'a':null,'b':{'c':{'@d':null},'e':[]}}", "null", "{'a':{'@b':''},'c':{'#text':''}}"))
                .isEqualTo("<records><record/><record/><record><a b=''/><c/></record></records>");
    }

    @Test
    void escapesWhatAParserWouldChange() {
        assertThat(body("{'@a':'<\\\"\\t\\n\\r','b':'&]]>\\t\\r\\n'}"))
                .contains("<record a='&lt;&quot;&#x9;&#xa;&#xd;'><b>&amp;]&#x5d;>\t&#xd;\n</b></record>");
    }

    @Test
    void makesASingleRecordTheRoot() {
        xml.single().root("w:Order", Map.of("w", "urn:w"));

        assertThat(body("{'w:Id':1,'@xml:lang':'en'}"))
                .isEqualTo("<w:Order xmlns:w='urn:w' xml:lang='en'><w:Id>1</w:Id></w:Order>");
        xml.header("{'h':1}").trailer("{'t':2,'@n':3}");
        assertThat(body("{'a':0}")).isEqualTo("<w:Order xmlns:w='urn:w' n='3'><h>1</h><a>0</a><t>2</t></w:Order>");
    }

    @Test
    void putsTheRecordsBetweenTheHeaderAndTheTrailer() {
        xml.root("Doc", Map.of("", "urn:d"))
                .at("Init", "Tx")
                .header("{'Init':{'Hdr':{'Count':1}}}")
                .trailer("{'Init':{'@sum':5,'End':''}}")
                .pretty("\n");

        assertThat(body("{'Note':{'#text':'a','b':1}}")).isEqualTo("""

                <Doc xmlns='urn:d'>
                  <Init sum='5'>
                    <Hdr>
                      <Count>1</Count>
                    </Hdr>
                    <Tx>
                      <Note>a<b>1</b></Note>
                    </Tx>
                    <End/>
                  </Init>
                </Doc>
                """);
    }

    @Test
    void findsBadNamesOnLoading() {
        assertThat(xml.root("1st", Map.of())
                        .fields("{'Order Date':1,'p:a':1,'@xmlns':1,'@tags':[1]}")
                        .problems())
                .containsExactly(
                        "1: '1st' is not a name that XML allows",
                        "2: 'Order Date' is not a name that XML allows",
                        "3: the prefix of 'p:a' is not declared in target.namespaces",
                        "4: 'xmlns' cannot be a field: declare namespaces in target.namespaces",
                        "5: '@tags' must be one value in XML, not a list or an object");
    }

    @Test
    void leavesNoTraceOfARecordThatItCannotHold() {
        List<String> refusals = new ArrayList<>();
        xml.refusingInto(refusals);

        assertThat(body(
                        "{'a':{'b':'x\\u0001'}}",
                        "{'a b':1}",
                        "{'ok':1}",
                        "{'a':[[1]]}",
                        "{'@a':[1]}",
                        "{'a':'\\udc00'}"))
                .isEqualTo("<records><record><ok>1</ok></record></records>");
        assertThat(refusals)
                .hasSize(5)
                .startsWith(
                        "a.b: XML cannot hold the character U+0001 in 'x\\u0001'",
                        "a b: 'a b' is not a name that XML allows",
                        "a: XML cannot hold a list directly inside a list: give the inner one a name with fields",
                        "@a: a list is not text");
    }

    @Test
    void declaresAndKeepsToItsEncoding() {
        List<String> refusals = new ArrayList<>();

        assertThat(xml.encoded(StandardCharsets.ISO_8859_1, false)
                        .refusingInto(refusals)
                        .text("'é'", "{'a':'€'}"))
                .isEqualTo("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><records><record>é</record></records>");
        assertThat(refusals).containsExactly("a: ISO-8859-1 cannot hold the character U+20AC in '€'");
    }
}
