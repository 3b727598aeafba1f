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

    /** One record, as {@code target.schema} has it. */
    public Optional<FieldTree> targetRecord() {
        return definition()
                .filter(known -> !known.hasNamedTargets())
                .map(MappingDefinition::target)
                .flatMap(Explanation::recordOf)
                .map(Explanation::treeOf);
    }

    /** The fields that records have after so many steps, from 1, if those of the source have these. */
    public FieldTree fieldsAfter(int stepCount, FieldTree source) {
        return new FieldForecast(source)
                .of(plannedSteps().get(stepCount - 1).step().output());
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

    private static Optional<Structure> recordOf(TargetDefinition target) {
        WriteOptions options = target.options();
        List<PathName> path = DocumentOptions.of(options).records().stream()
                .map(name -> PathName.of(name.substring(name.indexOf(':') + 1)))
                .toList();
        return schema(target.schema(), RootElement.of(options).name())
                .flatMap(top -> path.isEmpty() && options.format().has(FormatTrait.XML_SYNTAX)
                        ? follow(top, List.of(PathName.of(Envelope.DEFAULT_XML_RECORD)))
                                .or(() -> Optional.of(top))
                        : follow(top, path));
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
}
