package dev.datamapper.format.sample;

import dev.datamapper.definition.Format;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a sample of any format into a tree, in bounded memory. A row that cannot be read fails the reading. */
public class SampleSurvey implements ElementSink {
    private final SampleTree tree;

    public SampleSurvey(@Nullable Format format) {
        tree = SampleTree.of(format);
    }

    /**
     * @param reading with this survey as its sink
     * @param everything selects the whole document
     * @return {@link FormatReader#NO_DOCUMENT} or null where the sample is that, else any object
     */
    public @Nullable Object read(FormatReader reader, ReadingPass reading, SelectionBuilder everything)
            throws IOException {
        if (reader instanceof DocumentWalker walker) {
            return walker.walk(reading, everything.build(), tree);
        }
        Object rest = reader.read(reading, everything.streaming(0).build());
        if (rest != FormatReader.NO_DOCUMENT) {
            tree.add(rest);
        }
        return rest;
    }

    public SampleTree tree() {
        return tree;
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        if (element instanceof List) {
            tree.markIrregular();
        }
        tree.add(element);
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        throw SourceException.atLine(line, reason);
    }
}
