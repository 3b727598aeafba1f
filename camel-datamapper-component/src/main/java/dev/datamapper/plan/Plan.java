package dev.datamapper.plan;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.Resource;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.Parameters;
import dev.datamapper.state.StateStore;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.Step;
import dev.datamapper.step.StepTraits;
import dev.datamapper.target.SharedHeaders;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mapping, checked and compiled: a graph that leads from the body through its steps to each {@link PlannedOutput},
 * and from each {@link PlannedNamedInput} to the steps that name it. It may run only when no problem was found.
 */
public final class Plan {
    private final MappingDefinition definition;
    private final RunResources resources;
    private final Parameters parameters;
    private final PlannedInput input;
    private final Map<String, PlannedNamedInput> namedInputs;
    private final List<PlannedOutput> outputs;
    private final SharedHeaders sharedHeaders;
    private final List<SourcePath> missingInLookups;
    private final List<String> snapshots;
    private final List<Step.Match> matches;
    private final boolean comparesFeeds;

    Plan(
            MappingDefinition definition,
            RunResources resources,
            Parameters parameters,
            PlannedInput input,
            Map<String, PlannedNamedInput> namedInputs,
            List<PlannedOutput> outputs,
            SharedHeaders sharedHeaders,
            List<SourcePath> missingInLookups) {
        this.definition = definition;
        this.resources = resources;
        this.parameters = parameters;
        this.input = input;
        this.namedInputs = namedInputs;
        this.outputs = outputs;
        this.sharedHeaders = sharedHeaders;
        this.missingInLookups = missingInLookups;
        List<PlannedStep> steps = Stream.of(
                        Stream.of(input.steps()),
                        outputs.stream().map(PlannedOutput::steps),
                        namedInputs.values().stream().map(named -> named.input().steps()))
                .flatMap(chains -> chains.flatMap(chain -> chain.steps().stream()))
                .toList();
        this.comparesFeeds = steps.stream().anyMatch(step -> step.traits().records() == StepTraits.Records.COMPARED);
        this.matches =
                steps.stream().flatMap(step -> step.step().matches().stream()).toList();
        this.snapshots = steps.stream()
                .map(step -> step.step().snapshot())
                .filter(Objects::nonNull)
                .map(Positioned::value)
                .sorted()
                .toList();
    }

    /** Empty when the file cannot be read as YAML. */
    public static Optional<Plan> of(Resource file, PlanSettings settings, Problems problems) {
        return planner(file, settings, problems).map(planner -> planner.plan(body -> {}));
    }

    static Optional<Planner> planner(Resource file, PlanSettings settings, Problems problems) {
        return DefinitionLoader.load(
                        file,
                        settings.sourceFormat(),
                        settings.targetFormat(),
                        settings.formats(),
                        settings.limits(),
                        problems)
                .map(definition -> new Planner(definition, new Position(file.fileName(), 1, 1), settings, problems));
    }

    public MappingDefinition definition() {
        return definition;
    }

    /** The one that reads the message's body. */
    public PlannedInput input() {
        return input;
    }

    /** The entries of {@code inputs}, by name. */
    public Map<String, PlannedNamedInput> namedInputs() {
        return namedInputs;
    }

    /** At least one. */
    public List<PlannedOutput> outputs() {
        return outputs;
    }

    /** The {@code headers} of a mapping with {@code targets}. */
    public SharedHeaders sharedHeaders() {
        return sharedHeaders;
    }

    /** The mapping's steps, then those of each target. */
    public Stream<PlannedStep> stepsOfBody() {
        return Stream.concat(Stream.of(input.steps()), outputs.stream().map(PlannedOutput::steps))
                .flatMap(chain -> chain.steps().stream());
    }

    /** The first. */
    public PlannedOutput output() {
        return outputs.get(0);
    }

    public Parameters parameters() {
        return parameters;
    }

    /** Whether it has a {@code changes} step. */
    public boolean comparesFeeds() {
        return comparesFeeds;
    }

    /** The names of those that its steps persist, sorted, so that two runs never wait for each other. */
    public List<String> snapshots() {
        return snapshots;
    }

    /** Those of all steps. */
    public List<Step.Match> matches() {
        return matches;
    }

    public @Nullable StateStore stateStore() {
        return resources.settings().stateStore();
    }

    /** The paths that lookup files do not have. */
    public List<SourcePath> missingInLookups() {
        return missingInLookups;
    }

    public Limits limits() {
        return resources.settings().limits();
    }

    public Conversions newConversions() {
        return new Conversions(definition().zone(), limits());
    }

    public Workspace newWorkspace() {
        return resources.newWorkspace();
    }

    /** Whether its functions give the same on any thread, and in any order. */
    public boolean callsOnlyPureFunctions() {
        return resources.functions().foundOnlyPure();
    }

    public ThreadBudget threads() {
        return resources.settings().threads();
    }
}
