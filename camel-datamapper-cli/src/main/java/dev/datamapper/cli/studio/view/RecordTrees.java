package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.InputOutline;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RecordSurvey;
import dev.datamapper.tooling.RunTrace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that records have between the steps: those of the sample, or else what the engine knows without one. */
public final class RecordTrees {
    private static final FieldTree NOTHING = new FieldTree("", "", false, false, List.of(), List.of());

    private final Explanation explanation;
    private final PreviewResult trial;
    private final @Nullable Format format;

    /** @param format the sample's */
    public RecordTrees(Explanation explanation, PreviewResult trial, @Nullable Format format) {
        this.explanation = explanation;
        this.trial = trial;
        this.format = format;
    }

    /** What records have after so many of the engine's steps in a lane. */
    FieldTree after(Lane lane, int steps) {
        List<PreviewValue> records = trial.recordsAfter(lane, steps);
        if (!records.isEmpty()) {
            RecordSurvey survey = new RecordSurvey(
                    lane.kind() == Lane.Kind.INPUT
                            ? inputOf(lane).map(InputOutline::format).orElse(Format.CSV)
                            : format);
            records.forEach(survey::add);
            return survey.tree();
        } else if (steps > 0) {
            return explanation.fieldsAfter(lane, steps, after(lane.kind() == Lane.Kind.INPUT ? lane : Lane.MAIN, 0));
        }
        return switch (lane.kind()) {
            case MAIN -> explanation.sourceRecord().orElseGet(explanation::pathsRead);
            case INPUT -> inputOf(lane).map(InputOutline::pathsRead).orElse(NOTHING);
            case TARGET -> atEndOf(Lane.MAIN);
        };
    }

    FieldTree atEndOf(Lane lane) {
        return after(lane, explanation.steps(lane).size());
    }

    /** How many records the sample has there; without any, it does not say what they hold. */
    int sampled(Lane lane, int steps) {
        return trial.recordsAfter(lane, steps).size();
    }

    /** Those of the engine's steps in a lane after the first so many, up to the last; one past its steps is its target. */
    Stream<RunTrace.TracedReject> rejects(Lane lane, int before, int last) {
        return trial.traceOf(lane).rejects().stream()
                .filter(reject -> reject.station().lane().equals(lane)
                        && before < reject.station().step()
                        && reject.station().step() <= last);
    }

    boolean isUntyped() {
        return Format.CSV.equals(format) || Format.XML.equals(format);
    }

    boolean isTable() {
        return format != null && format.isTable();
    }

    private Optional<InputOutline> inputOf(Lane lane) {
        return explanation.inputs().stream()
                .filter(input -> input.name().equals(lane.name()))
                .findFirst();
    }
}
