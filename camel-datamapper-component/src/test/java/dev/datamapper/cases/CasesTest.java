package dev.datamapper.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.spill.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every case folder on the engine. {@code -Dcases=FOLDER} points it at others. */
class CasesTest {
    @TempDir
    Path spill;

    static List<MappingCase> all() throws IOException {
        List<MappingCase> cases = MappingCase.below(Path.of(System.getProperty("cases", "src/test/resources/cases")));
        assertThat(cases).isNotEmpty();
        return cases;
    }

    @TestFactory
    Stream<DynamicTest> inMemory() throws IOException {
        return all().stream().map(found -> dynamicTest(found.toString(), found::verify));
    }

    @TestFactory
    Stream<DynamicTest> inTinyChunks() throws IOException {
        return all().stream()
                .map(found -> dynamicTest(found.toString(), () -> {
                    for (int size : new int[] {16, 64}) {
                        found.verify(found.run(
                                new LoadOptions().threads(new ThreadBudget(3, ForkJoinPool.commonPool(), size))));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> withEverythingSpilled() throws IOException {
        return all().stream()
                .map(found -> dynamicTest(found.toString(), () -> {
                    found.verify(found.run(
                            new LoadOptions().memoryBudget(new MemoryBudget(1)).spillDirectory(spill)));
                    assertThat(spill).isEmptyDirectory();
                }));
    }
}
