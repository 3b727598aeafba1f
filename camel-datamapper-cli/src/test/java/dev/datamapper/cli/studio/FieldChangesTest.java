package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.cli.studio.edit.UserEdit.Action;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Renaming, moving, removing and feeding fields that are not plain entries at the top of a {@code map}. */
class FieldChangesTest {
    private static final String SET = "steps:\n  - set: {}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Order No.          | {"Order No.":1}
            No. of items       | {"No. of items":1}
            Order.Line No.     | {"Order":{"Line No.":1}}
            .hidden            | {".hidden":1}
            a..b               | {"a..b":1}
            `v1.2`.x           | {"v1.2":{"x":1}}
            Amount (EUR): #1   | {"Amount (EUR): #1":1}
            it`s               | {"it`s":1}
            NULL               | {"NULL":1}
            Id.Value           | {"Id":{"Value":1}}
            """)
    void takesAnyName(String name, String record) throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps:\n  - map:\n      Id: Id\n").at(1, "Id");

        assertThat(desk.set("targetPath", name).output()).isEqualTo("[" + record + "]");
        assertThat(desk.view().board().panel().title()).isEqualTo("Field");
    }

    @Test
    void renamesIntoAndOutOfObjects() throws IOException {
        Desk desk = Desk.ofOrders(
                folder,
                "steps:\n  - map:\n      To:\n        fields:\n          # where\n          City: Customer.City\n      Id: Id\n");

        assertThat(desk.at(1, "Id").set("targetPath", "To.Id").output())
                .isEqualTo("[{\"To\":{\"City\":\"Ghent\",\"Id\":1}}]");
        desk.at(1, "To.City").set("targetPath", "Town").at(1, "To.Id").set("targetPath", "Id");
        assertThat(desk.text).isEqualTo("steps:\n  - map:\n      # where\n      Town: Customer.City\n      Id: Id\n");
    }

    @Test
    void asksBeforeAFieldLeavesItsList() throws IOException {
        String start = "steps: [{map: {Items: {each: Lines, fields: {Sku: Sku, Order: $record.Id}}}}]";

        assertThat(Desk.ofOrders(folder, start).at(1, "Items.Sku").set("targetPath", "Code", "stay").text)
                .contains("{Code: Sku,");
        assertThat(Desk.ofOrders(folder, start)
                        .at(1, "Items.Order")
                        .set("targetPath", "Order", "leave")
                        .output())
                .endsWith("],\"Order\":1}]");
        assertThat(Desk.ofOrders(folder, start)
                        .at(1, "Items.Sku")
                        .set("targetPath", "Sku", "leave", "first")
                        .output())
                .endsWith("],\"Sku\":\"a\"}]");
    }

    @Test
    void treatsDottedNamesAsOneObject() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps: [{map: {A.X: Id, A.Y: Id, B: Id}}]")
                .at(1, "A");

        assertThat(desk.press(Action.MOVE_FIELD, "down").text).contains("{B: Id, A.X: Id, A.Y: Id}");
        assertThat(desk.set("targetPath", "C").text).contains("{B: Id, C.X: Id, C.Y: Id}");
        assertThat(desk.at(1, "B").press(Action.MOVE_FIELD, "down").text).contains("{C.X: Id, C.Y: Id, B: Id}");
        assertThat(desk.at(1, "C.Y").press(Action.MOVE_FIELD, "down").text).contains("{C.X: Id, C.Y: Id, B: Id}");
        assertThat(desk.at(1, "C").set("omitEmpty", "true").text)
                .contains("{C: {fields: {X: Id, Y: Id}, omitEmpty: true}, B: Id}");
    }

    @Test
    void renamesAndRemovesWhatPassesThrough() throws IOException {
        Desk desk = Desk.ofOrders(folder, SET).at(1, "Id").set("targetPath", "Number");
        desk.at(1, "Customer.Id").edit(Action.REMOVE_FIELD, "", "");
        desk.at(1, "Lines").edit(Action.REMOVE_FIELD, "", "");

        assertThat(desk.output())
                .isEqualTo("[{\"Order Date\":\"2026-03-01\",\"Customer\":{\"City\":\"Ghent\"},\"Number\":1}]");
        assertThat(desk.at(1, "Number").set("targetPath", "Id").output()).startsWith("[{\"Id\":1,");
        assertThatThrownBy(() -> desk.set("targetPath", "Order Date")).hasMessageEndingWith("is there already.");
    }

    @Test
    void changesAPartOfAListThatIsCopiedWhole() throws IOException {
        String sample = "[{\"Lines\": [{\"Sku\": \"a\", \"Qty\": 2}, {\"Sku\": \"b\"}]}]";
        for (String start : List.of(SET, "steps: [{map: {Lines: Lines}}]")) {
            Desk desk = new Desk(folder, "a.json", sample, start).at(1, "Lines.Qty");

            assertThat(desk.set("default", "0")
                            .at(1, "Lines.Sku")
                            .set("targetPath", "Lines.Code")
                            .output())
                    .isEqualTo("[{\"Lines\":[{\"Code\":\"a\",\"Qty\":2},{\"Code\":\"b\",\"Qty\":0}]}]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            group  | sum(Id)                  | sum(Lines.Qty)
            group  | round(avg(Id), 2)        | round(avg(Lines.Qty), 2)
            group  | count(distinct Id)       | count(distinct Lines.Qty)
            group  | count()                  | count(Lines.Qty)
            group  | sum(Id) / count()        | sum(Lines.Qty)
            window | running(sum(Id))         | running(sum(Lines.Qty))
            """)
    void keepsATotalATotal(String verb, String before, String after) throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps:\n  - " + verb + ":\n      T: " + before + "\n");

        assertThat(desk.drop("Lines.Qty", "T").text).endsWith("T: " + after + "\n");
    }

    @Test
    void fillsInsideListsAndBesideNamesThatAreTaken() throws IOException {
        Desk desk = Desk.ofOrders(
                folder,
                "steps: [{map: {Id: {value: x}, Customer: Customer.City, Items: {each: Lines, fields: {Code: Sku}}}}]");

        assertThat(desk.press(Action.FILL, "").output())
                .isEqualTo(
                        "[{\"Id\":\"x\",\"Customer\":\"Ghent\",\"Items\":[{\"Code\":\"a\",\"Qty\":2,\"Tags\":[\"x\",\"y\"]},"
                                + "{\"Code\":\"b\",\"Qty\":3,\"Tags\":[]}],\"Id2\":1,\"Order Date\":\"2026-03-01\",\"CustomerId\":\"c1\"}]");
        assertThatThrownBy(() -> desk.press(Action.FILL, "")).hasMessage("There is no incoming field left to list.");
    }

    @Test
    void keepsCommentsWithTheirSortKeys() throws IOException {
        Desk desk = Desk.ofOrders(
                folder,
                "steps:\n  - sort:\n      # newest\n      - Id desc # a\n      - Customer.City # b\n      - Customer.Id # c\n");

        assertThat(desk.set("sort", "Customer.City desc\nId desc\n`Order Date`\nCustomer.Id")
                        .set("sort", "Customer.City desc\nId desc")
                        .text)
                .isEqualTo("steps:\n  - sort:\n      - Customer.City desc # b\n      # newest\n      - Id desc # a\n");
    }
}
