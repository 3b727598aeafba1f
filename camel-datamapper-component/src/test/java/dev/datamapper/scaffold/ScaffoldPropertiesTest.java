package dev.datamapper.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.InlineMapping;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.survey.SampleOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScaffoldPropertiesTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"csv, 600", "xlsx, 120", "json, 200", "xml, 200"})
    void whatScaffoldWritesRunsOnItsOwnSampleAndLosesNoRow(String format, int samples) throws IOException {
        List<String> failures = new ArrayList<>();
        for (int seed = 0; seed < samples; seed++) {
            UntidySample sample = new UntidySample(seed);
            byte[] content = switch (format) {
                case "csv" -> sample.csv();
                case "xlsx" -> sample.xlsx();
                case "json" -> sample.json();
                default -> sample.xml();
            };
            String fault = faultOf(Files.write(folder.resolve("sample." + format), content), sample);
            if (!fault.isEmpty()) {
                failures.add("seed " + seed + ": " + fault + "\n"
                        + (format.equals("xlsx") ? "" : new String(content, StandardCharsets.UTF_8)));
            }
        }

        assertThat(failures).isEmpty();
    }

    /** Between two separators that fit equally well, only the user can choose. */
    private static String scaffold(Path file, String separator) throws IOException {
        try {
            return Scaffold.of(file);
        } catch (SourceException e) {
            if (!String.valueOf(e.getMessage()).endsWith("set source.separator")) {
                throw e;
            }
            return Scaffold.of(SampleFindings.read(file, SampleOptions.NONE.with("separator", separator)));
        }
    }

    private static String faultOf(Path file, UntidySample sample) throws IOException {
        String mapping = "";
        try {
            mapping = scaffold(file, sample.separator);
            try (Result result =
                    Mapping.load(new InlineMapping(mapping), new LoadOptions()).run(new Request(Input.of(file)))) {
                String values =
                        new String(result.bytes().toByteArray(), StandardCharsets.UTF_8).replaceAll("\"[^\"]*\":", "");
                List<String> lost = sample.markers.stream()
                        .filter(marker -> !values.contains(marker))
                        .toList();
                return lost.isEmpty() ? "" : "lost " + lost + "\n" + mapping;
            }
        } catch (DataMapperException e) {
            return e.getMessage() + "\n" + mapping;
        }
    }
}
