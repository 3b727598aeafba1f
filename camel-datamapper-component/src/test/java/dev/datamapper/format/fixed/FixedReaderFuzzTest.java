package dev.datamapper.format.fixed;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays its saved inputs in a normal build. With {@code JAZZER_FUZZ=1} in the environment it looks for new ones. */
class FixedReaderFuzzTest {
    private static final Limits SMALL = new Limits(200, 3_000, 1_000, 1_000, 100, 1_000, 1_000);
    private static final List<Charset> ENCODINGS =
            List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16BE, StandardCharsets.ISO_8859_1);
    private static final List<Selection> OF_TABLES = List.of(Tables.columns("*"), Tables.columns("Name", "Other?"));
    private static final List<Selection> OF_DOCUMENTS =
            List.of(Selection.everything(), FixedFormatReaderTest.entriesAndCount());

    /** Without Jazzer, whose agent would stay in the JVM and hook into the sockets and reflection of all later tests. */
    @ParameterizedTest
    @MethodSource("savedInputs")
    void replaysSavedInputs(Path input) throws IOException {
        givesOnlyOurOwnErrors(Files.readAllBytes(input));
    }

    static Stream<Path> savedInputs() throws IOException, URISyntaxException {
        URL folder = FixedReaderFuzzTest.class.getResource("FixedReaderFuzzTestInputs/givesOnlyOurOwnErrors");
        try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
            return files.sorted().toList().stream();
        }
    }

    /** The first two bytes choose the options, and the rest is the file. */
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @FuzzTest(maxDuration = "10m")
    void givesOnlyOurOwnErrors(byte[] data) {
        if (data.length < 2) {
            return;
        }
        Tables.Source source = new Tables.Source();
        boolean layouts = (data[0] & 1) != 0;
        if (layouts) {
            source.layouts = FixedFormatReaderTest.BANK_FILE;
        } else {
            source.columns = List.of(new TableOptions.Column("Id", 0, 2), new TableOptions.Column("Name", 3, 4));
        }
        source.trim = (data[0] & 2) == 0;
        source.skipLast = (data[0] >> 2) & 1;
        source.recordLength = data[1] & 7;
        source.encoding = ENCODINGS.get((data[1] >> 3 & 3) % ENCODINGS.size());
        Selection selection = (layouts ? OF_DOCUMENTS : OF_TABLES).get((data[0] >> 3) & 1);
        Input input = Input.of(Arrays.copyOfRange(data, 2, data.length));
        try {
            Tables.Result result = Tables.read(new FixedFormatReader(source.build(), SMALL), input, selection, "N/A");
            assertThat(result.lines).isSorted().doesNotHaveDuplicates();
        } catch (SourceException e) {
            assertThat(e.getMessage()).containsPattern("\\(line \\d+\\)$");
        }
    }
}
