package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cli.studio.edit.UserEdit.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dropping fields into the lists of a target's schema. */
class SchemaDropsTest {
    private static final String TO_JSON = "steps:\n  - map: {}\ntarget: {schema: orders.schema.json}\n";
    private static final String TO_DOCUMENT =
            "steps:\n  - map: {}\ntarget: {format: xml, root: Book, namespaces: {'': 'urn:book'}, schema: book.xsd}\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeSchemas() throws IOException {
        OrderSchemas.writeTo(folder);
    }

    @Test
    void groupsRowsTheSameInEitherOrder() throws IOException {
        Desk childFirst = rows(TO_JSON).drop("Qty", "Items.Qty", "by:OrderId").drop("OrderId", "Number");
        Desk parentFirst = rows(TO_JSON).drop("OrderId", "Number").drop("Qty", "Items.Qty", "mapped");

        assertThat(childFirst.text).isEqualTo(parentFirst.text).doesNotContain("drop");
        assertThat(childFirst.output())
                .startsWith("[{\"Number\":1,\"Items\":[{\"Qty\":2},{\"Qty\":3}]},{\"Number\":2,");
    }

    @Test
    void groupsByAColumnThatTheSchemaLacks() throws IOException {
        Desk desk = rows(TO_DOCUMENT).drop("Customer", "Client.Customer");
        desk.drop("Sku", "Client.Order.Line.Sku", "mapped", "by:OrderId").drop("Qty", "Client.Order.Line.Qty");

        assertThat(desk.output()).endsWith(OrderSchemas.BOOK.replaceAll(" no=\"\\d\"", ""));
        assertThat(desk.drop("OrderId", "Client.Order.@no").output()).endsWith(OrderSchemas.BOOK);
        assertThat(desk.text).doesNotContain("drop");
    }

    @Test
    void replacesATypeThatTheSchemaRefuses() throws IOException {
        Desk desk = rows(
                TO_JSON.replace("{}", "{Number: {from: Sku, type: string}, Customer: {from: Qty, type: integer}}"));

        assertThat(desk.drop("OrderId", "Number")
                        .drop("Customer", "Customer")
                        .drop("Sku", "Items.Sku", "mapped")
                        .output())
                .startsWith("[{\"Number\":1,\"Customer\":\"ann\",");
    }

    @Test
    void leavesEachRowByItselfWhenAsked() throws IOException {
        assertThat(rows(TO_JSON)
                        .drop("OrderId", "Number")
                        .drop("Sku", "Items.Sku", "none")
                        .drop("Qty", "Items.Qty")
                        .output())
                .startsWith("[{\"Number\":1,\"Items\":[{\"Sku\":\"a\",\"Qty\":2}]},{\"Number\":1,");
    }

    @Test
    void fillsAListOfPlainValuesFromRows() throws IOException {
        Desk desk = rows(TO_JSON)
                .drop("OrderId", "Number")
                .drop("Sku", "Tags", "list", "mapped")
                .drop("Qty", "Items.Qty");

        assertThat(desk.output())
                .startsWith("[{\"Number\":1,\"Tags\":[\"a\",\"b\"],\"Items\":[{\"Qty\":2},{\"Qty\":3}]},");
    }

    @Test
    void loopsOverTheSourcesListInEitherOrder() throws IOException {
        Desk parentFirst = Desk.ofOrders(folder, TO_JSON)
                .drop("Id", "Number")
                .drop("Id", "Items.Order")
                .drop("Lines.Sku", "Items.Sku");
        Desk childFirst = Desk.ofOrders(folder, TO_JSON)
                .drop("Lines.Sku", "Items.Sku")
                .drop("Id", "Items.Order")
                .drop("Id", "Number");

        assertThat(parentFirst.text).isEqualTo(childFirst.text);
        assertThat(parentFirst.output())
                .isEqualTo("[{\"Number\":1,\"Items\":[{\"Order\":1,\"Sku\":\"a\"},{\"Order\":1,\"Sku\":\"b\"}]}]");
    }

    @Test
    void nestsTwoListsOfTheSourceWhicheverFieldComesFirst() throws IOException {
        String sample = """
                [{"Name": "ann", "Orders": [{"No": 1, "Lines": [{"Sku": "a", "Qty": 2}, {"Sku": "b", "Qty": 3}]},
                                            {"No": 2, "Lines": [{"Sku": "a", "Qty": 1}]}]},
                 {"Name": "bob", "Orders": [{"No": 3, "Lines": [{"Sku": "c", "Qty": 5}]}]}]""";
        List<List<String>> drops = new ArrayList<>(List.of(
                List.of("Name", "Client.Customer"), List.of("Orders.No", "Client.Order.@no"),
                List.of("Orders.Lines.Sku", "Client.Order.Line.Sku"),
                        List.of("Orders.Lines.Qty", "Client.Order.Line.Qty")));

        for (int turn = 0; turn < drops.size(); turn++) {
            Desk desk = new Desk(folder, "clients.json", sample, TO_DOCUMENT);
            for (List<String> drop : drops) {
                desk.drop(drop.get(0), drop.get(1));
            }
            assertThat(desk.output()).as(desk.text).endsWith(OrderSchemas.BOOK);
            Collections.rotate(drops, 1);
        }
    }

    @Test
    void makesAListOfWhatWasWrittenAsAnObject() throws IOException {
        Desk desk = Desk.ofOrders(
                folder, TO_JSON.replace("{}", "\n      Number: Id\n      # whose\n      Items.Order: Id"));

        assertThat(desk.drop("Lines.Sku", "Items.Sku").output()).contains("[{\"Order\":1,\"Sku\":\"a\"},{\"Order\":1,");
        assertThat(desk.text).contains("# whose\n          Order: $record.Id");
    }

    @Test
    void keepsAggregatesWithinTheirRecordsInTheNewGroup() throws IOException {
        String sample = "[{\"No\": [0, 1], \"Qty\": 2}, {\"No\": [1], \"Qty\": 3}, {\"No\": [2], \"Qty\": 1}]";
        Desk desk = new Desk(folder, "a.json", sample, TO_JSON.replace("{}", "{Number: max(No)}"))
                .drop("Qty", "Items.Qty", "mapped");

        assertThat(desk.output()).startsWith("[{\"Number\":1,\"Items\":[{\"Qty\":2},{\"Qty\":3}]},");
    }

    @Test
    void takesTheTargetsSettingsFromItsSchemaAndMapsByName() throws IOException {
        Desk desk = rows("");
        desk.text = desk.studio.start().file().text();
        desk.at(2, null).set("schema", "book.xsd");

        desk.at(1, null)
                .press(Action.MAP_BY_NAME, "", "remove", "mapped", "by:OrderId")
                .drop("OrderId", "Order.@no");

        assertThat(desk.output()).endsWith(OrderSchemas.BOOK);
    }

    @Test
    void flattensAListWhoseNamesSuitAFlatSchema() throws IOException {
        Files.writeString(folder.resolve("flat.json"), """
                {"type": "array", "items": {"properties": {"CustomerCity": {}, "Sku": {}, "Quantity": {}, "Colour": {}}}}""");
        Desk desk = Desk.ofOrders(folder, TO_JSON.replace("orders.schema", "flat"));

        assertThat(desk.edit(Action.MAP_BY_NAME, "", "").notice())
                .isEqualTo(
                        "Adds the step flatten: Lines, which leaves out records that have none. Mapped 3 fields. Still without a source: Colour.");
        assertThat(desk.output()).startsWith("[{\"CustomerCity\":\"Ghent\",\"Sku\":\"a\",\"Quantity\":2},{");
    }

    @Test
    void entersAnOptionalPartOnlyForASourcesBestMatch() throws IOException {
        Files.writeString(folder.resolve("wide.json"), """
            {"type": "array", "items": {"properties": {
              "Agent": {"properties": {"City": {}}}, "Customer": {"properties": {"City": {}}}}}}""");
        Desk desk = Desk.ofOrders(folder, TO_JSON.replace("orders.schema", "wide"));

        assertThat(desk.press(Action.MAP_BY_NAME, "").output()).isEqualTo("[{\"Customer\":{\"City\":\"Ghent\"}}]");
    }

    @Test
    void mapsAPathThatBothSidesHaveOnlyToItself() throws IOException {
        Files.writeString(folder.resolve("pay.json"), """
            {"type": "array", "items": {"properties": {"Batch": {"type": "array", "items": {"properties": {
              "Payer": {"properties": {"Iban": {}}},
              "Pay": {"type": "array", "items": {"properties": {"Payee": {"properties": {"Iban": {}}}}}}}}}}}}""");
        String batch =
                "{\"Payer\":{\"Iban\":\"A\"},\"Pay\":[{\"Payee\":{\"Iban\":\"B\"}},{\"Payee\":{\"Iban\":\"C\"}}]}";
        Desk desk = new Desk(folder, "a.json", "[{\"Batch\":" + batch + "}]", TO_JSON.replace("orders.schema", "pay"));

        assertThat(desk.press(Action.MAP_BY_NAME, "").output()).isEqualTo("[{\"Batch\":[" + batch + "]}]");
    }

    private Desk rows(String yaml) throws IOException {
        return new Desk(folder, "rows.csv", OrderSchemas.ROWS, yaml);
    }
}
