package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The component's cases give on Spark what they give on one machine. */
class CasesOnSparkTest {

    @ParameterizedTest
    @MethodSource("dev.datamapper.spark.CaseFeeds#all")
    void givesTheSameBytesRejectsAndReport(MappedFeed feed, @TempDir Path scratch) throws IOException {
        assertThat(feed.on(LocalSpark::clusterFor, Math.max(32, feed.bytes() / 6), scratch)
                        .outcome())
                .isEqualTo(feed.onOneMachine(scratch));
    }
}
