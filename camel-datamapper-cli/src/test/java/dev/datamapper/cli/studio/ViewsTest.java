package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.cli.studio.view.ChainView;
import dev.datamapper.cli.studio.view.PageView;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.PreviewChoice;
import dev.datamapper.cli.studio.view.TreeNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewsTest {
    @TempDir
    Path folder;

    @Test
    void joinsFieldsToTheirSourcesAndLoopsToTheirLists() throws IOException {
        Desk desk = Desk.ofOrders(folder, """
                steps:
                  - map:
                      Label: id || customer.city
                      Items: {each: 'Lines[Qty > 0]', fields: {Code: Sku}}
                """);
        assertThat(links(desk))
                .containsExactly(
                        "Id VALUE Label",
                        "Customer.City VALUE Label",
                        "Lines LOOP Items",
                        "Lines.Sku VALUE Items.Code");
    }

    @Test
    void showsEachFileOfSeveralTargets() throws IOException {
        Desk desk = Desk.ofOrders(folder, """
                steps: [{flatten: Lines}, {map: {Sku: Lines.Sku, Qty: Lines.Qty}}]
                targets:
                  stock: {format: jsonl, split: {by: Sku, dropKey: true}}
                  book: {format: xlsx, steps: [{validate: Qty > 2}]}
                """).at(3, null);

        assertThat(desk.output()).isEqualTo("{\"Qty\":2}");
        assertThat(desk.view().results().page().parts())
                .extracting(PickOption::label)
                .containsExactly(
                        "stock-a.jsonl · 1 record", "stock-b.jsonl · 1 record", "book.xlsx · 1 record · Sheet1");
        assertThat(desk.view().board().stages().subList(5, 8))
                .extracting(card -> card.lane() + ": " + card.description() + ", " + card.rejected())
                .containsExactly(
                        "target stock: jsonl · a file per key, 0", "target book: Qty > 2, 1", "target book: xlsx, 0");
    }

    @Test
    void countsTheStepsOfAUsedFileAsOneStage() throws IOException {
        Files.writeString(
                folder.resolve("common.yaml"), "steps: [{flatten: Lines}, {flatten: Lines.Tags, keepEmpty: true}]");
        ChainView board = Desk.ofOrders(folder, "steps: [{use: common.yaml}, {limit: 2}]")
                .view()
                .board();
        assertThat(board.stages())
                .extracting(card -> card.verb() + " " + card.records())
                .containsExactly("source 1", "use 3", "limit 2", "target 2", "mapping 2");
    }

    @Test
    void keepsTheInputOfAFaultyStepButGivesNoOutput() throws IOException {
        PageView view = Desk.ofOrders(folder, "steps:\n  - flatten: Lines\n    as: Line\n  - map: {A: uper(Id)}\n")
                .at(2, null)
                .view();
        assertThat(view.problems())
                .singleElement()
                .satisfies(fault -> assertThat(fault.line()).isEqualTo(4));
        assertThat(view.board().input()).extracting(TreeNode::name).contains("Line");
        assertThat(view.board().stages())
                .extracting(ChainView.Card::faulty)
                .containsExactly(false, false, true, false, false);
        assertThat(view.results().page().text()).isNull();
        assertThat(view.results().failure()).isEqualTo("The mapping has errors, so there is no final output.");
    }

    @Test
    void showsTheColumnsThatAreThereWhenOneIsMissing() throws IOException {
        PageView view = new Desk(folder, "a.csv", "Id,Amount\n1,2\n", "steps: [{map: {A: Amont}}]").view();
        assertThat(view.results().failure()).contains("Amont", "Amount");
        assertThat(view.board().input())
                .extracting(node -> node.name() + (node.isAbsent() ? "?" : ""))
                .containsExactly("Id", "Amount", "Amont?");
    }

    @Test
    void asksForTheSampleOfALookup() throws IOException {
        Desk desk = Desk.ofOrders(
                folder, "lookups: {l: {from: $variables.l, key: Id}}\nsteps: [{map: {A: \"lookup('l', Id).N\"}}]");
        assertThat(desk.view().results().failure())
                .isEqualTo("There is no sample for lookup 'l'. Choose one under Samples.");

        desk.studio.replaceSample(
                "$variables.l", "l.csv", new ByteArrayInputStream("Id,N\n1,x\n".getBytes(StandardCharsets.UTF_8)));
        assertThat(desk.output()).isEqualTo("[{\"A\":\"x\"}]");
    }

    @Test
    void listsRejectsWithTheirReasons() throws IOException {
        Desk desk = new Desk(
                folder, "a.json", "[{\"N\": 1}, {\"N\": \"N/A\", \"M\": 1.50}]", "steps: [{map: {Twice: N * 2}}]");
        assertThat(desk.preview(PreviewChoice.Tab.REJECTS, null).table().rows())
                .containsExactly(List.of("2", "1", "1 map", "Twice", "'N/A' is not a number", "N: \"N/A\""));
        assertThat(desk.view().board().stages().get(1).rejected()).isEqualTo(1);
    }

    @Test
    void marksTheRequiredFieldsThatAreNotMapped() throws IOException {
        Files.writeString(folder.resolve("out.json"), """
                {"type": "array", "items": {"required": ["A", "B"], "properties": {"A": {}, "B": {}, "C": {}}}}""");
        ChainView board = Desk.ofOrders(folder, "steps: [{map: {A: Id}}]\ntarget: {schema: out.json}")
                .view()
                .board();
        JsonNode sent = new ObjectMapper().valueToTree(board.output());
        assertThat(sent.findValuesAsText("state")).containsExactly("present", "required", "unmapped");
    }

    @Test
    void takesTheTreesFromASchemaWhenThereIsNoSample() throws IOException {
        Files.writeString(folder.resolve("in.json"), """
                {"properties": {"Id": {}, "Lines": {"type": "array", "items": {"properties": {"Sku": {}}}}}}""");
        PageView view =
                new Desk(folder, "", null, "source: {schema: in.json}\nsteps: [{flatten: Lines, as: Line}]").view();
        assertThat(view.board().output())
                .extracting(node -> node.name() + " " + node.children().size() + " " + node.repeats())
                .containsExactly("Id 0 false", "Line 1 false");
        assertThat(view.results().failure()).startsWith("There is no sample");
    }

    @Test
    void previewsALongSampleFromItsFirstRecords() throws IOException {
        String sample = "{\"Data\": [" + "{\"Id\": 1},".repeat(6000) + "{\"Id\": 2}], \"End\": 7}";
        Desk desk = new Desk(
                folder,
                "a.json",
                sample,
                "source: {records: Data}\nsteps: [{group: {End: $document.End, N: count()}}]");
        assertThat(desk.output()).isEqualTo("[{\"End\":7,\"N\":5000}]");
        assertThat(desk.view().results().firstRecords()).isEqualTo(5000);
    }

    @Test
    void doesNotReadAHugeSampleAsOneRecord() throws IOException {
        String sample = "{\"Data\": [" + ("\"" + "x".repeat(1 << 20) + "\",").repeat(34) + "1]}";
        assertThat(new Desk(folder, "a.json", sample, "").view().results().failure())
                .endsWith("Set source.records to the path of its main list.");
    }

    @Test
    void noticesAChangedLookupFile() throws IOException {
        Files.writeString(folder.resolve("names.csv"), "Id,Name\n1,Old\n");
        Desk desk = Desk.ofOrders(
                folder,
                "lookups: {names: {resource: names.csv, key: Id}}\nsteps: [{map: {N: \"lookup('names', Id).Name\"}}]");
        assertThat(desk.output()).contains("Old");
        Files.writeString(folder.resolve("names.csv"), "Id,Name\n1,Newer\n");
        assertThat(desk.output()).contains("Newer");
    }

    @Test
    void startsANewMappingFromTheSampleWithoutWritingIt() throws IOException {
        Desk desk = Desk.ofOrders(folder, "");
        desk.text = desk.studio.start().file().text();
        assertThat(desk.output()).contains("\"City\":\"Ghent\"");
        assertThat(folder.resolve("test.yaml")).doesNotExist();
    }

    private static List<String> links(Desk desk) throws IOException {
        return desk.view().board().links().stream()
                .map(link -> link.from() + " " + link.kind() + " " + link.to())
                .toList();
    }
}
