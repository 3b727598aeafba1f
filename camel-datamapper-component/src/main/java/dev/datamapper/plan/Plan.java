package dev.datamapper.plan;

import dev.datamapper.context.RunValues;
import dev.datamapper.context.ThreadHandoff;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.ControlTotals;
import dev.datamapper.source.DeclaredPathCheck;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.source.UsedPaths;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.Parameters;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.StepCompiler;
import dev.datamapper.step.StepDefinition;
import dev.datamapper.target.TargetPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** A mapping, checked and compiled. It may run only when no problem was found. */
public final class Plan {

    public final MappingDefinition definition;
    final MemoryBudget memoryBudget;
    final Path spillDirectory;
    public final Limits limits;
    public final Parameters parameters;
    public final List<PlannedStep> steps = new ArrayList<>();
    public final SourcePlan source;
    public final TargetPlan target;

    /** The paths that lookup files do not have. */
    public final List<SourcePath> missingInLookups = new ArrayList<>();

    public final MissingPathCheck missingPathCheck;

    /** Those that are needless only where the source is a table, or another mapping made their fields. */
    public final List<NeedlessAggregate> needlessAggregates;

    /** Whether a record can be left out of the output while others pass. */
    public final boolean mayDropRecords;

    /** Whether source fields pass into an output that leaves out empty ones, or that has other names around them. */
    public final boolean mayHideFields;

    private final Functions functions;
    private final Executor executor;

    private Plan(MappingDefinition definition, Position start, PlanSettings settings, Problems problems) {
        this.definition = definition;
        this.memoryBudget = settings.memoryBudget();
        this.spillDirectory = settings.spillDirectory();
        this.limits = settings.limits();
        this.functions = Functions.builtIn().with(settings.functions());
        this.executor = settings.executor();

        ExpressionCompiler compiler = new ExpressionCompiler(declarations(definition, settings, problems));
        FieldCompiler fields =
                new FieldCompiler(compiler, definition.target().options().widthUnit());
        Parameters declaredParameters = new Parameters(
                definition.parameters(),
                givenParameters(settings, start, problems),
                settings.stateStore(),
                definition.zone(),
                compiler);
        List<Lookup> lookups = new ArrayList<>();
        for (LookupDefinition declared : definition.lookups()) {
            Lookup lookup = new Lookup(declared, compiler, this::newWorkspace, this::executor, definition.zone());
            lookups.add(lookup);
            compiler.declarations().lookups().put(declared.name(), lookup);
        }
        UsedPaths reads = new UsedPaths(definition.source(), "", compiler);
        StepCompiler stepCompiler = new StepCompiler(fields);
        Outline output = compileSteps(reads, stepCompiler);
        parameters = declaredParameters.updatedBy(stepCompiler.updates());
        boolean stepsReadDocument = compiler.declarations().document().isRead();
        ControlTotals checks = new ControlTotals(definition.source().checks(), reads, compiler);
        target = new TargetPlan(definition, output, fields);
        source = new SourcePlan(
                reads,
                checks,
                steps,
                stepsReadDocument || target.readsDocumentPerRecord(),
                compiler.declarations(),
                this::newWorkspace);
        if (settings.sample() != null) {
            DeclaredPathCheck.checkGiven(
                    source,
                    compiler.declarations().document(),
                    new FileReference(start, settings.sample()),
                    this::newWorkspace,
                    problems);
        }
        boolean hasSensitive = !definition.source().sensitive().isEmpty();
        lookups.forEach(lookup -> missingInLookups.addAll(lookup.load(hasSensitive)));
        mayDropRecords = !target.keepsOneRecord
                && steps.stream().noneMatch(step -> step.traits().combinesRecords());
        WriteOptions written = definition.target().options();
        mayHideFields = Outline.Made.from(output).rest() != null
                && (written.format() == Format.XML
                        || !written.records().isEmpty()
                        || definition.target().omitEmpty());
        missingPathCheck = new MissingPathCheck(reads, checks, steps, target, source.document, lookups);
        needlessAggregates = List.copyOf(compiler.needlessAggregates());
        Format declared = definition.source().options().format();
        if (declared != null && declared.isTable()) {
            needlessAggregates.stream()
                    .filter(aggregate -> aggregate.ifSingle().stream()
                            .allMatch(path -> path.root().equals(reads.record) && source.isColumn(path.names())))
                    .forEach(aggregate -> problems.add(aggregate.position(), aggregate.reason()));
        }
        // Last, so that what they read is not read from any source.
        compiler.checkUncalledDefinitions();
    }

    public static Optional<Plan> of(Resource file, PlanSettings settings, Problems problems) {
        return DefinitionLoader.load(
                        file, settings.sourceFormat(), settings.targetFormat(), settings.limits(), problems)
                .map(definition -> new Plan(definition, new Position(file.fileName(), 1, 1), settings, problems));
    }

    public Workspace newWorkspace() {
        return new Workspace(memoryBudget, spillDirectory);
    }

    /** Where a run gets its second thread. A function that is not pure may depend on the caller's. */
    public Executor executor() {
        return functions.foundOnlyPure() ? executor : ThreadHandoff.NO_THREAD;
    }

    private Declarations declarations(MappingDefinition definition, PlanSettings settings, Problems problems) {
        Set<String> taken = FunctionCatalog.names(functions).stream()
                .map(Functions::normalize)
                .filter(name -> !FunctionCatalog.GIVING_WAY.contains(name)
                        || functions.find(name).isPresent())
                .collect(Collectors.toSet());
        Map<String, NamedExpression> definitions = new LinkedHashMap<>();
        for (NamedExpression named : definition.definitions()) {
            if (taken.contains(Functions.normalize(named.name()))) {
                problems.add(named.position(), "there is a function called " + named.name() + " already");
            }
            definitions.put(Functions.normalize(named.name()), named);
        }
        ReadOptions source = definition.source().options();
        return new Declarations(
                new CompileSettings(
                        settings.limits(),
                        definition.source().firstYear(),
                        source.locale(),
                        definition.target().options().locale()),
                functions,
                definitions,
                definition.parameters().stream().map(ParameterDefinition::name).toList(),
                new LinkedHashMap<>(),
                source.namespaces(),
                SourcePath.root("$document"),
                problems);
    }

    private Map<String, Object> givenParameters(PlanSettings settings, Position start, Problems problems) {
        List<String> declared =
                definition.parameters().stream().map(ParameterDefinition::name).toList();
        Map<String, Object> given = new HashMap<>();
        settings.parameters().forEach((name, java) -> {
            if (!declared.contains(name)) {
                problems.add(
                        start,
                        "the parameter " + Wording.quote(name)
                                + " is set from outside, but not declared under parameters"
                                + Wording.didYouMean(name, declared));
            }
            try {
                Optional.ofNullable(RunValues.fromJava(java, limits)).ifPresent(value -> given.put(name, value));
            } catch (ValueException e) {
                problems.add(start, "the parameter $$" + name + ": " + e.reason());
            }
        });
        return given;
    }

    private Outline compileSteps(UsedPaths reads, StepCompiler compiler) {
        Outline record = new Outline.Source(reads.record);
        List<SourcePath> parents = reads.parents;
        for (StepDefinition step : definition.steps()) {
            PlannedStep planned = compiler.compile(step, record, parents);
            steps.add(planned);
            record = planned.step().output();
            if (!planned.traits().keepsParents()) {
                parents = List.of();
            }
        }
        return record;
    }
}
