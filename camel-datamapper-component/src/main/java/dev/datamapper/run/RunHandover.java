package dev.datamapper.run;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.handover.FieldKnowledge;
import dev.datamapper.handover.HandoverReader;
import dev.datamapper.handover.RecordHistory;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.snapshot.OutputTrail;
import dev.datamapper.source.InputReading;
import dev.datamapper.step.RejectTally;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run takes over from the runs that made its inputs, and what it hands to the next. */
final class RunHandover {
    private final Plan plan;
    private final RunRequest request;
    private final @Nullable NamedInputs inputs;
    private final @Nullable HandoverReader reader;
    private final @Nullable FieldKnowledge earlier;

    /** The runs whose results the parts of the body are. */
    private final List<EarlierResult> ofParts;

    private final List<List<String>> inheritedSensitive;
    private final SensitivePaths sensitive;

    RunHandover(Plan plan, RunRequest request, @Nullable NamedInputs inputs) {
        this.plan = plan;
        this.request = request;
        this.inputs = inputs;
        this.reader = HandoverReader.of(plan.input().source(), request.earlier());
        this.earlier = reader == null ? null : reader.knowledgeOfRecords();
        this.ofParts = EarlierResult.behind(request.input());
        this.inheritedSensitive = gatherSensitive();
        this.sensitive = SensitivePaths.of(plan.definition().source(), inheritedSensitive);
    }

    private List<List<String>> gatherSensitive() {
        EarlierResult handover = request.earlier();
        if (inputs == null
                && ofParts.isEmpty()
                && (handover == null || !handover.fields().hasSensitive())) {
            return List.of();
        }
        Stream<List<String>> handedOver = Stream.concat(Stream.ofNullable(handover), ofParts.stream())
                .flatMap(result -> result.sensitivePaths(plan.definition().source()));
        List<List<String>> named = Stream.concat(handedOver, inputs == null ? Stream.empty() : inputs.sensitivePaths())
                .distinct()
                .toList();
        List<List<String>> matched =
                SensitivePaths.of(plan.definition().source(), named).matchedBy(plan.matches());
        return Stream.concat(named.stream(), matched.stream()).toList();
    }

    /** The sensitive fields of the mapping before and of the named inputs, and the keys that match sensitive ones. */
    List<List<String>> inheritedSensitive() {
        return inheritedSensitive;
    }

    /** Those and the mapping's own. */
    SensitivePaths sensitive() {
        return sensitive;
    }

    /** Has the body read as the earlier runs wrote it. */
    void prepare(InputReading source) {
        source.handedOver(reader);
        if (!ofParts.isEmpty()) {
            source.knowing(HandoverReader.forParts(plan.input().source()));
        }
    }

    /** Has numbers and dates read as the earlier runs spelt them. */
    void passOnSpellings(FieldKnowledge fields, Conversions conversions) {
        passOnSpellings(fields, request.earlier(), conversions);
        for (EarlierResult part : ofParts) {
            passOnSpellings(fields.after(part.fields()), part, conversions);
        }
    }

    private void passOnSpellings(FieldKnowledge fields, @Nullable EarlierResult before, Conversions conversions) {
        fields.noticeDecimalCommas(conversions);
        fields.passOnDates(conversions);
        if (before != null && before.mayLoseLocales()) {
            before.fields().warnOfLocale(plan, conversions);
        }
    }

    /** What is known of the output's fields so far. */
    FieldKnowledge fields(InputReading source, Set<SourcePath> missing, DroppedRecords dropped) {
        boolean keepsColumnNames = source.hasColumnNames() || (earlier != null && earlier.keepsColumnNames());
        return new FieldKnowledge(
                plan,
                plan.output().target(),
                source.isTable(),
                missing,
                sensitive,
                earlier,
                keepsColumnNames,
                dropped.decimalCommas,
                dropped.fieldsSeen,
                dropped.any());
    }

    /** What became of the records, once all are written. */
    RecordHistory history(RecordFlow flow, @Nullable RunChanges changes, long recordsIn, boolean hasRejects) {
        if (changes == null
                && !hasRejects
                && inputs == null
                && ofParts.isEmpty()
                && request.history().isEmpty()) {
            return RecordHistory.NONE;
        }
        List<RunChanges.Ending> endings = flow.endings();
        RejectTally rejected = RejectTally.NONE;
        for (RunChanges.Ending ending : endings) {
            rejected = rejected.plus(Objects.requireNonNullElse(ending.steps(), flow.steps())
                    .rejects()
                    .plus(ending.rejected()));
        }
        boolean inOrder =
                inputs == null && (earlier != null || request.history().part() >= 0);
        OutputTrail own = changes == null ? null : changes.finish(flow.steps(), endings, recordsIn, inOrder);
        List<OutputTrail> brought = Stream.concat(
                        ofParts.stream(), inputs == null ? Stream.empty() : inputs.earlierResults())
                .map(result -> result.history().trail())
                .filter(Objects::nonNull)
                .toList();
        return new RecordHistory(
                rejected,
                brought.isEmpty() ? own : OutputTrail.mixed(own, brought, hasRejects),
                -1,
                flow.blankOutput());
    }

    /** Where the body is an earlier run's changes and there are none, the fields that they would have had. */
    @Nullable
    Struct blankInput() {
        return earlier == null ? null : request.history().blank();
    }
}
