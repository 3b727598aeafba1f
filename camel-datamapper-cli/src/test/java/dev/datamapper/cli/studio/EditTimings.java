package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Prints the rows of the manual's table of edit times. It runs only when it is named. */
class EditTimings extends BrowserCase {
    private static final int EDITS = 20;
    private static final int FIELDS = 2_000;
    private static final int LARGE_BYTES = 500_000_000;

    private static final String IN_PANEL = """
            const box = document.getElementById('control-originText');
            box.value = String(number);
            box.dispatchEvent(new Event('change', {bubbles: true}));""";
    private static final String IN_YAML = """
            const editor = ace.edit('editor');
            const row = editor.getValue().split('\\n').findIndex(line => line.includes('Probe:'));
            editor.session.replace({start: {row, column: 13}, end: {row, column: 99}}, String(number));""";

    @Override
    String compilerOption() {
        return "-XX:+TieredCompilation";
    }

    @Test
    void largeSample() throws Exception {
        String order = "{\"Id\":1,\"Lines\":[{\"Sku\":\"a\",\"Qty\":2},{\"Sku\":\"b\",\"Qty\":0}]}";
        try (Writer sample = Files.newBufferedWriter(folder.resolve("large.json"))) {
            sample.write("{\"Batch\":\"B1\",\"Orders\":[" + order);
            for (int count = LARGE_BYTES / order.length(); count > 0; count--) {
                sample.write("," + order);
            }
            sample.write("]}");
        }
        String mapping = """
                source: {records: Orders}
                steps:
                  - flatten: Lines
                  - filter: Lines.Qty > 0
                  - group:
                      Probe: 0
                      Sku: Lines.Sku
                      Qty: sum(Lines.Qty)
                """;
        measure("JSON, 500 MB | flatten, filter, group", mapping, "large.json", 4);
        measure(
                "JSON, 500 MB | the same, reading `$document`",
                mapping + "      Batch: $document.Batch\n",
                "large.json",
                4);
    }

    @Test
    void wideSamples() throws Exception {
        String record = fields(n -> "\"F" + n + "\":" + n, ",");
        Files.writeString(folder.resolve("wide.json"), "[" + ("{" + record + "},").repeat(99) + "{" + record + "}]");
        Files.writeString(
                folder.resolve("wide.csv"),
                fields(n -> "F" + n, ",") + ("\n" + fields(String::valueOf, ",")).repeat(100));
        String one = "steps:\n  - map:\n      Probe: 0\n";
        String all = one + fields(n -> "      F" + n + ": F" + n + "\n", "");
        measure("JSON, 2,000 fields | one field", one, "wide.json", 2);
        measure("JSON, 2,000 fields | all 2,000 fields", all, "wide.json", 2);
        measure("CSV, 2,000 columns | all 2,000 columns", all, "wide.csv", 2);
    }

    private void measure(String title, String yaml, String sample, int card) throws Exception {
        Files.writeString(mapping(), yaml);
        openCommand("studio", "test.yaml", sample, "--no-open");
        page.browser().executeScript("document.querySelectorAll('#chain button')[" + (card - 1) + "].click()");
        page.settle().click(row("output", "Probe"));
        List<Long> panel = times(IN_PANEL);
        List<Long> editor = times(IN_YAML);
        System.out.println("| " + title + " | " + panel.get(EDITS / 2) + " ms | " + editor.get(EDITS / 2)
                + " ms | slowest: " + Math.max(panel.get(EDITS - 1), editor.get(EDITS - 1)) + " ms");
        page.save();
        stopStudio();
    }

    /** From each edit to the frame that shows its result, in ascending order. */
    private List<Long> times(String edit) {
        int first = Integer.parseInt(page.text("tbody td")) + 1;
        return IntStream.range(first, first + EDITS)
                .mapToObj(number -> {
                    Object millis = page.browser().executeAsyncScript("""
                            const [number, done] = arguments;
                            const start = performance.now();
                            const look = () => requestAnimationFrame(() => document.querySelector('tbody td')?.textContent === String(number)
                              ? setTimeout(() => done(Math.round(performance.now() - start))) : look());
                            look();
                            """ + edit, number);
                    assertThat(page.settle().yaml()).contains("Probe: " + number + "\n");
                    return (Long) millis;
                })
                .sorted()
                .toList();
    }

    private static String fields(IntFunction<String> field, String separator) {
        return IntStream.range(0, FIELDS).mapToObj(field).collect(Collectors.joining(separator));
    }
}
