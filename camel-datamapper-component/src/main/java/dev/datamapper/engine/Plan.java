package dev.datamapper.engine;

import dev.datamapper.definition.DefinitionLoader;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.MappingDefinition;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Catalog;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Declarations;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.NeedlessAggregate;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.Reads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.Parameters;
import dev.datamapper.step.Step;
import dev.datamapper.step.StepCompiler;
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
final class Plan {
    record PlannedStep(StepDefinition definition, Outline input, Step step, Reads reads) {}

    final MappingDefinition definition;
    final MemoryBudget memoryBudget;
    final Path spillDirectory;
    final Limits limits;
    final Parameters parameters;
    final List<PlannedStep> steps = new ArrayList<>();
    final Source source;
    final Target target;

    /** The paths that lookup files do not have. */
    final List<SourcePath> missingInLookups = new ArrayList<>();

    final MissingPathCheck missingPathCheck;

    /** Those that are needless only where the source is a table, or another mapping made their fields. */
    final List<NeedlessAggregate> needlessAggregates;

    /** Whether a record can be left out of the output while others pass with text that no locale explains. */
    final boolean mayDropText;

    private final Functions functions;
    private final Executor executor;

    private Plan(MappingDefinition definition, Position start, LoadOptions options, Problems problems) {
        this.definition = definition;
        this.memoryBudget = options.memoryBudget;
        this.spillDirectory = options.spillDirectory;
        this.limits = options.limits;
        this.functions = Functions.builtIn().with(options.functions);
        this.executor = options.executor;

        Compiler compiler = new Compiler(declarations(definition, options, problems));
        FieldCompiler fields =
                new FieldCompiler(compiler, definition.target().options().widthUnit());
        Parameters declaredParameters = new Parameters(
                definition.parameters(),
                givenParameters(options, start, problems),
                options.stateStore,
                definition.zone(),
                compiler);
        List<Lookup> lookups = new ArrayList<>();
        for (LookupDefinition declared : definition.lookups()) {
            Lookup lookup = new Lookup(declared, compiler, this::newWorkspace, this::executor, definition.zone());
            lookups.add(lookup);
            compiler.declarations().lookups().put(declared.name(), lookup);
        }
        SourceReads reads = new SourceReads(definition.source(), "", compiler);
        StepCompiler stepCompiler = new StepCompiler(fields);
        Outline output = compileSteps(reads, stepCompiler);
        parameters = declaredParameters.updatedBy(stepCompiler.updates());
        boolean stepsReadDocument = compiler.declarations().document().isRead();
        Checks checks = new Checks(definition.source().checks(), reads, compiler);
        target = new Target(definition, output, fields);
        source = new Source(
                reads,
                checks,
                steps,
                stepsReadDocument || target.readsDocumentPerRecord(),
                compiler.declarations(),
                this::newWorkspace);
        if (options.sample != null) {
            KnownPaths.checkGiven(
                    source,
                    compiler.declarations().document(),
                    new FileReference(start, options.sample),
                    this::newWorkspace,
                    problems);
        }
        lookups.forEach(lookup -> missingInLookups.addAll(lookup.load()));
        mayDropText = definition.source().options().locale() == null
                && !target.keepsOneRecord
                && steps.stream().noneMatch(step -> step.definition().action() instanceof StepDefinition.Group);
        missingPathCheck = new MissingPathCheck(reads, checks, steps, target, source.document);
        needlessAggregates = List.copyOf(compiler.needlessAggregates());
        Format declared = definition.source().options().format();
        boolean isTable = declared != null && declared.isTable();
        new FieldKnowledge(this, isTable, Set.of(), SensitivePaths.NONE, null, false, new DecimalCommas())
                .needlessAggregates()
                .forEach(aggregate -> problems.add(aggregate.position(), aggregate.reason()));
        // Last, so that what they read is not read from any source.
        compiler.checkUncalledDefinitions();
    }

    static Optional<Plan> of(Resource file, LoadOptions options, Problems problems) {
        return DefinitionLoader.load(file, options.sourceFormat, options.targetFormat, options.limits, problems)
                .map(definition -> new Plan(definition, new Position(file.fileName(), 1, 1), options, problems));
    }

    Workspace newWorkspace() {
        return new Workspace(memoryBudget, spillDirectory);
    }

    /** Where a run gets its second thread. A function that is not pure may depend on the caller's. */
    Executor executor() {
        return functions.foundOnlyPure() ? executor : Handoff.NO_THREAD;
    }

    List<Explanation.StepOutline> explainSteps() {
        return steps.stream()
                .map(step -> new Explanation.StepOutline(
                        step.definition(), step.input(), step.step().output(), step.reads()))
                .toList();
    }

    private Declarations declarations(MappingDefinition definition, LoadOptions options, Problems problems) {
        Set<String> taken = Catalog.names(functions).stream()
                .map(Functions::normalize)
                .filter(name -> !Catalog.GIVING_WAY.contains(name)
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
                        options.limits,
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

    private Map<String, Object> givenParameters(LoadOptions options, Position start, Problems problems) {
        List<String> declared =
                definition.parameters().stream().map(ParameterDefinition::name).toList();
        Map<String, Object> given = new HashMap<>();
        options.parameters.forEach((name, java) -> {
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

    private Outline compileSteps(SourceReads reads, StepCompiler compiler) {
        Outline record = new Outline.Source(reads.record);
        List<SourcePath> parents = reads.parents;
        for (StepDefinition step : definition.steps()) {
            Frame frame = Frame.ofRecord(record, parents);
            Step compiled = compiler.compile(step.action(), record, frame);
            steps.add(new PlannedStep(step, record, compiled, frame.reads()));
            record = compiled.output();
            if (step.action() instanceof StepDefinition.Group) {
                parents = List.of();
            }
        }
        return record;
    }
}
