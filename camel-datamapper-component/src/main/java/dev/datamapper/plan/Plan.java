package dev.datamapper.plan;

import dev.datamapper.definition.Resource;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.Parameters;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * A mapping, checked and compiled: a graph in which each {@link PlannedOutput} takes the records of a
 * {@link PlannedInput}, and what its parts share. It may run only when no problem was found.
 */
public final class Plan {
    private final MappingDefinition definition;
    private final RunResources resources;
    private final Parameters parameters;
    private final PlannedOutput output;
    private final List<SourcePath> missingInLookups;
    private final MissingPathCheck missingPathCheck;

    Plan(
            MappingDefinition definition,
            RunResources resources,
            Parameters parameters,
            PlannedOutput output,
            List<SourcePath> missingInLookups,
            MissingPathCheck missingPathCheck) {
        this.definition = definition;
        this.resources = resources;
        this.parameters = parameters;
        this.output = output;
        this.missingInLookups = missingInLookups;
        this.missingPathCheck = missingPathCheck;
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
        return output.from();
    }

    public PlannedOutput output() {
        return output;
    }

    public Parameters parameters() {
        return parameters;
    }

    /** The paths that lookup files do not have. */
    public List<SourcePath> missingInLookups() {
        return missingInLookups;
    }

    public MissingPathCheck missingPathCheck() {
        return missingPathCheck;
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

    /** Where a run gets its second thread. */
    public Executor executor() {
        return resources.executor();
    }
}
