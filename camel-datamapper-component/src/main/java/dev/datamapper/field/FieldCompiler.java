package dev.datamapper.field;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.ComputedWeight;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.PathSteps;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.CompiledExpression;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.compiler.SingleValueCheck;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.script.ScriptCompiler;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.template.TemplateCompiler;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles fields. */
public final class FieldCompiler {
    private final ExpressionCompiler compiler;
    private final WidthUnit widths;

    /** @param widths what the widths of fields count */
    public FieldCompiler(ExpressionCompiler compiler, WidthUnit widths) {
        this.widths = widths;
        this.compiler = compiler;
    }

    public ExpressionCompiler compiler() {
        return compiler;
    }

    /** Fields that are computed within one record or element. */
    public FieldSet fields(List<FieldDefinition> definitions, CompileScope frame) {
        List<Field> fields = new ArrayList<>();
        for (FieldDefinition definition : definitions) {
            fields.add(plain(definition, frame));
        }
        return new FieldSet(fields);
    }

    /** The fields of a {@code window}. */
    public WindowFields window(List<FieldDefinition> definitions, CompileScope frame) {
        return WindowFields.compile(definitions, frame, this);
    }

    Field plain(FieldDefinition definition, CompileScope frame) {
        if (definition.options().total() != null) {
            compiler.problem(
                    definition.position(), "total applies only to the fields of a group, a header or a trailer");
        }
        CompileScope own = frameFor(definition, frame);
        return field(definition, withOptions(definition, origin(definition, own)), own, MadeField.Role.PLAIN);
    }

    /** The keys and totals of a {@code group}. */
    public GroupFields group(List<FieldDefinition> definitions, CompileScope frame) {
        return new GroupCompiler(this, true).compile(definitions, frame);
    }

    /** Fields that are computed once, after all records: none is a key. */
    public GroupFields summary(List<FieldDefinition> definitions, CompileScope frame) {
        return new GroupCompiler(this, false).compile(definitions, frame);
    }

    public Evaluator template(Positioned<String> text, CompileScope frame) {
        Declarations declarations = compiler.declarations();
        return snippet(
                () -> TemplateCompiler.compile(
                        text.value(), declarations.functions(), declarations.lookups(), declarations.settings()),
                text.position(),
                frame);
    }

    static CompileScope frameFor(FieldDefinition definition, CompileScope frame) {
        return frame.forField(definition.options().defaultValue() != null);
    }

    Field field(FieldDefinition definition, CompiledExpression value, CompileScope frame, MadeField.Role role) {
        FieldOptions options = definition.options();
        if (options.spread()) {
            value.whole();
        }
        int width = options.width() != null ? options.width().characters() : widthOfBranches(definition.origin());
        MadeField known = new MadeField(
                definition.name(),
                definition.position(),
                value.outline(),
                frame.reads(),
                role,
                repeats(definition),
                width,
                singleIf(definition, frame));
        return new Field(
                known.writtenAs(options.xml()).fixedIf(definition.origin() instanceof FieldOrigin.Value),
                value.evaluator(),
                options.omitEmpty(),
                options.spread());
    }

    private @Nullable Set<SourcePath> singleIf(FieldDefinition definition, CompileScope frame) {
        FieldOptions options = definition.options();
        if (repeats(definition) || options.defaultValue() instanceof List) {
            return null;
        } else if (definition.origin() instanceof FieldOrigin.Template
                || Boolean.TRUE.equals(options.total())
                || Stream.of(
                                options.type(),
                                options.parse(),
                                options.scale(),
                                options.format(),
                                options.layout(),
                                options.width())
                        .anyMatch(Objects::nonNull)) {
            return Set.of();
        }
        return definition.origin() instanceof FieldOrigin.From from
                ? SingleValueCheck.conditions(from.expression(), frame, compiler.declarations())
                : null;
    }

    private static int widthOfBranches(FieldOrigin origin) {
        if (!(origin instanceof FieldOrigin.When when)
                || when.branches().isEmpty()
                || when.branches().get(when.branches().size() - 1).condition() != null) {
            return 0;
        }
        Set<Integer> widths = when.branches().stream()
                .map(branch -> Optional.ofNullable(branch.field().options().width())
                        .map(FieldOptions.Width::characters)
                        .orElse(0))
                .collect(Collectors.toSet());
        return widths.size() == 1 ? widths.iterator().next() : 0;
    }

    private static boolean repeats(FieldDefinition definition) {
        return definition.each() != null
                || definition.origin() instanceof FieldOrigin.Rows
                || definition.origin() instanceof FieldOrigin.NestedGroup;
    }

    CompiledExpression withOptions(FieldDefinition definition, CompiledExpression origin) {
        OptionChain options = new OptionChain(definition.options(), repeats(definition), widths, compiler);
        if (OptionChain.readsNumber(definition.options())) {
            origin.outline().readAsNumber();
        }
        return options.converts()
                ? CompiledExpression.computed(options.around(origin.whole()))
                : CompiledExpression.of(options.around(origin.evaluator()), origin.outline());
    }

    /** The field's value before its options. */
    CompiledExpression origin(FieldDefinition definition, CompileScope frame) {
        Syntax each = definition.each();
        if (each == null) {
            return single(definition, frame);
        }
        CompiledExpression list = compiler.compile(each, frame);
        ExpressionDependencies dependence = new ExpressionDependencies();
        CompiledExpression element = compiler.watching(dependence, () -> single(definition, frame.forElementsOf(list)));
        Evaluator origin = element.evaluator();
        PathSteps.PathStep forEach = (value, scope) -> {
            List<? extends @Nullable Object> found = Values.elements(value);
            scope.limits().checkHeldList(found.size());
            List<@Nullable Object> results = new ArrayList<>(found.size());
            Scope inner = scope.inner();
            long bytes = 0;
            for (Object item : found) {
                results.add(OptionChain.settle(origin.evaluate(inner.atElement(item, results.size() + 1L)), scope));
                bytes += ComputedWeight.from(results.size() - 1, results);
                scope.limits().checkHeldBytes(bytes);
            }
            return results;
        };
        boolean repeatable = isExpression(definition.origin()) && dependence.isRepeatable(frame);
        return CompiledExpression.of(PathSteps.follow(list.evaluator(), forEach, repeatable), element.outline());
    }

    /** What a script or a template depends on is not known. */
    private static boolean isExpression(FieldOrigin origin) {
        return origin instanceof FieldOrigin.From
                || (origin instanceof FieldOrigin.Fields object
                        && object.fields().stream().allMatch(field -> isExpression(field.origin())));
    }

    private CompiledExpression single(FieldDefinition definition, CompileScope frame) {
        FieldOrigin origin = definition.origin();
        if (origin instanceof FieldOrigin.From from) {
            return compiler.compile(from.expression(), frame);
        } else if (origin instanceof FieldOrigin.Value fixed) {
            return CompiledExpression.computed(new Constant(fixed.value()));
        } else if (origin instanceof FieldOrigin.Template template) {
            return CompiledExpression.computed(template(template.text(), frame));
        } else if (origin instanceof FieldOrigin.Script script) {
            Positioned<String> code = script.code();
            return CompiledExpression.computed(snippet(
                    () -> ScriptCompiler.compile(
                            code.value(),
                            compiler.declarations().lookups(),
                            compiler.declarations().settings()),
                    code.position(),
                    frame));
        } else if (origin instanceof FieldOrigin.When when) {
            return when(when, frame);
        } else if (origin instanceof FieldOrigin.Fields object) {
            FieldSet fields = fields(object.fields(), frame);
            return CompiledExpression.of(fields::evaluate, fields.outline());
        }
        return new GroupCompiler(this, true).nested(definition, frame);
    }

    private CompiledExpression when(FieldOrigin.When when, CompileScope frame) {
        List<Evaluator> conditions = new ArrayList<>();
        List<CompiledExpression> results = new ArrayList<>();
        for (FieldOrigin.Branch branch : when.branches()) {
            conditions.add(
                    branch.condition() == null ? new Constant(true) : compiler.condition(branch.condition(), frame));
            results.add(withOptions(branch.field(), origin(branch.field(), frameFor(branch.field(), frame))));
        }
        return CompiledExpression.of(
                scope -> {
                    for (int i = 0; i < conditions.size(); i++) {
                        if (Operators.holds(conditions.get(i), scope)) {
                            return results.get(i).evaluator().evaluate(scope);
                        }
                    }
                    return null;
                },
                Outline.anyOf(results.stream().map(CompiledExpression::outline).toList()));
    }

    private Evaluator snippet(Supplier<Snippet> compilation, Position position, CompileScope frame) {
        try {
            Snippet snippet = compilation.get();
            snippet.parameterNames().forEach(name -> compiler.parameterSlot(name, position));
            snippet.recordPaths()
                    .forEach(path -> compiler.readsFromCode(path, position, frame.forCode(snippet.tests(path))));
            snippet.lookups().keySet().forEach(name -> {
                frame.reads().addLookup(name);
                frame.reads().noteUntraced();
            });
            if (snippet.mayRemember()) {
                frame.reads().noteMemory();
            }
            return snippet.evaluator();
        } catch (ValueException e) {
            compiler.problem(position, e.reason());
            return new Constant(null);
        }
    }
}
