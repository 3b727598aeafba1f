package dev.datamapper.plan;

import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.loader.InputDefinition;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.InputLocation;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepCompiler;
import dev.datamapper.value.WidthUnit;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the entries of {@code inputs}, each when a step first names it, since that step is compiled against its records. */
final class InputPlanner implements NamedInput.Finder {

    private static final class Entry {
        final InputDefinition definition;
        final Set<String> behind = new LinkedHashSet<>();

        @Nullable
        OpenInput open;

        @Nullable
        InputLocation location;

        int uses;

        Entry(InputDefinition definition) {
            this.definition = definition;
        }
    }

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Deque<Entry> opening = new ArrayDeque<>();
    private final ExpressionCompiler body;
    private final WidthUnit widths;
    private final StepCompiler stepCompiler = new StepCompiler(this);

    /** @param body compiles for the message's body */
    InputPlanner(List<InputDefinition> definitions, ExpressionCompiler body, WidthUnit widths) {
        this.body = body;
        this.widths = widths;
        definitions.forEach(definition -> entries.put(definition.name(), new Entry(definition)));
    }

    /** Its steps can read these inputs. */
    StepCompiler stepCompiler() {
        return stepCompiler;
    }

    @Override
    public NamedInput use(Positioned<String> name) {
        Entry entry = entries.get(name.value());
        if (entry == null || opening.contains(entry)) {
            body.problem(
                    name.position(),
                    "the input " + Wording.quote(name.value())
                            + (entry == null
                                    ? " is not declared under inputs"
                                            + Wording.didYouMean(name.value(), entries.keySet())
                                    : " ends up reading itself"));
            return new NamedInput(name.value(), Outline.computed(), body);
        }
        entry.uses++;
        OpenInput open = open(entry);
        for (Entry reader : opening) {
            reader.behind.add(name.value());
            reader.behind.addAll(entry.behind);
        }
        return new NamedInput(name.value(), open.steps().output(), open.compiler());
    }

    private OpenInput open(Entry entry) {
        if (entry.open == null) {
            InputDefinition input = entry.definition;
            opening.push(entry);
            entry.location = locate(input);
            FieldCompiler fields = new FieldCompiler(new ExpressionCompiler(declarationsOf(input)), widths);
            entry.open =
                    new OpenInput(input.label(), input.name(), input.source(), input.steps(), fields, stepCompiler);
            opening.pop();
            refuseLookupsFromDocument(entry.open.steps());
        }
        return entry.open;
    }

    private Declarations declarationsOf(InputDefinition input) {
        Declarations main = body.declarations();
        return main.apart(
                input.source().firstYear(),
                input.source().options().locale(),
                input.source().options().namespaces(),
                main.parameters(),
                main.lookups());
    }

    private void refuseLookupsFromDocument(StepChain steps) {
        for (PlannedStep step : steps.steps()) {
            step.reads().lookups().stream()
                    .filter(name ->
                            body.declarations().lookups().get(name) instanceof Lookup lookup && lookup.isPartOfBody())
                    .forEach(
                            name -> body.problem(
                                    step.definition().position(),
                                    "the lookup " + Wording.quote(name)
                                            + " is part of the body, which is read after the inputs: use it in the mapping's own steps"));
        }
    }

    private @Nullable InputLocation locate(InputDefinition input) {
        Syntax from = input.from();
        if (from == null) {
            return NamedFiles.use(input.resource(), body.declarations().problems(), file -> {
                file.open().close();
                return InputLocation.of(file);
            });
        }
        ExpressionDependencies found = new ExpressionDependencies();
        Evaluator value = body.watching(found, () -> body.value(from, CompileScope.withoutRecord()));
        if (found.readsDocument()) {
            body.problem(
                    from.position(),
                    "to read another part of the body, write from: $body and give its path under records");
        }
        return InputLocation.of(from, value);
    }

    /** To be called when all steps and targets are compiled. */
    Map<String, PlannedNamedInput> finish(Supplier<Workspace> workspaces, List<Lookup> lookups) {
        // Opening one may show that another is used.
        entries.values().forEach(this::open);
        Map<String, PlannedNamedInput> planned = new LinkedHashMap<>();
        entries.forEach((name, entry) -> {
            if (entry.uses == 0 && body.declarations().problems().isEmpty()) {
                body.problem(
                        entry.definition.position(),
                        "no step reads the input " + Wording.quote(name) + ": add one, such as join: " + name
                                + " or append: " + name);
            }
            OpenInput open = open(entry);
            PlannedInput input = open.finish(open.finishSource(false, workspaces), List.of(), lookups);
            planned.put(
                    name,
                    new PlannedNamedInput(
                            entry.definition, entry.location, input, entry.uses, Set.copyOf(entry.behind)));
        });
        return Collections.unmodifiableMap(planned);
    }
}
