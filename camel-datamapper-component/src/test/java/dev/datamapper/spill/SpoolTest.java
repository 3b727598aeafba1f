package dev.datamapper.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.DataMapperException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 4_000_000, 1_000_000_000})
    void givesBackWhatWasWrittenTruncatedAndPrepended(long bytes) throws IOException {
        Random random = new Random(bytes);
        MemoryBudget budget = new MemoryBudget(bytes);
        for (int round = 0; round < 30; round++) {
            ByteBuffer expected = ByteBuffer.allocate(3_000_000).put(new byte[] {1, 2, 3});
            Spool spool;
            try (Workspace workspace = new Workspace(budget, folder)) {
                spool = workspace.newSpool();
                for (int i = 0; i < round; i++) {
                    byte[] part = new byte[random.nextInt(1 << random.nextInt(18))];
                    random.nextBytes(part);
                    spool.write(part);
                    spool.write(i);
                    expected.put(part).put((byte) i);
                    if (random.nextInt(6) == 0) {
                        spool.truncate(random.nextLong(spool.size() + 1));
                        expected.position(3 + (int) spool.size());
                    }
                }
                spool.prepend(new byte[] {2, 3});
                spool.prepend(new byte[] {1});
                workspace.handOver(spool);
            }
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            spool.writeTo(copy);
            assertThat(Arrays.copyOf(expected.array(), expected.position()))
                    .isEqualTo(spool.toByteArray())
                    .isEqualTo(spool.open().readAllBytes())
                    .isEqualTo(copy.toByteArray());
            assertThat(folder).isEmptyDirectory();
            assertThat(budget.used()).isZero();
            spool.close();
        }
        assertThat(OpenFiles.under(folder)).isZero();
    }

    @Test
    void aSmallSpoolTouchesNeitherDiskNorBudget() throws IOException {
        MemoryBudget budget = new MemoryBudget(16 << 20);
        try (Workspace workspace = new Workspace(budget, folder.resolve("unused"))) {
            Spool spool = workspace.newSpool();
            spool.write(new byte[20_000]);
            assertThat(spool.inMemory()).isTrue();
            assertThat(budget.used()).isZero();
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void whatWasNotHandedOverEndsWithTheRun() throws IOException {
        Workspace workspace = new Workspace(new MemoryBudget(1), folder);
        Spool spool = workspace.newSpool();
        spool.write(7);
        assertThat(OpenFiles.under(folder)).isOne();
        workspace.close();
        assertThat(OpenFiles.under(folder)).isZero();
        assertThatThrownBy(spool::open).hasMessage("the spooled bytes were already discarded");
    }

    @Test
    void anOpenStreamKeepsAResultAliveAndNothingElseDoes() throws Exception {
        InputStream stream = resultOnDisk().open();
        System.gc();
        assertThat(stream.read()).isEqualTo(7);
        stream = null;
        assertThat(OpenFiles.afterCollection(folder)).isZero();
    }

    @Test
    void forgottenResultsDoNotPileUp() throws IOException {
        for (int i = 0; i < 3_000; i++) {
            resultOnDisk();
        }
        assertThat(OpenFiles.under(folder)).isLessThan(1_500);
    }

    @Test
    void anInterruptedReaderDoesNotSpoilTheResultForOthers() throws IOException {
        Spool spool = resultOnDisk();
        Thread.currentThread().interrupt();
        assertThatThrownBy(spool::toByteArray)
                .hasMessage("interrupted while using a temporary file in " + folder + " (spillDirectory)");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(spool.toByteArray()).containsExactly(7);
    }

    @Test
    void aDirectoryThatCannotBeUsedIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        try (Workspace workspace = new Workspace(new MemoryBudget(1), file)) {
            assertThatThrownBy(() -> workspace.newValueSpool().add("a"))
                    .isInstanceOf(DataMapperException.class)
                    .hasMessageStartingWith("cannot create a temporary file in " + file + " (spillDirectory)");
        }
    }

    private Spool resultOnDisk() throws IOException {
        try (Workspace workspace = new Workspace(new MemoryBudget(1), folder)) {
            Spool spool = workspace.newSpool();
            spool.write(7);
            workspace.handOver(spool);
            return spool;
        }
    }
}
