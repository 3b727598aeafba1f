package dev.datamapper.format.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.Documents;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.xml.XmlFormatReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.PathName;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StructureTest {
    @TempDir
    Path folder;

    private static Structure of(Resource schema) {
        return Structure.ofSchema(schema, Limits.DEFAULT);
    }

    private static Structure at(Structure top, String path) {
        Structure place = top;
        for (String name : path.split("\\.", -1)) {
            place = place.child(PathName.of(name)).orElseThrow().structure();
        }
        return place;
    }

    /** The children, with {@code !} for required and {@code *} for repeating. */
    private static String outline(Structure structure) {
        return structure.children().stream()
                .map(child -> child.key().name() + (child.required() ? "!" : "") + (child.repeats() ? "*" : "") + ":"
                        + child.structure().type())
                .collect(Collectors.joining(" "));
    }

    @Test
    void followsAnXsdThroughIncludesExtensionsGroupsAndItself() {
        Structure top = of(Schemas.payments(folder));

        assertThat(outline(top)).isEqualTo("Count!:integer Tx!*:object Extra:object");
        assertThat(outline(at(top, "tx.Part.Part")))
                .isEqualTo("@lang:string Day!:date Iban:string Other:string Amt!:decimal Part*:object");
        assertThat(outline(at(top, "Tx.Amt"))).isEqualTo("@Ccy!:string #text:decimal");
        assertThat(at(top, "Count.#text").type()).isEqualTo(ValueType.INTEGER);
        assertThat(List.of(top.ordered(), top.open(), at(top, "Extra").open())).containsExactly(true, false, true);
    }

    @Test
    void knowsSubstitutesDerivedTypesAndSeveralRoots() {
        Resource schema = Schemas.xsd(folder, """
                <xs:element name='Zoo'><xs:complexType><xs:all>
                  <xs:element ref='Animal'/><xs:element name='Keeper' type='Person'/>
                </xs:all></xs:complexType></xs:element>
                <xs:element name='Animal' type='Person' abstract='true'/>
                <xs:element name='Cat' substitutionGroup='Animal'/>
                <xs:element name='Dog' substitutionGroup='Animal'/>
                <xs:complexType name='Person'><xs:sequence><xs:element name='Name'/></xs:sequence></xs:complexType>
                <xs:complexType name='Vet'><xs:complexContent><xs:extension base='Person'>
                  <xs:sequence><xs:element name='Licence' type='xs:boolean'/></xs:sequence>
                </xs:extension></xs:complexContent></xs:complexType>
                """);
        Structure zoo = Structure.ofSchema(schema, Limits.DEFAULT, "Zoo");

        assertThat(outline(zoo)).isEqualTo("Cat:object Dog:object Keeper!:object");
        assertThat(zoo.ordered()).isFalse();
        assertThat(outline(at(zoo, "Keeper"))).isEqualTo("Name!:unknown Licence:boolean");
        assertThat(outline(of(schema))).isEqualTo("Cat:object Dog:object Keeper:object Name:unknown Licence:boolean");
    }

    @Test
    void tellsTheXmlReaderWhichElementsAreLists() {
        FormatReader reader = new XmlFormatReader(
                ReadOptions.of(null).with(Structure.class, of(Schemas.payments(folder))), Limits.DEFAULT);

        Object document = Documents.read(reader, Documents.bytes("<Doc xmlns='urn:pay'><Tx><Day>1</Day></Tx></Doc>"));

        assertThat(Documents.show(document)).isEqualTo("{'Tx':[{'Day':'1','Part':[]}]}");
    }

    @Test
    void followsAJsonSchemaThroughFilesCombinationsAndItself() {
        Structure top = of(Schemas.orders(folder));

        assertThat(outline(top)).isEqualTo("Count:integer Data!*:object");
        assertThat(outline(at(top, "Data.parts.parts")))
                .isEqualTo("id!:string total:decimal day:date note:object ship:object parts*:object");
        assertThat(outline(at(top, "Data.ship"))).isEqualTo("zip!:string");
        assertThat(Stream.of("Data", "Data.id", "Data.ship", "Data.note")
                        .map(path -> at(top, path).open()))
                .containsExactly(false, false, false, true);
    }

    @Test
    void readsAVendorsOwnDialect() {
        Structure top = of(
                Schemas.json(
                        folder,
                        "{'$schema':'urn:vendor','id':'urn:top','type':'array','items':[{'properties':{'id':{'type':'number'}}}]}"));

        assertThat(top.isList()).isTrue();
        assertThat(outline(top)).isEqualTo("id:decimal");
    }

    @Test
    void mergesTheElementsOfASample() {
        SampleTree sample = SampleTree.of(Format.JSON);
        sample.add(Documents.value("[{'a':1,'b':null,'c':[]},{'a':1.5,'c':[{'d':true}],'e':'x'}]"));
        Structure top = Structure.ofSample(sample);

        assertThat(top.isList()).isTrue();
        assertThat(outline(top)).isEqualTo("a:decimal b:unknown c*:object e:string");
        assertThat(Stream.of("a", "b", "c").map(path -> at(top, path).open())).containsExactly(false, true, false);
    }

    @Test
    void saysWhyASchemaIsUnusable() {
        assertRefused(Resource.of(folder.resolve("none.xsd")), "there is no file ");
        assertRefused(
                Schemas.xsd(folder, "<xs:element name='a' type='Missing'/>"),
                "s.xsd is not a usable schema: Cannot resolve the name 'Missing'");
        assertRefused(Schemas.xsd(folder, "<xs:element>"), "s.xsd is not a usable schema: line 1: ");
        assertRefused(
                Schemas.xsd(folder, "<xs:include schemaLocation='http://localhost:1/a.xsd'/>"),
                "a schema fetches nothing");
        assertRefused(Schemas.xsd(folder, "<xs:include schemaLocation='gone.xsd'/>"), "there is no file ");
        assertRefused(Schemas.json(folder, "{'$ref':'http://localhost:1/a.json'}"), "a schema fetches nothing");
        assertRefused(Schemas.json(folder, "{'$ref':'#/nothing'}"), "there is nothing at the $ref '#/nothing'");
        assertRefused(Schemas.json(folder, "{'allOf':[{'$ref':'#'}]}"), "the $ref '#' leads in a circle");
        assertRefused(Schemas.json(folder, "{'type':"), "the JSON ends before it is complete");
    }

    private static void assertRefused(Resource schema, String reason) {
        assertThatThrownBy(() -> of(schema)).isInstanceOf(ValueException.class).hasMessageContaining(reason);
        assertThatThrownBy(() -> SchemaValidator.of(schema, Limits.DEFAULT))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }
}
