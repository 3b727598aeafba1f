package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Dragging fields onto totals, into the lists of a schema, and into boxes. */
class DraggingBrowserTest extends BrowserCase {
    private static final String TO_JSON = EMPTY + "target: {schema: orders.schema.json}\n";

    @BeforeEach
    void writeSchemas() throws IOException {
        OrderSchemas.writeTo(folder);
    }

    @Test
    void asksWhichRowsBelongTogetherAndSetsTheSchemasTypes() throws IOException {
        open(TO_JSON, "rows.csv", OrderSchemas.ROWS)
                .drag("Qty", row("output", "Items.Qty"))
                .screenshot("rows-question");

        assertThat(page.text("dialog h2")).isEqualTo("Which rows belong together in one record?");

        page.answer("by:OrderId").screenshot("stand-in-key").drag("OrderId", row("output", "Number"));

        assertThat(page.output()).startsWith("[{\"Number\":1,\"Items\":[{\"Qty\":2},{\"Qty\":3}]},{\"Number\":2,");
        assertThat(page.texts("#output .invalid, #output .required")).isEmpty();
        assertThat(page.texts("#output .name"))
                .containsExactly("Number", "Customer", "Tags", "Items", "Order", "Sku", "Qty");
    }

    @Test
    void nestsRowsTwoLevelsDeepInAnXsd() throws IOException {
        open(EMPTY, "rows.csv", OrderSchemas.ROWS)
                .click("#stage-2")
                .enter("schema", "book.xsd")
                .click("#stage-1");

        page.drag("Sku", row("output", "Order.Line.Sku")).answer("by:Customer").answer("by:OrderId");
        page.drag("Qty", row("output", "Order.Line.Qty")).drag("OrderId", row("output", "Order.@no"));

        assertThat(page.output()).endsWith(OrderSchemas.BOOK);
        page.click(row("output", "Order")).screenshot("two-levels");
    }

    @Test
    void givesAListWhenTheParentsFieldComesFirst() throws IOException {
        open(TO_JSON, Desk.ORDERS).drag("Id", row("output", "Number")).drag("Id", row("output", "Items.Order"));

        assertThat(page.drag("Lines.Sku", row("output", "Items.Sku")).output())
                .isEqualTo("[{\"Number\":1,\"Items\":[{\"Order\":1,\"Sku\":\"a\"},{\"Order\":1,\"Sku\":\"b\"}]}]");
    }

    @Test
    void mapsByName() throws IOException {
        open(TO_JSON, "rows.csv", OrderSchemas.ROWS.replace("OrderId", "Number"))
                .click("#map-by-name")
                .answer("mapped");

        assertThat(page.output())
                .startsWith("[{\"Number\":1,\"Customer\":\"ann\",\"Items\":[{\"Sku\":\"a\",\"Qty\":2},{");
        assertThat(page.text("#toast")).endsWith("Mapped 4 fields. Still without a source: Tags, Items.Order.");
    }

    @Test
    void mapsTheIdThatTheRecordIsNamedFor() throws IOException {
        Files.writeString(folder.resolve("customers.schema.json"), """
                {"type": "object", "properties": {"customers": {"type": "array", "items": {"type": "object",
                  "properties": {"id": {"type": "string"}, "country": {"type": "string"}}}}}}""");
        open(
                        EMPTY + "target: {schema: customers.schema.json, records: customers}",
                        "a.csv",
                        "OrderId,CustomerId,ShipCountry\n1,c1,BE\n")
                .click("#map-by-name");

        assertThat(page.text("#toast")).isEqualTo("Mapped 2 fields. Guessed: country from ShipCountry.");
        assertThat(page.output()).isEqualTo("{\"customers\":[{\"id\":\"c1\",\"country\":\"BE\"}]}");
    }

    @Test
    void saysWhichFieldsAFlattenWouldChange() throws IOException {
        open("steps: [{map: {Id: Id, Total: sum(Lines.Qty)}}]", Desk.ORDERS)
                .drag("Lines.Sku", NEW_FIELD)
                .screenshot("repeats");

        assertThat(page.text("dialog [value=flatten] span"))
                .isEqualTo(
                        "Adds the step flatten: Lines, which leaves out records that have none. Total will then see one element, not the list.");
    }

    @Test
    void showsInRedWhatTheSchemaRefuses() throws IOException {
        open(TO_JSON.replace("{}", "{Number: Id, Items.Sku: Id}"), Desk.ORDERS).screenshot("invalid");

        assertThat(page.all("#output .invalid", "dataset.path")).contains("Items");

        open(TO_JSON.replace("{}", "{Number: Customer.City, Items: {each: Lines, fields: {Sku: Qty}}}"), Desk.ORDERS);

        assertThat(page.all("#output .invalid", "dataset.path")).contains("Number");
    }

    @Test
    void keepsATotalATotalAndAListsOptions() throws IOException {
        open("steps: [{group: {T: sum(OrderId)}}]", "rows.csv", OrderSchemas.ROWS)
                .drag("Qty", row("output", "T"));

        assertThat(page.output()).isEqualTo("[{\"T\":11}]");

        open("steps: [{map: {Q: {from: Id, scale: 1}}}]", Desk.ORDERS)
                .drag("Lines.Qty", row("output", "Q"))
                .answer("list");

        assertThat(page.output()).isEqualTo("[{\"Q\":[2.0,3.0]}]");
    }

    @Test
    void makesRowsAndSubgroupsInAPanel() throws IOException {
        open("steps:\n  - map:\n      Customer: Customer\n", "rows.csv", OrderSchemas.ROWS);

        page.click("#add-field")
                .enter("targetPath", "Orders")
                .select("origin", "group")
                .drag("OrderId", row("output", "Orders"));
        page.click("#add-field")
                .enter("targetPath", "Orders.Lines")
                .select("origin", "rows")
                .drag("Sku", row("output", "Orders.Lines"));

        assertThat(page.output())
                .startsWith(
                        "[{\"Customer\":\"ann\",\"Orders\":[{\"OrderId\":\"1\",\"Lines\":[{\"Sku\":\"a\"},{\"Sku\":\"b\"}]},");
    }

    @Test
    void dragsSeveralFieldsAtOnce() throws IOException {
        open(EMPTY, "rows.csv", OrderSchemas.ROWS)
                .click(row("input", "Customer"))
                .clickWith(Keys.CONTROL, row("input", "Qty"));

        assertThat(page.drag("Qty", NEW_FIELD).output()).startsWith("[{\"Customer\":\"ann\",\"Qty\":\"2\"},");
    }

    @Test
    void letsGoOfACarriedFieldAtAClick() throws IOException {
        String start = "steps: [{map: {A: Sku}}]";
        open(start, "rows.csv", OrderSchemas.ROWS).click(row("input", "Qty")).press(Keys.SPACE);

        assertThat(page.texts(".carried")).containsExactly("Qty");
        assertThat(page.click(row("output", "A")).texts(".carried")).isEmpty();
        assertThat(page.press(Keys.ENTER).yaml()).isEqualTo(start);
    }
}
