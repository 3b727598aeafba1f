package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.cases.Outcome;
import dev.datamapper.cli.studio.files.GivenValues;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.cli.studio.view.PreviewView;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.RejectLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A preview marks each record to trace it, and must still give what a run gives. */
class PreviewOfCasesTest {
    static List<MappingCase> cases() throws IOException {
        List<MappingCase> alone = new ArrayList<>();
        for (MappingCase found : MappingCase.below(Path.of("../camel-datamapper-component/src/test/resources/cases"))) {
            if (found.input().isPresent()
                    && found.mappings().size() == 1
                    && !Files.exists(found.folder().resolve("given.yaml"))) {
                alone.add(found);
            }
        }
        return alone;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void endsAsTheRunDoes(MappingCase found) throws IOException {
        Samples samples =
                new Samples(found.input().orElseThrow(), found.before().orElse(null), GivenValues.NOTHING);
        Studio studio = new Studio(
                found.mapping(), samples, found.expectsRejects() ? RejectLimit.DEFAULT : RejectLimit.parse("0"));
        PreviewView preview = studio.view(
                        new Studio.ViewRequest(studio.start().file().text(), 1, null))
                .results();
        Outcome outcome = found.run(new LoadOptions());

        assertThat(preview.failure() != null).as(preview.failure()).isEqualTo(outcome instanceof Outcome.Failed);
        if (outcome instanceof Outcome.Mapped run
                && run.format().isText()
                && preview.page().pages() == 1) {
            assertThat(preview.page().text()).isEqualTo(new String(run.output(), run.charset()));
        }
    }
}
