package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.spill.SortKey;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code group}: one record for each distinct key or, when adjacent, for each run of one key. */
record GroupStep(GroupFields grouping, boolean adjacent) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "One record for each key, with totals",
                    new StepTraits(Flow.BLOCKING, Records.COMBINED, Fields.REPLACED, Reliance.KEYS),
                    new StepOption(
                            "group",
                            Kind.FIELDS,
                            "Fields",
                            "One record for each distinct key. Fields with an aggregate are totals, all others keys."),
                    new StepOption(
                            "adjacent",
                            Kind.FLAG,
                            "Only records that follow each other",
                            "Starts a new group whenever the key changes."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<FieldDefinition> fields = written.fields();
            boolean adjacent = written.flag("adjacent");
            return input -> new GroupStep(input.fields().group(fields, input.scope()), adjacent);
        }
    }

    @Override
    public Outline output() {
        return grouping.outline();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return adjacent || !grouping.aggregator().hasKeys()
                ? new AdjacentGroups(grouping, wiring)
                : new KeyedGroups(grouping, wiring);
    }

    /** Where adjacent groups end, they give out records, and those keep their place among the rejects only in sequence. */
    @Override
    public boolean merges() {
        return !adjacent || !grouping.aggregator().hasKeys();
    }

    @Override
    public RunningStep startInPartition(RunningStep.Wiring wiring, GroupMemory memory) {
        return new PartialGroups(grouping.aggregator(), wiring, memory);
    }

    @Override
    public @Nullable Spreading spreading() {
        GroupAggregator aggregator = grouping.aggregator();
        return !merges()
                ? null
                : new Spreading.Combined() {
                    @Override
                    public SortKey keyOf(Scope record, SortKey reused) {
                        return aggregator.key().sortKey(aggregator.contribution(record), reused);
                    }

                    @Override
                    public GroupCombiner combiner(GroupMemory memory) {
                        return new GroupCombiner(aggregator, memory);
                    }

                    @Override
                    public RunningStep startOnPartials(RunningStep.Wiring wiring) {
                        return new SortedPartialGroups(grouping, wiring);
                    }
                };
    }
}
