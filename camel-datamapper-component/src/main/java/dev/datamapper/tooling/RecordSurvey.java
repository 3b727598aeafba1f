package dev.datamapper.tooling;

import dev.datamapper.definition.Format;
import dev.datamapper.format.sample.SampleTree;
import org.jspecify.annotations.Nullable;

/** Merges the records of a preview into a tree of their fields, which stays small however many there are. */
public final class RecordSurvey {
    private final SampleTree tree;

    /** @param format the one that the records were read from */
    public RecordSurvey(@Nullable Format format) {
        tree = SampleTree.of(format);
    }

    public void add(PreviewValue record) {
        tree.add(record.value());
    }

    public FieldTree tree() {
        return FieldTree.of(tree);
    }
}
