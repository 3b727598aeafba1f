package dev.datamapper.format.xml;

import static dev.datamapper.format.Documents.bytes;
import static dev.datamapper.format.Documents.read;
import static dev.datamapper.format.Documents.select;
import static dev.datamapper.format.Documents.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Documents;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlFormatReaderTest {
    private static final String XSI = " xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'";
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final FormatReader reader = readerWith(Map.of());
    private final Documents.Sink sink = new Documents.Sink();

    private static FormatReader readerWith(Map<String, String> namespaces, String... lists) {
        return new XmlFormatReader(Documents.readOptions(null, namespaces, lists), Limits.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <r/>                                                     | ''
            <r id='1'> x </r>                                        | {'@id':'1','#text':'x'}
            <r><a>1</a><b/><a> 2 </a></r>                            | {'a':['1','2'],'b':''}
            <r><a>x <!-- c -->&amp; <![CDATA[<y>]]>&#233;</a></r>    | {'a':'x & <y>é'}
            <r>Dear <b>Ann</b> and <b>Bo</b></r>                     | {'b':['Ann','Bo'],'#text':'Dear Ann and Bo'}
            <r><a c='N/A'>N/A</a><b c=''/></r>                       | {'a':{'@c':null,'#text':null},'b':{'@c':''}}
            <p:r xmlns:p='p' xmlns:q='q'><p:a>1</p:a><q:a>2</q:a></p:r> | {'a':['1','2']}
            <r xmlns:p='p' p:id='1' id='2'/>                         | {'@p:id':'1','@id':'2'}
            <!DOCTYPE r SYSTEM 'missing.dtd'><r>1</r>                | '1'
            <!DOCTYPE r [<!-- note --><!ENTITY e 'a]>'>]><r>1</r>    | '1'
            <?xml version='1.0'?><?style x?><r>1</r><!-- end -->     | '1'
            """)
    void readsElementsAsValues(String xml, String value) {
        Documents.everyForm(xml)
                .forEach(input -> assertThat(show(read(reader, input))).isEqualTo(value));
    }

    @Test
    void takesSchemaInstructionsAsDataOnlyWhenTheyAreNamed() {
        String xml =
                "<r" + XSI + " xsi:schemaLocation='a b'><a xsi:nil='true'/><b xsi:nil='1' c='2'/><c xsi:type='T'>3</c>"
                        + "<d xsi:type='T' type='own'/></r>";

        assertThat(show(read(reader, bytes(xml))))
                .isEqualTo("{'a':null,'b':{'@c':'2','#text':null},'c':'3','d':{'@type':'own'}}");
        assertThat(show(read(reader, bytes(xml), select("c.@type", "d.@type"), sink)))
                .isEqualTo("{'c':{'@type':'T','#text':'3'},'d':{'@type':'own'}}");
    }

    @Test
    void knowsWhetherAnElementIsEmptyWhenOnlyItsAttributesAreRead() {
        Struct root = (Struct) read(reader, bytes("<r><a c='1'>5</a><b c='1'/></r>"), select("a.@c", "b.@c"), sink);

        assertThat(Values.plain(root.get(0))).isEqualTo("5");
        assertThat(Values.isEmpty(root.get(1))).isTrue();
    }

    @Test
    void makesListsOfOneElementOrNone() {
        FormatReader lists = readerWith(Map.of(), "o.phone", "o.Lines.Line");

        Struct root = (Struct)
                read(lists, bytes("<r><o><Phone>1</Phone><Lines/></o><o><Lines><Line>2</Line><Line/></Lines></o></r>"));

        assertThat(show(root))
                .isEqualTo("{'o':[{'Phone':['1'],'Lines':{'Line':[]}},{'Lines':{'Line':['2','']},'phone':[]}]}");
        assertThat(root.get(0)).isInstanceOf(MultipleValues.class);
        assertThat(((Struct) Values.elements(root.get(0)).get(0)).get(0)).isExactlyInstanceOf(ArrayList.class);
    }

    @Test
    void tellsDeclaredNamespacesApart() {
        FormatReader declaring = readerWith(Map.of("a", "urn:a", "b", "urn:b"));
        String xml = "<r xmlns='urn:a' xmlns:x='urn:b'><Id>1</Id><x:Id>2</x:Id><Name>n</Name></r>";
        SelectionBuilder top = new SelectionBuilder();
        top.field(new PathName("b:Id", "Id", "urn:b", false), true);

        assertThat(show(read(declaring, bytes(xml)))).isEqualTo("{'a:Id':'1','b:Id':'2','Name':'n'}");
        assertThat(show(read(declaring, bytes(xml), top.build(), sink))).isEqualTo("{'Id':'2'}");
    }

    @Test
    void streamsElementsWithTheirLines() {
        SelectionBuilder top = select(new SelectionBuilder(), "Total");
        select(top.through(PathName.of("Row")).streaming(0), "@id");

        Object document =
                read(reader, bytes("<r>\n<Row id='1'><x/></Row>\n<Row/><Total>2</Total></r>"), top.build(), sink);

        assertThat(sink.seen).containsExactly("2:{'@id':'1'}", "3:''");
        assertThat(show(document)).isEqualTo("{'Total':'2','Row':[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <r><a>1</a>                                          | the XML ends before it is complete: it may have been cut short
            <!-- only a comment -->                              | the XML ends before it is complete
            <r/><r/>                                             | there is more after the end of the XML document (line 1)
            <r><a></b></r>                                       | the XML is malformed: Unexpected end tag: expected </a>
            <r><a>R&D</a></r>                                    | hold an & that is not written &amp; (line 1)
            <r><a>R & D</a><b>&lt;</b></r>                      | must be written &amp; or &lt;
            <r><a>R&D</a><b>&lt;</b></r>                         | must be written &amp; or &lt;
            <!DOCTYPE r [<!-- it's -->]><r/>                     | a comment inside the DOCTYPE holds a lone quote
            ~ <?xml version='1.0'?><r/>~                         | nothing may come before <?xml
            <!DOCTYPE r [<!ENTITY e SYSTEM 'a.txt'>]><r><a>&e;</a></r> | the XML uses the entity '&e;', and entities are never fetched
            <!DOCTYPE r [<!ENTITY e 'x'>]><r><skipped>a&e;</skipped></r> | the XML uses the entity '&e;'
            <!DOCTYPE r [<!ENTITY e 'x'>]><r><a>a&e;</a></r>     | the XML uses the entity '&e;'
            <!DOCTYPE r [<!ENTITY e 'x'>]><r b='&e;'/>           | the XML uses the entity '&e;'
            <r><Ab/><aB/></r>                                    | ab could mean 'Ab' or 'aB'
            """)
    void namesTheFault(String xml, String message) {
        for (Input input : Documents.everyForm(xml)) {
            assertThatThrownBy(() -> read(reader, input, select("a", "ab"), sink))
                    .isInstanceOf(SourceException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void refusesWhatIsPastALimit() {
        FormatReader strict = new XmlFormatReader(ReadOptions.of(null), Documents.limits(3, 50_000, 10));
        String longest = "語".repeat(50_000);

        assertThat(show(read(strict, bytes("<r><a><b>" + longest + "</b></a></r>"))))
                .contains(longest);
        assertThatThrownBy(() -> read(strict, bytes("<r>x" + longest + "</r>"))).hasMessageContaining("maxTextLength");
        assertThatThrownBy(() -> read(strict, bytes("<r><x><y><z/></y></x></r>"), select("a"), sink))
                .hasMessageContaining("maxDepth");
        for (String start : List.of("<r>", "<r a='", "<r><!--", "<r><![CDATA[", "<r><")) {
            assertThatThrownBy(() -> read(strict, Documents.endless(start, 'x')))
                    .hasMessageContaining("maxTextLength");
        }
    }

    @Test
    void findsNoDocumentInWhiteSpace() {
        for (String blank : List.of("", " \r\n", "\uFEFF")) {
            Documents.everyForm(blank)
                    .forEach(input -> assertThat(read(reader, input)).isSameAs(FormatReader.NO_DOCUMENT));
        }
    }

    @Test
    void goesByTheDeclarationUnlessItIsOverruled() {
        String legacy = "<?xml version='1.0' encoding='windows-1252'?><r>5 €</r>";
        String mislabelled = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><r>5 €</r>";
        FormatReader told = new XmlFormatReader(Documents.readOptions(WINDOWS, Map.of()), Limits.DEFAULT);

        assertThat(read(reader, Input.of(legacy.getBytes(WINDOWS)))).isEqualTo("5 €");
        assertThat(read(reader, Input.of(legacy))).isEqualTo("5 €");
        assertThat(read(reader, bytes("\uFEFF" + legacy))).isEqualTo("5 €");
        assertThat(read(reader, bytes(legacy.replace("windows-1252", "utf-16"))))
                .isEqualTo("5 €");
        assertThat(read(told, Input.of(mislabelled.getBytes(WINDOWS)))).isEqualTo("5 €");
        assertThatThrownBy(() -> read(reader, Input.of(mislabelled.getBytes(WINDOWS))))
                .hasMessageContaining("source.encoding");
        assertThatThrownBy(() -> read(reader, bytes(legacy.replace("windows-1252", "US-ASCII"))))
                .hasMessageContaining("source.encoding");
        assertThatThrownBy(() -> read(reader, bytes(legacy.replace("windows-1252", "ANSI"))))
                .hasMessage("the XML declares the unknown encoding 'ANSI': set source.encoding (line 1)");
    }
}
