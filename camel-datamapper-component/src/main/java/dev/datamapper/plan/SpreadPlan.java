package dev.datamapper.plan;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.LineChunks;
import dev.datamapper.format.csv.CsvDialect;
import dev.datamapper.format.fixed.FixedReadOptions;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.Spreading;
import dev.datamapper.step.StepTraits;
import dev.datamapper.target.TargetPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which work on one input and its steps a cluster can share out, and why the rest stays with the machine that leads the run.
 *
 * @param whyReadInOrder null where one file may be cut
 */
public record SpreadPlan(@Nullable String whyReadInOrder, List<SpreadPlan.Placement> steps) {
    private static final String IMPURE = "the mapping calls a function that is not pure";

    public enum Mode {
        /** Where the records are. */
        EACH,
        /** The same, once all records have been numbered. */
        NUMBERED,
        BY_KEY,
        SORTED,
        IN_ORDER
    }

    /** @param why for {@link Mode#IN_ORDER} */
    public record Placement(Mode mode, @Nullable String why) {
        static Placement inOrder(String why) {
            return new Placement(Mode.IN_ORDER, why);
        }
    }

    public static SpreadPlan of(Plan plan, PlannedInput input) {
        List<Placement> placements = new ArrayList<>();
        String whyAllInOrder = !plan.callsOnlyPureFunctions()
                ? IMPURE
                : plan.namedInputs().values().stream()
                                .flatMap(named -> named.input().steps().steps().stream())
                                .anyMatch(step -> step.step().snapshot() != null)
                        ? "an input is compared with a snapshot"
                        : null;
        for (PlannedStep step : input.steps().steps()) {
            placements.add(whyAllInOrder != null ? Placement.inOrder(whyAllInOrder) : place(step, plan));
            if (whyAllInOrder == null && step.step().snapshot() != null) {
                whyAllInOrder = "it follows a snapshot";
            }
        }
        return new SpreadPlan(whyReadInOrder(plan, input.source()), placements);
    }

    private static Placement place(PlannedStep step, Plan plan) {
        Spreading spreading = step.step().spreading();
        boolean isNumbered = step.reads().dependsOnOrder();
        if (step.reads().mayRemember()) {
            return Placement.inOrder("a script may keep values from one record to the next");
        } else if (sharesParameter(step, plan)) {
            return Placement.inOrder("another step updates the same parameter");
        } else if (staysWithItsRecords(step)) {
            return new Placement(isNumbered ? Mode.NUMBERED : Mode.EACH, null);
        } else if (spreading instanceof Spreading.Sorted) {
            return isNumbered
                    ? Placement.inOrder("it sorts by a position or a line")
                    : new Placement(Mode.SORTED, null);
        } else if (spreading != null && !(isNumbered && step.traits().records() == StepTraits.Records.COMPARED)) {
            return new Placement(Mode.BY_KEY, null);
        }
        return Placement.inOrder(
                step.step().snapshot() != null
                        ? "its snapshot is one file"
                        : step.traits().records() == StepTraits.Records.ONE_FOR_ONE
                                        && !step.step().merges()
                                ? "without by, each record depends on all others"
                                : "it needs the records in their order");
    }

    /** What an ordered step gathers in each task, such as a maximum, is merged in the order of the tasks. */
    private static boolean staysWithItsRecords(PlannedStep step) {
        return switch (step.traits().flow()) {
            case PER_RECORD -> true;
            case ORDERED -> step.step().merges();
            case BLOCKING -> false;
        };
    }

    /** Calls on one parameter take turns, record by record, so no stage may end between such steps. */
    @SuppressWarnings("ReferenceEquality") // Two steps may look alike.
    private static boolean sharesParameter(PlannedStep step, Plan plan) {
        List<PlannedStep> all = plan.stepsOfBody().toList();
        int own = IntStream.range(0, all.size())
                .filter(index -> all.get(index) == step)
                .findFirst()
                .orElse(-1);
        return plan.definition().parameters().stream().anyMatch(parameter -> {
            int[] callers = IntStream.range(0, all.size())
                    .filter(index -> all.get(index).step().changesParameter(parameter.name()))
                    .toArray();
            return callers.length > 1 && callers[0] <= own && own <= callers[callers.length - 1];
        });
    }

    private static @Nullable String whyReadInOrder(Plan plan, SourcePlan source) {
        if (!plan.callsOnlyPureFunctions()) {
            return IMPURE;
        } else if (!source.partsStandAlone()) {
            return "its filter or checks read a position or a line";
        }
        return source.recordsStandAlone() ? null : "the mapping reads $parent";
    }

    /** Null where the records may be encoded where they are. */
    public static @Nullable String whyWrittenInOrder(Plan plan) {
        return plan.snapshots().isEmpty() ? plan.output().target().whyWrittenInOrder() : "it follows a snapshot";
    }

    /** A line for each part of a mapping that all records must pass on one machine. */
    public static List<String> notSpread(Plan plan) {
        List<String> lines = new ArrayList<>();
        plan.namedInputs().values().forEach(named -> addNotSpread(plan, named.input(), lines));
        addNotSpread(plan, plan.input(), lines);
        TargetPlan target = plan.output().target();
        String why = whyWrittenInOrder(plan);
        if (why == null && !isSpread(target.format())) {
            why = target.format() + " is written from start to end";
        }
        if (why != null) {
            lines.add((plan.definition().hasNamedTargets() ? "targets, with their steps" : "target") + ": " + why);
        }
        return lines;
    }

    private static void addNotSpread(Plan plan, PlannedInput input, List<String> lines) {
        SpreadPlan spread = of(plan, input);
        SourcePlan source = input.source();
        String uncut = whatIsNotCut(source);
        if (spread.whyReadInOrder != null) {
            lines.add(source.name() + ": " + spread.whyReadInOrder);
        } else if (uncut != null) {
            lines.add(source.name() + ": a file " + uncut + " is not cut");
        } else if (source.firstPass() != null) {
            lines.add(source.name() + ": a first pass collects what is read of $document");
        } else if (source.reads().definition().schema() != null
                && source.reads().definition().validate()) {
            lines.add(source.name() + ": a first pass checks the schema");
        }
        for (int index = 0; index < spread.steps.size(); index++) {
            String why = spread.steps.get(index).why();
            if (why != null) {
                lines.add(input.steps().steps().get(index).definition().label() + ": " + why);
            }
        }
    }

    private static @Nullable String whatIsNotCut(SourcePlan source) {
        ReadOptions options = source.reads().definition().options();
        Format format = options.format();
        if (source.layouts().findAny().isPresent()) {
            return "with layouts";
        } else if (format != null && format != Format.NONE && !isSpread(format)) {
            return "of " + format;
        } else if (CsvDialect.of(options).escape() != null) {
            return "with an escape";
        } else if (FixedReadOptions.of(options.values()).recordLength() > 0) {
            return "with a recordLength";
        }
        return options.encoding() == null || LineChunks.canCut(options.encoding()) ? null : "in " + options.encoding();
    }

    private static boolean isSpread(Format format) {
        return !format.has(FormatTrait.BINARY) && !format.has(FormatTrait.ENCLOSED);
    }
}
