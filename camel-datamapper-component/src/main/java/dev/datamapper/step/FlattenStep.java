package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.CompiledExpression;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code flatten}: one record for each element. */
final class FlattenStep implements Step {
    /** The names of a plain path; of an expression, those that it starts with. */
    final FieldAccess[] path;

    /** Null for a plain path. */
    final @Nullable Evaluator expression;

    final boolean keepEmpty;
    final boolean hasAs;
    final boolean hasIndex;

    /** The names of {@code as} and {@code index}, as far as they are given. */
    final Shape additions;

    /** For each name of the path, an object with just that field, null. */
    final Struct[] nulls;

    final FieldOverlay overlay;
    private final Outline output;

    FlattenStep(StepDefinition.Flatten definition, Outline input, CompileScope frame, ExpressionCompiler compiler) {
        Syntax list = definition.list();
        CompiledExpression elements = compiler.compile(list, frame);
        List<Name> names = list instanceof Syntax.Path written
                ? OutlineChanges.names(written.leadingNames(), compiler)
                : List.of();
        boolean plain = list instanceof Syntax.Path written && written.isPlain();
        Positioned<String> as = definition.as();
        Positioned<String> index = definition.index();
        if (!plain && as == null && !(list instanceof Syntax.Invalid)) {
            compiler.problem(list.position(), "flattening an expression needs as:, the name to put each element under");
        }
        if (as != null && index != null && as.value().equals(index.value())) {
            compiler.problem(index.position(), "as and index need different names");
        }
        path = names.stream().map(FieldAccess::new).toArray(FieldAccess[]::new);
        nulls = names.stream()
                .map(name -> new Struct(Shape.of(List.of(name.local())), new Object[1]))
                .toArray(Struct[]::new);
        expression = plain ? null : elements.evaluator();
        keepEmpty = definition.keepEmpty();
        hasAs = as != null;
        hasIndex = index != null;
        additions = Shape.of(Stream.of(as, index)
                .filter(Objects::nonNull)
                .map(Positioned::value)
                .toList());

        // Exactly, so that an index called id does not take the place of the record's Id.
        overlay = new FieldOverlay(
                additions.keys().stream()
                        .collect(Collectors.toMap(Key::name, key -> Name.exactly(key.name()), (first, same) -> first)),
                Map.of());

        Outline record = input;
        if (plain) {
            record = as != null
                    ? OutlineChanges.without(input, names, list.position(), true)
                    : OutlineChanges.changedAt(
                            input,
                            names,
                            list.position(),
                            true,
                            container -> withElement(container, names.get(names.size() - 1)));
        }
        output = with(with(record, as, elements.outline(), frame.reads()), index, Outline.computed(), new PathReads());
    }

    private static Outline withElement(Outline container, Name list) {
        return container instanceof Outline.Made made
                ? made.field(list)
                        .map(field -> made.with(field.holding(field.outline(), false)))
                        .orElse(made)
                : container;
    }

    private static Outline with(Outline record, @Nullable Positioned<String> name, Outline value, PathReads reads) {
        return name == null
                ? record
                : Outline.Made.from(record).with(MadeField.plain(name.value(), name.position(), value, reads));
    }

    @Override
    public Outline output() {
        return output;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningFlatten(this, wiring);
    }
}
