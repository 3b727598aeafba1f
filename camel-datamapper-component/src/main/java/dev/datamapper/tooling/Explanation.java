package dev.datamapper.tooling;

import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.survey.DeclaredTrees;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.survey.SampleOptions;
import dev.datamapper.value.PathName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What can be told of a mapping file without data, also when it has faults. */
public final class Explanation {
    private final List<Problem> problems;
    private final @Nullable Plan plan;
    private final @Nullable Mapping mapping;
    private @Nullable List<StepOutline> steps;

    private Explanation(List<Problem> problems, @Nullable Plan plan) {
        this.problems = problems;
        this.plan = plan;
        this.mapping = plan != null && problems.isEmpty() ? ToolingAccess.mappingOf(plan) : null;
    }

    public static Explanation of(Resource file, LoadOptions options) {
        Problems problems = new Problems();
        Optional<Plan> plan = Plan.of(file, ToolingAccess.settingsOf(options), problems);
        return new Explanation(problems.list(), plan.orElse(null));
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Ready to run; null when there are problems. */
    public @Nullable Mapping mapping() {
        return mapping;
    }

    public Optional<String> description() {
        return definition().map(MappingDefinition::description);
    }

    /** Empty where each input shows its own. */
    public Optional<Format> sourceFormat() {
        return definition().map(known -> known.source().options().format());
    }

    /** The target, or each of the targets; empty when the file is not YAML. */
    public List<TargetOutline> targets() {
        List<TargetOutline> targets = new ArrayList<>();
        int stepsBefore = plannedSteps().size();
        for (PlannedOutput output : plannedOutputs()) {
            targets.add(new StepOutlines().of(output, stepsBefore));
            stepsBefore += output.steps().steps().size();
        }
        return targets;
    }

    /** The path of {@code source.records}; {@code ''} without one. */
    public String recordPath() {
        return recordNames().stream().map(PathName::toString).collect(Collectors.joining("."));
    }

    /** With those of other files in place of each {@code use}. */
    public synchronized List<StepOutline> steps() {
        if (steps == null) {
            steps = plannedSteps().stream().map(new StepOutlines()::of).toList();
        }
        return steps;
    }

    /** The same for any lane. */
    public List<StepOutline> steps(Lane lane) {
        return lane.equals(Lane.MAIN)
                ? steps()
                : plannedSteps(lane).stream().map(new StepOutlines()::of).toList();
    }

    /** The further files that the steps read. */
    public List<InputOutline> inputs() {
        return plan == null
                ? List.of()
                : plan.namedInputs().values().stream()
                        .map(named -> new InputOutline(
                                named.definition().name(),
                                named.definition().position().line(),
                                named.definition().source().options().format(),
                                FieldTree.of(DeclaredTrees.of(new Outline.Source(
                                        named.input().source().reads().record()))),
                                named.input().steps().steps().stream()
                                        .map(new StepOutlines()::of)
                                        .toList()))
                        .toList();
    }

    /** The whole source, as {@code source.schema}, else {@code source.sample}, else {@code source.layouts} shows it. */
    public Optional<FieldTree> sourceDocument() throws IOException {
        SourceDefinition source = definition().map(MappingDefinition::source).orElse(null);
        if (source != null && source.schema() != null) {
            return schema(source.schema(), null).map(Explanation::treeOf);
        } else if (source != null && source.sample() != null) {
            Path sample = Path.of(source.sample().resource().location());
            return Optional.of(FieldTree.of(SampleFindings.read(sample, SampleOptions.of(source.options()))
                    .document()));
        }
        return Optional.ofNullable(source)
                .map(known -> TableOptions.of(known.options()).layouts())
                .filter(layouts -> !layouts.isEmpty())
                .map(LayoutTree::of);
    }

    /** The paths of a source record that the steps read. */
    public FieldTree pathsRead() {
        List<PlannedStep> planned = plannedSteps();
        return FieldTree.of(DeclaredTrees.of(
                planned.isEmpty() ? Outline.computed() : planned.get(0).input()));
    }

    /** One record, as {@code source.schema} has it. */
    public Optional<FieldTree> sourceRecord() {
        return definition()
                .flatMap(known -> schema(known.source().schema(), null))
                .flatMap(top -> follow(top, recordNames()))
                .map(Explanation::treeOf);
    }

    /** That of a target's lane. The main lane has that of the first target that has one and makes no fields of its own. */
    public Optional<TargetSchema> targetSchema(Lane lane) {
        return plannedOutputs().stream()
                .filter(output -> lane.equals(Lane.MAIN)
                        ? output.steps().steps().stream()
                                .noneMatch(step ->
                                        StepForm.of(step.definition().type()).makesFields())
                        : isOf(output, lane))
                .flatMap(output -> schemaOf(output.target().definition()).stream())
                .findFirst();
    }

    /**
     * The fields that records have after so many steps of a lane, from 1.
     *
     * @param source the fields of the input's records in an input's lane, else of the source's
     */
    public FieldTree fieldsAfter(Lane lane, int stepCount, FieldTree source) {
        return new FieldForecast(source)
                .of(plannedSteps(lane).get(stepCount - 1).step().output());
    }

    private List<PlannedStep> plannedSteps(Lane lane) {
        return switch (lane.kind()) {
            case MAIN -> plannedSteps();
            case INPUT ->
                Optional.ofNullable(plan)
                        .map(known -> known.namedInputs().get(lane.name()))
                        .map(named -> named.input().steps().steps())
                        .orElse(List.of());
            case TARGET ->
                plannedOutputs().stream()
                        .filter(output -> isOf(output, lane))
                        .flatMap(output -> output.steps().steps().stream())
                        .toList();
        };
    }

    private static boolean isOf(PlannedOutput output, Lane lane) {
        return lane.kind() == Lane.Kind.TARGET
                && lane.name().equals(output.target().nameAmongTargets());
    }

    Optional<MappingDefinition> definition() {
        return Optional.ofNullable(plan).map(Plan::definition);
    }

    List<PlannedOutput> plannedOutputs() {
        return plan == null ? List.of() : plan.outputs();
    }

    List<PlannedStep> plannedSteps() {
        return plan == null ? List.of() : plan.input().steps().steps();
    }

    private List<PathName> recordNames() {
        return definition()
                .map(known -> known.source().records())
                .map(SourceDefinition.RecordPath::names)
                .orElse(List.of());
    }

    private static Optional<TargetSchema> schemaOf(TargetDefinition target) {
        WriteOptions options = target.options();
        List<PathName> path = DocumentOptions.of(options).records().stream()
                .map(name -> PathName.of(name.substring(name.indexOf(':') + 1)))
                .toList();
        boolean xml = options.format().has(FormatTrait.XML_SYNTAX);
        return schema(target.schema(), RootElement.of(options).name()).flatMap(top -> {
            Optional<Structure> below =
                    follow(top, path.isEmpty() && xml ? List.of(PathName.of(Envelope.DEFAULT_XML_RECORD)) : path);
            boolean isDocument = path.isEmpty()
                    && target.split() == null
                    && (xml ? below.isEmpty() : options.format().has(FormatTrait.DOCUMENT) && !top.isList());
            return (path.isEmpty() ? below.or(() -> Optional.of(top)) : below)
                    .map(record -> new TargetSchema(
                            treeOf(record),
                            path.isEmpty() ? "" : path.get(path.size() - 1).toString(),
                            isDocument,
                            xml));
        });
    }

    private static Optional<Structure> schema(@Nullable FileReference schema, @Nullable String root) {
        try {
            return Optional.ofNullable(schema).map(file -> Structure.ofSchema(file.resource(), Limits.DEFAULT, root));
        } catch (ValueException | DataMapperException amongTheProblems) {
            return Optional.empty();
        }
    }

    private static Optional<Structure> follow(Structure top, List<PathName> path) {
        Optional<Structure> place = Optional.of(top);
        for (PathName name : path) {
            place = place.flatMap(above -> above.child(name)).map(Structure.Child::structure);
        }
        return place;
    }

    private static FieldTree treeOf(Structure structure) {
        return FieldTree.of(DeclaredTrees.of(structure));
    }

    /** A line for each part that a cluster cannot share out, with the reason. */
    public List<String> notSpread() {
        return plan == null ? List.of() : SpreadPlan.notSpread(plan);
    }
}
