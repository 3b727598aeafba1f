package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.cli.studio.files.MappingStore.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioFilesTest {
    @TempDir
    Path outside;

    private Path folder;
    private Path mapping;
    private Desk desk;

    @BeforeEach
    void start() throws IOException {
        folder = Files.createDirectory(outside.resolve("mappings"));
        mapping = folder.resolve("test.yaml");
        desk = Desk.ofOrders(folder, "steps: [{map: {Id: Id}}]");
    }

    @Test
    void savingKeepsLineEndsMarkAndPermissions() throws IOException {
        Files.setPosixFilePermissions(
                Files.writeString(mapping, "\uFEFF# a\r\nname: b\r\n"), PosixFilePermissions.fromString("rw-r-----"));
        Stored read = desk.studio.file().read();
        assertThat(read.text()).isEqualTo("# a\nname: b\n");

        desk.studio.file().save(new Stored("# a\nnot: [valid\n", read.version()));
        assertThat(Files.readString(mapping)).isEqualTo("\uFEFF# a\r\nnot: [valid\r\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(mapping)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("test.yaml", "orders.json");
    }

    @Test
    void savingRefusesAFileThatAppearedMeanwhile() throws IOException {
        Files.writeString(mapping, "name: theirs");
        assertThatThrownBy(() -> desk.studio.file().save(new Stored("name: mine", "")))
                .hasMessage("test.yaml was changed by another program after the Studio read it.");
        assertThat(mapping).hasContent("name: theirs");
    }

    @Test
    void readsNothingOutsideTheFolder() throws IOException {
        Path secret = Files.writeString(outside.resolve("private.csv"), "Id,Word\n1,hush\n");
        Files.createSymbolicLink(folder.resolve("link.csv"), secret);
        Files.createSymbolicLink(folder.resolve("up"), outside);
        for (String file : List.of(
                "../private.csv",
                "../absent.csv",
                secret.toString(),
                secret.toUri().toString(),
                "link.csv",
                "up/private.csv")) {
            for (String text : List.of(
                    "lookups: {l: {resource: '%s', key: Id}}",
                    "steps: [{use: '%s'}]", "source: {sample: '%s'}", "target: {schema: '%s'}")) {
                desk.text = text.formatted(file);
                assertThat(desk.view().problems())
                        .as(desk.text)
                        .anySatisfy(fault -> assertThat(fault.message()).contains("keeps to the mapping's folder"));
            }
        }
    }

    @Test
    void writesNothingOutsideTheFolder() throws IOException {
        assertThatThrownBy(() -> saveCase("../../out")).hasMessageStartingWith("A case's name holds letters");
        Files.createSymbolicLink(folder.resolve("cases"), outside);
        assertThatThrownBy(() -> saveCase("out")).hasMessageContaining("keeps to the mapping's folder");
        Files.createSymbolicLink(mapping, Files.writeString(outside.resolve("other.yaml"), ""));
        assertThatThrownBy(() -> desk.studio.file().save(new Stored("name: x", "")))
                .hasMessageContaining("keeps to the mapping's folder");
        assertThat(outside.toFile().list()).containsExactlyInAnyOrder("mappings", "other.yaml");
    }

    @Test
    void previewsSaveNoParameter() throws IOException {
        String text =
                "parameters: {Seen: {default: 0, persist: orders}}\nsteps:\n- update: SetCountVariable($$Seen)\n- map: {Seen: $$Seen}\n";
        for (String edited : List.of(text, text + "# again")) {
            desk.text = edited;
            assertThat(desk.output()).isEqualTo("[{\"Seen\":0}]");
        }
        assertThat(folder.toFile().list()).containsExactly("orders.json");
        assertThat(Path.of(".datamapper")).doesNotExist();
    }

    @Test
    void aSavedCaseHoldsAllThatItNeedsAndPasses() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("tables")).resolve("skus.csv"), "Sku,Price\na,2\nb,none\n");
        desk.text = """
                lookups: {skus: {resource: tables/skus.csv, key: Sku}}
                steps:
                  - flatten: Lines
                  - map:
                      Cost: lookup('skus', Lines.Sku).Price * Lines.Qty
                      File: $headers.CamelFileName
                target: {format: csv}
                """;
        Path saved = folder.resolve(saveCase("costs"));
        assertThat(saved.toFile().list())
                .containsExactlyInAnyOrder(
                        "mapping.yaml", "input.json", "expected.csv", "rejects.json", "given.yaml", "tables");
        assertThat(saved.resolve("expected.csv")).hasContent("Cost,File\n4,orders.json");
        new MappingCase(saved).verify();
        assertThatThrownBy(() -> saveCase("costs")).hasMessage("There is a case called 'costs' already.");
    }

    @Test
    void aCaseThatCannotPassLeavesNothingBehind() {
        desk.text = "steps: [{map: {Id: uuid()}}]";
        assertThatThrownBy(() -> saveCase("random")).hasMessageStartingWith("The output differs from run to run");
        assertThat(folder.toFile().list()).containsExactly("orders.json");
    }

    private String saveCase(String name) throws IOException {
        return desk.studio.saveCase(new Studio.CaseRequest(desk.text, name));
    }
}
