package dev.datamapper.cli.scaffold;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.registry.Formats;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import java.io.IOException;

/** Reads a sample as often as needed, with the readers of a run. */
record SampleFile(Input input, Format format) {

    /** Keeps nothing, but refuses a faulty document in the same words as a run. */
    void check(SampleOptions options) throws IOException {
        pass(options, new SelectionBuilder(), ElementSink.NONE);
    }

    void read(SampleOptions options, ElementSink sink) throws IOException {
        pass(options, new SelectionBuilder().whole(), sink);
    }

    RowSurvey survey(SampleOptions options) throws IOException {
        RowSurvey rows = new RowSurvey(format);
        read(options, rows);
        return rows;
    }

    private void pass(SampleOptions options, SelectionBuilder selection, ElementSink sink) throws IOException {
        ReadOptions read = options.load(format);
        try (Workspace workspace = Workspace.standard()) {
            Object document = Formats.reader(format, read, Limits.DEFAULT)
                    .read(
                            new ReadingPass(input, sink, Spelling.ofSource(null), read.nulls(), workspace),
                            selection.streaming(0).build());
            if (document == FormatReader.NO_DOCUMENT) {
                throw new SourceException("the sample is empty");
            }
        }
    }
}
