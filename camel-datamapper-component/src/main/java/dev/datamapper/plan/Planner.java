package dev.datamapper.plan;

import dev.datamapper.context.RunValues;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.format.xml.EmbeddedXml;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.loader.OutputDefinition;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.DeclaredPathCheck;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.state.Parameters;
import dev.datamapper.step.StepChain;
import dev.datamapper.target.SharedHeaders;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.value.WidthUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Makes the plan of one mapping. It goes with the records, from source to target, since each part is compiled against
 * what the one before gives. A source is finished last, when all that is read of it is known.
 */
final class Planner {
    private final MappingDefinition definition;
    private final Position start;
    private final PlanSettings settings;
    private final Problems problems;
    private final RunResources resources;
    private final ExpressionCompiler compiler;
    private final FieldCompiler fields;
    private final InputPlanner inputs;

    /** @param start where faults of the settings are reported */
    Planner(MappingDefinition definition, Position start, PlanSettings settings, Problems problems) {
        this.definition = definition;
        this.start = start;
        this.settings = settings;
        this.problems = problems;
        Functions functions = Functions.builtIn().with(settings.functions());
        this.resources = new RunResources(settings, functions);
        this.compiler = new ExpressionCompiler(declarations(functions));
        this.fields = new FieldCompiler(compiler, sharedWidths());
        this.inputs = new InputPlanner(definition.inputs(), compiler, sharedWidths());
    }

    /** @param alsoRead compiles what else is read of the body */
    Plan plan(Consumer<OpenInput> alsoRead) {
        Parameters declared = new Parameters(
                definition.parameters(), givenParameters(), settings.stateStore(), definition.zone(), compiler);
        List<Lookup> lookups = declareLookups();

        OpenInput body = new OpenInput(
                RecordError.SOURCE, "", definition.source(), definition.steps(), fields, inputs.stepCompiler());
        alsoRead.accept(body);
        List<PlannedOutput> outputs = definition.outputs().stream()
                .map(output -> compiler.writingIn(output.target().options().locale(), () -> plan(output, body)))
                .toList();
        SharedHeaders headers = new SharedHeaders(
                definition.hasNamedTargets() ? definition.headers() : List.of(),
                body.steps().output(),
                fields);
        Map<String, PlannedNamedInput> named = inputs.finish(resources::newWorkspace, lookups);
        SourcePlan source = body.finishSource(
                headers.readDocumentPerRecord() || outputs.stream().anyMatch(this::readsDocumentPerRecord),
                resources::newWorkspace);
        PlannedInput input = body.finish(source, outputs, lookups);
        input.missingPathCheck().addTotals(RecordError.TARGET, headers.summaries());
        Parameters parameters = declared.updatedBy(inputs.stepCompiler().updates());
        checkSnapshots(input, named.values(), outputs);
        checkSample(source);
        List<SourcePath> missingInLookups = load(lookups);
        // Last, so that what they read is not read from any source.
        compiler.checkUncalledDefinitions();
        return new Plan(definition, resources, parameters, input, named, outputs, headers, missingInLookups);
    }

    private PlannedOutput plan(OutputDefinition output, OpenInput body) {
        FieldCompiler own =
                new FieldCompiler(compiler, output.target().options().widthUnit());
        StepChain steps = inputs.stepCompiler()
                .compile(
                        output.steps(),
                        body.steps().output(),
                        body.parentsAfterSteps(),
                        definition.source().allowEmpty(),
                        own);
        StepChain whole = body.steps().then(steps);
        return new PlannedOutput(
                steps, whole, new TargetPlan(output.name(), output.target(), output.headers(), whole, own));
    }

    /** Only a fixed-width target says what widths count, and they matter to no other. */
    private WidthUnit sharedWidths() {
        return definition.outputs().stream()
                .map(output -> output.target().options().widthUnit())
                .filter(unit -> !unit.equals(WidthUnit.CHARACTERS))
                .findFirst()
                .orElse(WidthUnit.CHARACTERS);
    }

    private boolean readsDocumentPerRecord(PlannedOutput output) {
        return output.target().readsDocumentPerRecord()
                || (!output.steps().steps().isEmpty()
                        && compiler.declarations().document().isRead());
    }

    private void checkSnapshots(PlannedInput body, Collection<PlannedNamedInput> named, List<PlannedOutput> outputs) {
        named.stream()
                .flatMap(input -> snapshotsOf(input.input().steps()))
                .forEach(
                        name -> problems.add(
                                name.position(),
                                "a snapshot records what was delivered, so persist cannot stand in an input: move the step to steps"));
        Set<String> taken = new HashSet<>();
        Stream.concat(Stream.of(body.steps()), outputs.stream().map(PlannedOutput::steps))
                .flatMap(Planner::snapshotsOf)
                .filter(name -> !taken.add(name.value()))
                .forEach(name -> problems.add(
                        name.position(),
                        "another step has the snapshot " + Wording.quote(name.value()) + ": give each its own name"));
    }

    private static Stream<Positioned<String>> snapshotsOf(StepChain chain) {
        return chain.steps().stream().map(step -> step.step().snapshot()).filter(Objects::nonNull);
    }

    private void checkSample(SourcePlan source) {
        if (settings.sample() != null) {
            DeclaredPathCheck.checkGiven(
                    source,
                    source.document(),
                    new FileReference(start, settings.sample()),
                    resources::newWorkspace,
                    problems);
        }
    }

    private List<Lookup> declareLookups() {
        List<Lookup> lookups = new ArrayList<>();
        for (LookupDefinition declared : definition.lookups()) {
            Lookup lookup = new Lookup(
                    declared,
                    compiler,
                    resources::newWorkspace,
                    resources.settings().threads(),
                    definition.zone());
            lookups.add(lookup);
            compiler.declarations().lookups().put(declared.name(), lookup);
        }
        return lookups;
    }

    /** Gives the paths that are read of their rows, and that no row has. */
    private List<SourcePath> load(List<Lookup> lookups) {

        List<SourcePath> missing = new ArrayList<>();
        lookups.forEach(lookup -> missing.addAll(lookup.load(definition.hasSensitiveFields())));
        return List.copyOf(missing);
    }

    private Declarations declarations(Functions functions) {
        Set<String> taken = FunctionCatalog.takenNames(functions);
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
                        definition.target().options().locale(),
                        definition.outputs().stream()
                                        .map(output -> output.target().options().locale())
                                        .distinct()
                                        .count()
                                > 1,
                        new EmbeddedXml(settings.limits(), source.namespaces())),
                functions,
                definitions,
                definition.parameters().stream().map(ParameterDefinition::name).toList(),
                new LinkedHashMap<>(),
                source.namespaces(),
                SourcePath.root("$document"),
                problems);
    }

    private Map<String, Object> givenParameters() {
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
                Optional.ofNullable(RunValues.fromJava(java, settings.limits()))
                        .ifPresent(value -> given.put(name, value));
            } catch (ValueException e) {
                problems.add(start, "the parameter $$" + name + ": " + e.reason());
            }
        });
        return given;
    }
}
