package dev.datamapper.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.RecordException;
import org.junit.jupiter.api.Test;

/** Readers skip what a mapping does not use, so these show that templates and scripts ask for all that they read. */
class TemplatesAndScriptsInMappingsTest {
    @Test
    void theyReadNestedJson() {
        String mapping = """
                steps:
                  - map:
                      Text: {template: '{{record.a.b}} {{#each record.Lines}}{{Sku}}{{/each}} {{sum record.Lines.Qty}}'}
                      Name: {script: 'record.Name.trim().length + record.Lines.length + record.Lines[0].Qty'}
                      Each: {each: Lines, script: record.Qty * 2}
                      Keys: {script: Object.keys(record.a)}
                """;
        assertThat(Mappings.run(mapping, """
                {"A": {"B": 1.50, "C": 2}, "Name": " ab ", "Lines": [{"Sku": "x", "Qty": 1}, {"Sku": "y", "Qty": 2}]}"""))
                .isEqualTo("{\"Text\":\"1.50 xy 3\",\"Name\":5,\"Each\":[2,4],\"Keys\":[\"B\",\"C\"]}");
    }

    @Test
    void theyReadColumnsInTheFilesLocale() {
        String mapping = """
                source: {format: csv, locale: de-DE}
                steps:
                  - map:
                      A: {template: '{{record.NetAmount}}', type: decimal}
                      B: {script: record.NetAmount, type: decimal}
                      C: {template: '{{round record.NetAmount 1}}'}
                """;
        assertThat(Mappings.run(mapping, "Id;net amount\n1;1.234\n"))
                .isEqualTo("[{\"A\":1234,\"B\":1234,\"C\":\"1234.0\"}]");
    }

    @Test
    void aTemplateReadsAnXmlListOfOneLikeALongerOne() {
        String mapping = """
                source: {records: Order}
                steps:
                  - map:
                      Text: {template: '{{#each record.Line}}{{Amt}} {{Amt.@Ccy}};{{/each}}'}
                """;
        String line = "<Line><Amt Ccy='EUR'>1.50</Amt><Note>n</Note></Line>";
        assertThat(Mappings.run(mapping, "<All><Order>" + line + "</Order><Order>" + line + line + "</Order></All>"))
                .isEqualTo("[{\"Text\":\"1.50 EUR;\"},{\"Text\":\"1.50 EUR;1.50 EUR;\"}]");
    }

    @Test
    void aFaultNamesTheFieldAndTheRecord() {
        assertThatThrownBy(() -> Mappings.run("""
                steps:
                  - map:
                      Feet: {script: record.height * 3.28084}
                """, "[{\"height\": 1}, {\"height\": \"tall\"}]"))
                .isInstanceOf(RecordException.class)
                .hasMessageContainingAll("mapping.yaml:3", "field Feet", "the script gave NaN", "record 2");
    }
}
