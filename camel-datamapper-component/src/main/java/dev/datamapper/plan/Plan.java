package dev.datamapper.plan;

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
import dev.datamapper.step.PlannedStep;
import dev.datamapper.target.SharedHeaders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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
    }

    /** Empty when the file cannot be read as YAML. */
    public static Optional<Plan> of(Resource file, PlanSettings settings, Problems problems) {
        return DefinitionLoader.load(
                        file,
                        settings.sourceFormat(),
                        settings.targetFormat(),
                        settings.formats(),
                        settings.limits(),
                        problems)
                .map(definition ->
                        new Planner(definition, new Position(file.fileName(), 1, 1), settings, problems).plan());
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

    /** The paths that lookup files do not have. */
    public List<SourcePath> missingInLookups() {
        return missingInLookups;
    }

    public Limits limits() {
        return resources.settings().limits();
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
