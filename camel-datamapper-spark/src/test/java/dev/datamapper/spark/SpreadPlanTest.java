package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.tooling.Explanation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code explain} names as work of the driver alone. */
class SpreadPlanTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            steps: [{window: {Sum: running(sum(A))}}]                 | 1 window: without by
            steps: [{limit: 5}]                                       | 1 limit: it needs the records in their order
            steps: [{group: {A: A, N: count()}, adjacent: true}]      | 1 group: it needs the records in their order
            steps: [{changes: A, persist: a}, {sort: [A]}]            | 2 sort: it follows a snapshot
            steps: [{sort: [$position desc]}]                         | 1 sort: it sorts by a position
            {source: {records: A.B}, steps: [{set: {C: $parent.C}}]}  | source: the mapping reads $parent
            source: {format: xlsx}                                    | source: a file of xlsx is not cut
            source: {format: csv, escape: '^'}                        | source: a file with an escape is not cut
            source: {format: csv, encoding: UTF-16LE}                 | source: a file in UTF-16LE is not cut
            source: {columns: {A: 4}, recordLength: 4}                | source: a file with a recordLength is not cut
            target: {format: xlsx}                                    | target: xlsx is written from start to end
            target: {split: {by: A}, fileName: $key}                  | target: it writes several files
            """)
    void namesThePartAndTheReason(String mapping, String line, @TempDir Path folder) throws IOException {
        assertThat(notSpread(mapping, folder)).anyMatch(named -> named.startsWith(line));
    }

    @Test
    void namesNothingThatIsSpread(@TempDir Path folder) throws IOException {
        String steps =
                "{update: 'SetMaxVariable($$Top, A)'}, {set: {B: $position}}, {window: {C: running(sum(B))}, by: A}, {distinct: C}, {group: {N: count()}}, {sort: [N]}";
        assertThat(notSpread("parameters: {Top: {default: 0}}\nsteps: [" + steps + "]", folder))
                .isEmpty();
    }

    private static List<String> notSpread(String mapping, Path folder) throws IOException {
        Explanation explanation =
                Explanation.of(Resource.of(Files.writeString(folder.resolve("m.yaml"), mapping)), new LoadOptions());
        assertThat(explanation.problems()).isEmpty();
        return explanation.notSpread();
    }
}
