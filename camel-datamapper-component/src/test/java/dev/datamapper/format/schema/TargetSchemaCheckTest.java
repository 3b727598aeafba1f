package dev.datamapper.format.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Documents;
import dev.datamapper.format.Documents.Target;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.problem.Limits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetSchemaCheckTest {
    private static final String TX = "{'Day':1,'Other':1,'Iban':1,'Amt':{'#text':1,'@Ccy':1},'@xml:lang':1}";

    @TempDir
    Path folder;

    private final Target xml = new Target(Format.XML)
            .root("Doc", Map.of("", "urn:pay"))
            .at("Tx")
            .header("{'Count':1}")
            .fields(TX);

    private static List<String> problems(Resource schema, Target target) {
        WriterPlan plan = target.plan();
        TargetSchemaCheck.check(Structure.ofSchema(schema, Limits.DEFAULT), plan);
        return Documents.messages(plan);
    }

    private List<String> problems(Target target) {
        return problems(Schemas.payments(folder), target);
    }

    @Test
    void acceptsAHeaderRecordsAndATrailerInTheirPlaces() {
        assertThat(problems(xml.trailer("{'Extra':{'Anything':1}}"))).isEmpty();
    }

    @Test
    void takesTheRecordForTheRootWhereNoPathIsGiven() {
        assertThat(problems(xml.at().fields("{'Tx':[" + TX + "]}"))).isEmpty();
    }

    @Test
    void findsTyposWrongOrderAndMissingElements() {
        assertThat(problems(xml.fields("{'Amt':{'#text':1},'Iban':1,'Dya':1}")))
                .containsExactly(
                        "2: the schema requires @Ccy in 'Amt'",
                        "3: the schema wants 'Iban' before 'Amt'",
                        "4: the schema has no 'Dya' in 'Tx'; did you mean 'Day'?");
        assertThat(problems(xml.fields(TX).header("{}").trailer("{'Count':1}")))
                .containsExactly("2: the schema wants 'Count' before 'Tx'");
    }

    @Test
    void findsAWrongRootOrNamespace() {
        assertThat(problems(xml.root("records", Map.of())))
                .containsExactly("1: the schema has no root element 'records' (target.root); there are: Doc");
        assertThat(problems(xml.root("Doc", Map.of())))
                .singleElement()
                .asString()
                .contains("'Doc' in the namespace urn:pay");
        assertThat(problems(new Target(Format.JSON)))
                .containsExactly("1: an XSD describes xml, but the target's format is json");
    }

    @Test
    void checksJsonWithoutRegardToOrder() {
        Target json = new Target(Format.JSON).at("Data").trailer("{'Count':1}");

        assertThat(problems(Schemas.orders(folder), json.fields("{'total':1,'id':1,'note':{'any':1}}")))
                .isEmpty();
        assertThat(problems(Schemas.orders(folder), json.fields("{'Total':1}")))
                .containsExactly(
                        "1: the schema requires id in 'Data'",
                        "2: the schema has no 'Total' in 'Data'; did you mean 'total'?");
    }
}
