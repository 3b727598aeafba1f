package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.sample.DocumentWalker;
import dev.datamapper.format.sample.SampleSurvey;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import java.io.IOException;

/** Reads a sample as often as needed, with the readers of a run. */
record SampleFile(Input input, Format format) {

    RowFindings survey(SampleOptions options) throws IOException {
        return survey(options, new RowFindings(format));
    }

    <T extends SampleSurvey> T survey(SampleOptions options, T survey) throws IOException {
        ReadOptions read = options.load(format);
        FormatReader reader = FormatProvider.of(format).reader(read, Limits.DEFAULT);
        // A number beyond the limits is no fault in a document, since a mapping may skip it.
        SelectionBuilder everything =
                reader instanceof DocumentWalker ? new SelectionBuilder().shown() : new SelectionBuilder().whole();
        try (Workspace workspace = Workspace.standard()) {
            ReadingPass reading = new ReadingPass(input, survey, Spelling.ofSource(null), read.nulls(), workspace);
            if (survey.read(reader, reading, everything) == FormatReader.NO_DOCUMENT) {
                throw new SourceException("the sample is empty");
            }
        }
        return survey;
    }
}
