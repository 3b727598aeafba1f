package dev.datamapper.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptFilesTest {
    @TempDir
    Path folder;

    @Test
    void manyResultsShareFewFilesAndEachIsClosedByItself() throws IOException {
        List<Spool> results = new ArrayList<>();
        for (int i = 0; i < 2_000; i++) {
            try (Workspace workspace = new Workspace(new MemoryBudget(1), folder)) {
                Spool spool = workspace.newSpool();
                spool.write(("result " + i).getBytes(UTF_8));
                workspace.handOver(spool);
                results.add(spool);
            }
        }
        assertThat(OpenFiles.under(folder)).isLessThanOrEqualTo(65);

        for (int i = 0; i < results.size(); i++) {
            assertThat(results.get(i).toByteArray()).asString(UTF_8).isEqualTo("result " + i);
            results.get(i).close();
            results.get(i).close();
        }
        assertThat(OpenFiles.under(folder)).isZero();
    }

    @Test
    void onACrowdedDiskTheFileThatLayUnreadLongestExpires() throws IOException {
        KeptFiles kept = new KeptFiles(() -> 250, Duration.ZERO);
        TempFile readAgain = keep(kept);
        TempFile unread = keep(kept);
        readAgain.releaseHold();
        unread.releaseHold();
        read(readAgain);
        keep(kept);

        assertThat(readAgain.isOpen()).isTrue();
        assertThatThrownBy(() -> read(unread)).hasMessageEndingWith("set spillDirectory to a larger disk");
    }

    @Test
    void aFileInUseDoesNotExpire() throws IOException {
        KeptFiles kept = new KeptFiles(() -> 0, Duration.ofHours(1));
        TempFile first = keep(kept);
        first.releaseHold();
        keep(kept);
        assertThat(first.isOpen()).isTrue();
    }

    @Test
    void aSharedFileExpiresOnlyWhenNoneOfItsResultsIsHeld() throws IOException {
        KeptFiles kept = new KeptFiles(() -> 0, Duration.ZERO);
        TempFile shared = keep(kept);
        shared.share();
        shared.releaseHold();
        assertThat(kept.expireAllIdle()).isFalse();
        shared.releaseHold();
        assertThat(kept.expireAllIdle()).isTrue();
    }

    private TempFile keep(KeptFiles kept) throws IOException {
        TempFile file = new TempFile(folder);
        file.write(0, new byte[100], 100);
        return kept.keep(file, 100).file();
    }

    private static void read(TempFile file) throws IOException {
        file.read(0, new byte[1], 0, 1);
    }
}
