package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.spark.driver.DriverAlone;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The component's cases with a task for every few bytes, which is quick only without Spark's cost for each. */
class CasesInTinyTasksTest {

    @ParameterizedTest
    @MethodSource("dev.datamapper.spark.CaseFeeds#all")
    void givesTheSameBytesRejectsAndReport(MappedFeed feed, @TempDir Path scratch) throws IOException {
        assertThat(feed.on(DriverAlone::new, Math.max(8, feed.bytes() / 100), scratch)
                        .outcome())
                .isEqualTo(feed.onOneMachine(scratch));
    }
}
