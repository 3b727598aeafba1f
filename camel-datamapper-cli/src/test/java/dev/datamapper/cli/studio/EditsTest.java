package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.cli.studio.edit.EditResult;
import dev.datamapper.cli.studio.edit.UserEdit;
import dev.datamapper.cli.studio.edit.UserEdit.Action;
import dev.datamapper.cli.studio.view.PickOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
    private static final String EMPTY = "steps:\n  - map: {}\n";

    @TempDir
    Path folder;

    @Test
    void givesEachDroppedFieldANameOfItsOwn() throws IOException {
        Desk desk = Desk.ofOrders(folder, EMPTY);
        for (String source : List.of("Id", "Customer.Id", "Id", "`Order Date`")) {
            desk.drop(source, null, "");
        }
        assertThat(desk.text).isEqualTo("""
                steps:
                  - map:
                      Id: Id
                      CustomerId: Customer.Id
                      Id2: Id
                      Order Date: '`Order Date`'
                """);
        assertThat(desk.view().board().panel().field()).isEqualTo("`Order Date`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first   | [{"Qty":2}]
            count   | [{"Qty":2}]
            sum     | [{"Qty":5}]
            min     | [{"Qty":2}]
            max     | [{"Qty":3}]
            join    | [{"Qty":"2, 3"}]
            list    | [{"Qty":[2,3]}]
            flatten | [{"Qty":2},{"Qty":3}]
            """)
    void asksWhatARepeatingFieldMeans(String answer, String output) throws IOException {
        Desk desk = Desk.ofOrders(folder, EMPTY);
        EditResult asked = desk.edit(new UserEdit(Action.CONNECT, 1, null, "", "", List.of("Lines.Qty"), List.of()));
        assertThat(asked.text()).isEqualTo(EMPTY);
        assertThat(asked.question().choices()).extracting(PickOption::value).contains(answer);
        assertThat(desk.drop("Lines.Qty", null, answer).output()).isEqualTo(output);
    }

    @Test
    void readsNamesFromTheElementInsideALoop() throws IOException {
        Desk desk = Desk.ofOrders(
                folder, "steps: [{map: {Items: {each: Lines, fields: {Tags: {each: Tags, fields: {}}}}}}]");
        desk.drop("Lines.Qty", "Items", "").drop("Id", "Items", "");
        desk.drop("Lines.Tags", "Items.Tags", "").drop("Lines.Sku", "Items.Tags", "");
        assertThat(desk.text).contains("fields: {Tags: $this, Sku: $parent.Sku}}, Qty: Qty, Id: $record.Id}");
        assertThat(desk.output()).startsWith("[{\"Items\":[{\"Tags\":[{\"Tags\":\"x\",\"Sku\":\"a\"},");
    }

    @Test
    void feedsAFieldFromAnotherSourceAndKeepsItsOptions() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps:\n- map:\n    A: {value: x, default: none} # a\n    B: {value: x}\n");
        assertThat(desk.drop("Id", "A", "").drop("Id", "B", "").text)
                .isEqualTo("steps:\n- map:\n    A: {from: Id, default: none} # a\n    B: Id\n");
    }

    @Test
    void fillsEveryIncomingFieldOnce() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps:\n  - map:\n      Number: Id\n");
        desk.edit(Action.FILL, "", "");
        assertThat(desk.output())
                .isEqualTo(Desk.ORDERS.replaceAll("(?<=[:,])\\s+", "").replaceFirst("Id", "Number"));
        assertThatThrownBy(() -> desk.edit(Action.FILL, "", "")).hasMessage("There is no incoming field left to list.");
    }

    @Test
    void fillsXmlWithItsAttributesAndText() throws IOException {
        String xml = "<r><o id='1'><Amt Ccy='EUR'>5</Amt><P t='a'>1</P><P>2</P></o></r>";
        Desk desk = new Desk(
                folder, "o.xml", xml, "source: {records: o}\n" + EMPTY + "target: {format: xml, root: r, records: o}");
        desk.edit(Action.FILL, "", "");
        assertThat(desk.output()).endsWith(xml.replace('\'', '"'));
    }

    @Test
    void growsAFieldToItsLongFormAndBack() throws IOException {
        String start = "steps:\n  - map:\n      City: Customer.City # where\n";
        Desk desk = Desk.ofOrders(folder, start).at(1, "City");
        assertThat(desk.set("default", "n/a").set("type", "string").text)
                .contains("City: {from: Customer.City, default: n/a, type: string} # where");
        assertThat(desk.set("default", "").set("type", "").text).isEqualTo(start);
        desk.set("targetPath", "Address.Town").set("origin", "template").set("originText", "#{{record.Id}}");
        assertThat(desk.output()).isEqualTo("[{\"Address\":{\"Town\":\"#1\"}}]");
    }

    @Test
    void marksAFieldAsKeyOrTotal() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps: [{group: {N: Id, S: {script: '2'}}}]")
                .at(1, "N");
        assertThat(desk.set("role", "sum").text).contains("N: sum(Id)");
        assertThat(desk.set("role", "max").text).contains("N: max(Id)");
        assertThat(desk.set("role", "key").text).contains("N: Id");
        assertThat(desk.at(1, "S").set("role", "sum").text).contains("S: {script: '2', total: true}");
        assertThat(desk.set("role", "key").text).contains("S: {script: '2'}");
    }

    @Test
    void writesDownAPassingFieldWhenItIsChanged() throws IOException {
        Desk desk = Desk.ofOrders(folder, EMPTY)
                .set("verb", "set")
                .at(1, "Customer.City")
                .set("default", "?");
        assertThat(desk.text).isEqualTo("steps:\n  - set:\n      Customer.City: {from: Customer.City, default: '?'}\n");
    }

    @Test
    void movesAndRemovesFields() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps: [{map: {A.X: Id, B: Id, A.Y: Id, C: Id}}]");
        desk.at(1, "C").edit(Action.MOVE_FIELD, "", "up");
        assertThat(desk.text).contains("A.X: Id, C: Id, B: Id, A.Y: Id");
        desk.at(1, "A").edit(Action.REMOVE_FIELD, "", "");
        assertThat(desk.text).isEqualTo("steps: [{map: {C: Id, B: Id}}]");
        assertThatThrownBy(() -> desk.at(1, "B").set("targetPath", "C")).hasMessage("'C' is there already.");
    }

    @Test
    void buildsAChainFromNothing() throws IOException {
        Desk desk = Desk.ofOrders(folder, "# Orders\n").set("format", "jsonl");
        desk.edit(Action.ADD_STEP, "", "sort");
        desk.drop("Id", null, "").drop("Customer.City", null, "").set("sort", "Id desc\nCustomer.City");
        desk.edit(Action.ADD_STEP, "", "filter");
        desk.drop("Id", null, "").set("description", "Drafts have none").set("name", "numbered");
        desk.edit(Action.MOVE_STEP, "", "up");
        desk.at(0, null).set("format", "json");
        assertThat(desk.text).isEqualTo("""
                # Orders
                source:
                  format: json
                steps:
                  - name: numbered
                    description: Drafts have none
                    filter: Id is not null
                  - sort: [Id desc, Customer.City]
                target:
                  format: jsonl
                """);
        desk.at(2, null).edit(Action.REMOVE_STEP, "", "");
        desk.edit(Action.REMOVE_STEP, "", "");
        assertThat(desk.text).contains("steps: []\n");
    }

    @Test
    void mapsOntoTheFieldsOfASchemaInItsOrder() throws IOException {
        Files.writeString(folder.resolve("out.xsd"), """
                <schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="Order"><complexType><sequence>
                  <element name="Number" type="int"/>
                  <element name="Item" maxOccurs="unbounded"><complexType><sequence>
                    <element name="Code" type="string"/><element name="Count" type="int"/>
                  </sequence></complexType></element>
                </sequence></complexType></element></schema>""");
        Desk desk = Desk.ofOrders(folder, EMPTY + "target: {format: xml, root: Order, single: true, schema: out.xsd}");
        desk.drop("Lines.Qty", "Item.Count", "")
                .drop("Lines.Sku", "Item.Code", "")
                .drop("Id", "Number", "");
        assertThat(desk.output()).contains("<Order><Number>1</Number><Item><Code>a</Code><Count>2</Count></Item>");
    }
}
