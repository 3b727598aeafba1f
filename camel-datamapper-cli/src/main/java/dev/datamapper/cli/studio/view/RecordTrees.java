package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.RecordSurvey;
import org.jspecify.annotations.Nullable;

/** The fields that records have between the steps: those of the sample, or else what the engine knows without one. */
public final class RecordTrees {
    private final Explanation explanation;
    private final PreviewResult trial;
    private final @Nullable Format format;

    /** @param format the sample's */
    public RecordTrees(Explanation explanation, PreviewResult trial, @Nullable Format format) {
        this.explanation = explanation;
        this.trial = trial;
        this.format = format;
    }

    /** Adds what records have after so many of the engine's steps. */
    TreeNode fill(TreeNode record, int steps) {
        if (steps == 0) {
            record.merge(source());
        } else if (trial.recordsAfter(steps).isEmpty()) {
            record.merge(explanation.fieldsAfter(Lane.MAIN, steps, source()));
        } else {
            record.merge(sampled(steps));
        }
        return record;
    }

    /** Whether the sample says what is there after so many steps. */
    boolean isSampled(int steps) {
        return !trial.recordsAfter(steps).isEmpty();
    }

    private FieldTree sampled(int steps) {
        RecordSurvey survey = new RecordSurvey(format);
        trial.recordsAfter(steps).forEach(survey::add);
        return survey.tree();
    }

    private FieldTree source() {
        return isSampled(0) ? sampled(0) : explanation.sourceRecord().orElseGet(explanation::pathsRead);
    }
}
