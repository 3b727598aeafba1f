package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.state.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeBatchTest {
    private static final int ENTRIES = 2_000_000;

    @Test
    void aBatchIsCheckedWithoutFittingInMemory(@TempDir Path folder) throws Exception {
        Path input = Files.writeString(
                folder.resolve("bank.txt"), "B%09d\n".formatted(7 * ENTRIES) + "E000007\n".repeat(ENTRIES));
        Process child = ChildJvm.start(folder.resolve("log"), LargeBatchTest.class, input.toString());

        assertThat(child.getInputStream()).hasContent("[{\"Count\":" + ENTRIES + "}]");
        assertThat(child.waitFor()).isZero();
    }

    public static void main(String[] arguments) {
        Mapping mapping = Mappings.load("""
                source:
                  layouts:
                    Batch: {startsWith: B, columns: {Kind: 1, Cents: 9}}
                    Entry: {startsWith: E, in: Batch, columns: {Kind: 1, Cents: 6}}
                  records: Batch.Entry
                  checks:
                    - {each: Batch, that: sum(Entry.Cents) = Cents}
                steps:
                  - group: {Count: count()}
                """);
        System.out.print(Mappings.run(mapping, new Request(Input.of(Path.of(arguments[0])))));
    }
}
