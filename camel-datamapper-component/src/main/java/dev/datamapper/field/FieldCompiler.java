package dev.datamapper.field;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.definition.Origin;
import dev.datamapper.definition.Placed;
import dev.datamapper.expression.Compiled;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Declarations;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.SingleValues;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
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
    private final Compiler compiler;
    private final WidthUnit widths;

    /** @param widths what the widths of fields count */
    public FieldCompiler(Compiler compiler, WidthUnit widths) {
        this.widths = widths;
        this.compiler = compiler;
    }

    public Compiler compiler() {
        return compiler;
    }

    /** Fields that are computed within one record or element. */
    public FieldSet fields(List<FieldDefinition> definitions, Frame frame) {
        List<Field> fields = new ArrayList<>();
        for (FieldDefinition definition : definitions) {
            if (definition.options().total() != null) {
                compiler.problem(
                        definition.position(), "total applies only to the fields of a group, a header or a trailer");
            }
            Frame own = frameFor(definition, frame);
            fields.add(field(definition, withOptions(definition, origin(definition, own)), own, MadeField.Role.PLAIN));
        }
        return new FieldSet(fields);
    }

    /** The keys and totals of a {@code group}. */
    public Grouping group(List<FieldDefinition> definitions, Frame frame) {
        return new GroupCompiler(this, true).compile(definitions, frame);
    }

    /** Fields that are computed once, after all records: none is a key. */
    public Grouping summary(List<FieldDefinition> definitions, Frame frame) {
        return new GroupCompiler(this, false).compile(definitions, frame);
    }

    public Evaluator template(Placed<String> text, Frame frame) {
        Declarations declarations = compiler.declarations();
        return snippet(
                () -> TemplateCompiler.compile(
                        text.value(), declarations.functions(), declarations.lookups(), declarations.settings()),
                text.position(),
                frame);
    }

    static Frame frameFor(FieldDefinition definition, Frame frame) {
        return frame.forField(definition.options().defaultValue() != null);
    }

    Field field(FieldDefinition definition, Compiled value, Frame frame, MadeField.Role role) {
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
        return new Field(known, value.evaluator(), options.omitEmpty(), options.spread());
    }

    private @Nullable Set<SourcePath> singleIf(FieldDefinition definition, Frame frame) {
        FieldOptions options = definition.options();
        if (repeats(definition) || options.defaultValue() instanceof List) {
            return null;
        } else if (definition.origin() instanceof Origin.Template
                || Boolean.TRUE.equals(options.total())
                || Stream.of(options.type(), options.parse(), options.scale(), options.format(), options.width())
                        .anyMatch(Objects::nonNull)) {
            return Set.of();
        }
        return definition.origin() instanceof Origin.From from
                ? SingleValues.conditions(from.expression(), frame, compiler.declarations())
                : null;
    }

    private static int widthOfBranches(Origin origin) {
        if (!(origin instanceof Origin.When when)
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
                || definition.origin() instanceof Origin.Rows
                || definition.origin() instanceof Origin.Subgroups;
    }

    Compiled withOptions(FieldDefinition definition, Compiled origin) {
        OptionChain options = new OptionChain(definition.options(), repeats(definition), widths, compiler);
        if (OptionChain.readsNumber(definition.options())) {
            origin.outline().readAsNumber();
        }
        return options.converts()
                ? Compiled.computed(options.around(origin.whole()))
                : Compiled.of(options.around(origin.evaluator()), origin.outline());
    }

    /** The field's value before its options. */
    Compiled origin(FieldDefinition definition, Frame frame) {
        Syntax each = definition.each();
        if (each == null) {
            return single(definition, frame);
        }
        Compiled list = compiler.compile(each, frame);
        Compiled element = single(definition, frame.forElementsOf(list));
        Evaluator elements = list.evaluator();
        Evaluator origin = element.evaluator();
        return Compiled.of(
                scope -> {
                    List<? extends @Nullable Object> found = elements.elements(scope);
                    List<@Nullable Object> results = new ArrayList<>(found.size());
                    Scope inner = scope.inner();
                    for (Object item : found) {
                        results.add(OptionChain.settle(origin.evaluate(inner.atElement(item, results.size() + 1L))));
                    }
                    return results;
                },
                element.outline());
    }

    private Compiled single(FieldDefinition definition, Frame frame) {
        Origin origin = definition.origin();
        if (origin instanceof Origin.From from) {
            return compiler.compile(from.expression(), frame);
        } else if (origin instanceof Origin.Value fixed) {
            return Compiled.computed(new Constant(fixed.value()));
        } else if (origin instanceof Origin.Template template) {
            return Compiled.computed(template(template.text(), frame));
        } else if (origin instanceof Origin.Script script) {
            Placed<String> code = script.code();
            return Compiled.computed(snippet(
                    () -> ScriptCompiler.compile(
                            code.value(), compiler.declarations().settings()),
                    code.position(),
                    frame));
        } else if (origin instanceof Origin.When when) {
            return when(when, frame);
        } else if (origin instanceof Origin.Fields object) {
            FieldSet fields = fields(object.fields(), frame);
            return Compiled.of(fields::evaluate, fields.outline());
        }
        return new GroupCompiler(this, true).nested(definition, frame);
    }

    private Compiled when(Origin.When when, Frame frame) {
        List<Evaluator> conditions = new ArrayList<>();
        List<Compiled> results = new ArrayList<>();
        for (Origin.Branch branch : when.branches()) {
            conditions.add(
                    branch.condition() == null ? new Constant(true) : compiler.condition(branch.condition(), frame));
            results.add(withOptions(branch.field(), origin(branch.field(), frameFor(branch.field(), frame))));
        }
        return Compiled.of(
                scope -> {
                    for (int i = 0; i < conditions.size(); i++) {
                        if (Operators.holds(conditions.get(i), scope)) {
                            return results.get(i).evaluator().evaluate(scope);
                        }
                    }
                    return null;
                },
                Outline.anyOf(results.stream().map(Compiled::outline).toList()));
    }

    /** Code may test whether a field is there, so none that it reads is needed. */
    private Evaluator snippet(Supplier<Snippet> compilation, Position position, Frame frame) {
        try {
            Snippet snippet = compilation.get();
            snippet.parameterNames().forEach(name -> compiler.parameterSlot(name, position));
            snippet.recordPaths().forEach(path -> compiler.readsFromCode(path, position, frame.forField(true)));
            return snippet.evaluator();
        } catch (ValueException e) {
            compiler.problem(position, e.reason());
            return new Constant(null);
        }
    }
}
