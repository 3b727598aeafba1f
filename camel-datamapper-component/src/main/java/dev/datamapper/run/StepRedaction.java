package dev.datamapper.run;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.field.GroupFields;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.ValueException;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.Redaction;
import dev.datamapper.target.TargetPlan;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hides sensitive values in the errors and rejects of a step or the target.
 *
 * @param output what it makes of the records; its fields say what a failed one was computed from
 * @param reads all that it reads; null where that is the whole record
 * @param rejectsResults whether a rejected record may be one of its own making, as a group is
 * @param written the objects whose own names an error may give; a step gives only names from the mapping
 */
record StepRedaction(
        SensitivePaths sensitive,
        Outline input,
        Outline output,
        @Nullable PathReads reads,
        boolean rejectsResults,
        List<Outline> written)
        implements Redaction {
    static Redaction of(PlannedStep step, SensitivePaths sensitive) {
        return sensitive.isEmpty()
                ? Redaction.NONE
                : new StepRedaction(
                        sensitive,
                        step.input(),
                        step.step().output(),
                        step.reads(),
                        step.traits().combinesRecords(),
                        List.of());
    }

    static Redaction ofTarget(TargetPlan target, SensitivePaths sensitive) {
        // A header's or trailer's field may have the name of a record's.
        return sensitive.isEmpty()
                ? Redaction.NONE
                : new StepRedaction(
                        sensitive,
                        target.received(),
                        target.summaries().isEmpty() ? target.received() : Outline.computed(),
                        null,
                        false,
                        Stream.concat(
                                        Stream.of(target.received()),
                                        target.summaries().stream().map(GroupFields::outline))
                                .toList());
    }

    /** For a part that may read anything of the records. */
    static Redaction ofWhole(Outline records, SensitivePaths sensitive) {
        return sensitive.isEmpty()
                ? Redaction.NONE
                : new StepRedaction(sensitive, records, Outline.computed(), null, false, List.of());
    }

    @Override
    public String reason(ValueException cause) {
        PathReads behind = output.fields().stream()
                .filter(field -> field.name().equals(cause.field()))
                .map(MadeField::reads)
                .findFirst()
                .orElse(reads);
        return behind == null || sensitive.taint(behind) ? cause.reasonWithoutData() : cause.reason();
    }

    @Override
    public @Nullable String field(ValueException cause) {
        String field = cause.field();
        for (Outline outline : written) {
            field = field == null ? null : sensitive.hideNames(field, outline);
        }
        return field;
    }

    @Override
    public @Nullable Object record(@Nullable Object record) {
        Object hidden = sensitive.hide(record, input);
        return rejectsResults ? sensitive.hideNamesakes(hidden, output) : hidden;
    }
}
