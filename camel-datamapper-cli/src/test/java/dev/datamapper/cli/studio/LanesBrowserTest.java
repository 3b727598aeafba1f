package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Building with further inputs, several targets, windows, changes and EDI. */
class LanesBrowserTest extends BrowserCase {

    @Test
    void joinsAndAppendsInputsThatHaveStepsOfTheirOwn() throws IOException {
        Files.writeString(folder.resolve("prices.csv"), "Code,Price\na,1.50\nb,2.00\nb,\n");
        Files.writeString(folder.resolve("late.csv"), "Sku\nb\n");
        open("", "a.csv", "Sku\na\n")
                .click("#stage-0")
                .click("#add-step")
                .answer("append")
                .answer("file:late.csv");
        page.click("#add-step")
                .answer("join")
                .answer("file:prices.csv")
                .drag("Sku", NEW_FIELD)
                .screenshot("join-question")
                .answer("Code");

        page.click("[aria-label='input prices'] button")
                .enter("entryName", "list")
                .screenshot("input");
        page.click("#add-step")
                .answer("filter")
                .drag("Price", NEW_FIELD)
                .click("#stage-2")
                .screenshot("join");

        assertThat(page.output())
                .isEqualTo(
                        "[{\"Sku\":\"a\",\"list\":{\"Code\":\"a\",\"Price\":\"1.50\"}},{\"Sku\":\"b\",\"list\":{\"Code\":\"b\",\"Price\":\"2.00\"}}]");
        assertThat(page.texts("[aria-label='input list'] .connector")).containsExactly("3");
    }

    @Test
    void addsATargetWithItsOwnSteps() throws IOException {
        open("target:\n  format: csv # all rows\n", "a.csv", OrderSchemas.ROWS)
                .click("#add-target")
                .enter("entryName", "totals");

        page.click("#add-step")
                .answer("group")
                .drag("Customer", NEW_FIELD)
                .drag("Qty", NEW_FIELD)
                .select("role", "sum")
                .screenshot("targets");

        assertThat(page.yaml()).isEqualTo("""
                targets:
                  main:
                    format: csv # all rows
                  totals:
                    format: json
                    steps:
                      - group:
                          Customer: Customer
                          Qty: sum(Qty)
                """);
        assertThat(page.texts("[aria-label='target totals'] .connector")).containsExactly("2");
        assertThat(page.click("[aria-label='target main'] button")
                        .click("#step-remove")
                        .yaml())
                .doesNotContain("main");
    }

    @Test
    void buildsAWindowAndChanges() throws IOException {
        open("target: {format: csv}\n", "a.csv", "Id,Who,Qty\n1,a,2\n2,a,3\n3,b,1\n")
                .click("#stage-0")
                .click("#add-step")
                .answer("window");

        page.drag("Who", "#control-by")
                .drag("Qty", NEW_FIELD)
                .select("windowCalls", "running(sum(x))")
                .enter("targetPath", "Sum")
                .screenshot("window");

        assertThat(page.output()).isEqualTo("Id,Who,Qty,Sum\r\n1,a,2,2\r\n2,a,3,5\r\n3,b,1,1");

        page.click("#add-step")
                .answer("changes")
                .drag("Id", NEW_FIELD)
                .enter("persist", "rows")
                .screenshot("changes");

        assertThat(page.output()).contains("added");
    }

    @Test
    void writesAndReadsEdi() throws IOException {
        open(EMPTY, "a.csv", "Name\nAda\nBo\n")
                .drag("Name", NEW_FIELD)
                .enter("targetPath", "Who.NM103")
                .click("#stage-2")
                .select("format", "x12");
        List<String> envelope = List.of("ISA06=US", "ISA08=THEM", "ISA13=1", "GS01=BE", "GS08=005010", "ST01=834");
        for (int index = 0; index < envelope.size(); index++) {
            String[] element = envelope.get(index).split("=", 2);
            page.click("#add-envelope")
                    .enter("envelope-" + index + "-entryName", element[0])
                    .enter("envelope-" + index + "-originText", element[1]);
        }
        String interchange = page.screenshot("edi-target").output();

        assertThat(interchange).contains("ST*834*0001~NM1***Ada~NM1***Bo~SE*4*0001~");

        open("source: {format: x12}\n", "a.edi", interchange)
                .click("#stage-0")
                .type("structure", "Person\n  NM1")
                .enter("records", "Person");

        assertThat(page.screenshot("edi-source").output()).contains("\"NM103\":\"Ada\"}},{");
        assertThat(page.yaml()).contains("Person: [NM1]");
    }
}
