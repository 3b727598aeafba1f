package dev.datamapper.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileStateStoreTest extends StateStoreContract {
    @TempDir
    Path folder;

    @Override
    StateStore store() {
        return new FileStateStore(folder.resolve("a/state"));
    }

    @Override
    void installVersion1() throws Exception {
        Path state = Files.createDirectories(folder.resolve("a/state"));
        try (Stream<Path> files = Files.list(fixture("version-1"))) {
            for (Path file : files.toList()) {
                Files.copy(file, state.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void readingMakesNothing() {
        store().read(WORKDAY);
        store().scopes();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void writesOneReadableFile() {
        store().update(WORKDAY, old -> Map.of("Updated_From", "2016-05-12"));
        assertThat(folder.resolve("a/state").toFile().list()).containsExactlyInAnyOrder("workday.json", ".lock");
        assertThat(folder.resolve("a/state/workday.json"))
                .content()
                .isEqualToIgnoringWhitespace("{\"version\":1,\"parameters\":{\"Updated_From\":\"2016-05-12\"}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                | is damaged: it holds no JSON object
            {"version": 1, "parameters": {"A": "2016          | is damaged: it is not valid JSON
            {"version": 1, "parameters": {"A": 1, "A": 2}}    | is damaged: it is not valid JSON
            {"version": 1, "parameters": {}} {}               | is damaged: something follows
            {"version": 1}                                    | is damaged: it has no parameters
            {"parameters": {}}                                | is damaged: it has no version
            {"version": 1, "parameters": {"A": null}}         | is not text, a number or a boolean
            {"version": 2, "parameters": {"A": {"new": 1}}}   | has version 2, but this release reads only version 1
            """)
    void aFileThatCannotBeTrustedIsNeitherReadNorReplaced(String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("workday.json"), content);
        StateStore store = new FileStateStore(folder);
        assertThatThrownBy(() -> store.read(WORKDAY))
                .isInstanceOf(DataMapperException.class)
                .hasMessageContainingAll(file.toString(), message);
        assertThatThrownBy(() -> store.update(WORKDAY, StateStoreContract::countUp))
                .hasMessageContaining(message);
        assertThat(file).hasContent(content);
    }

    @Test
    void aPlaceThatCannotBeUsedIsNamed() throws IOException {
        Files.createFile(folder.resolve("a"));
        assertThatThrownBy(store()::check)
                .hasMessageStartingWith("cannot write the saved state in " + store().place() + " (stateDirectory)");
        assertThatThrownBy(() -> store().read(WORKDAY)).hasMessageStartingWith("cannot read the saved state in");
    }

    @Test
    void twoProcessesLoseNoCount() throws Exception {
        ChildJvm.race(folder, Counter.class, store().place());
        assertThat(store().read(WORKDAY)).isEqualTo(Map.of("Count", new BigDecimal(200)));
    }

    static final class Counter {
        public static void main(String[] arguments) throws IOException {
            StateStore store = new FileStateStore(Path.of(arguments[0]));
            ChildJvm.awaitStart();
            for (int i = 0; i < 100; i++) {
                store.update(WORKDAY, StateStoreContract::countUp);
            }
        }
    }
}
