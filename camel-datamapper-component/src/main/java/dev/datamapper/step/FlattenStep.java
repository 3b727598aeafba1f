package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.compiler.CompiledExpression;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code flatten}: one record for each element. */
final class FlattenStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "One record for each element of a list",
                    new StepTraits(Flow.PER_RECORD, Records.EXPANDED, Fields.KEPT, Reliance.CONDITION),
                    new StepOption("flatten", Kind.EXPRESSION, "List", "One record for each element of this list."),
                    new StepOption("as", Kind.NAME, "Name of the element", "The top-level name for the element."),
                    new StepOption(
                            "index", Kind.NAME, "Name of its position", "The name for the element's position, from 1."),
                    new StepOption(
                            "keepEmpty", Kind.FLAG, "Keep empty", "A record without elements stays, with null."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            Syntax list = written.expression();
            Positioned<String> as = written.name("as");
            Positioned<String> index = written.name("index");
            boolean keepEmpty = written.flag("keepEmpty");
            return input -> new FlattenStep(list, as, index, keepEmpty, input);
        }
    }

    /** The names of a plain path; of an expression, those that it starts with. */
    final FieldAccess[] path;

    /** Null for a plain path. */
    final @Nullable Evaluator expression;

    final boolean keepEmpty;

    /** Whether it fails the run when no record has the path. */
    final boolean needsPath;

    final boolean hasAs;
    final boolean hasIndex;

    /** The names of {@code as} and {@code index}, as far as they are given. */
    final Shape additions;

    /** For each name of the path, an object with just that field, null. */
    final Struct[] nulls;

    final FieldOverlay overlay;
    private final Outline output;
    /** Where in the source the elements under {@code as} come from. */
    private final List<SourcePath> lists;

    private FlattenStep(
            Syntax list,
            @Nullable Positioned<String> as,
            @Nullable Positioned<String> index,
            boolean keepEmpty,
            StepInput input) {
        ExpressionCompiler compiler = input.expressions();
        CompiledExpression elements = compiler.compile(list, input.scope());
        List<PathName> names = list instanceof Syntax.Path written
                ? OutlineChanges.names(written.leadingNames(), compiler)
                : List.of();
        boolean plain = list instanceof Syntax.Path written && written.isPlain();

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
        this.keepEmpty = keepEmpty;
        needsPath = !keepEmpty && path.length > 0 && !input.allowsEmpty();
        hasAs = as != null;
        hasIndex = index != null;
        additions = Shape.of(Stream.of(as, index)
                .filter(Objects::nonNull)
                .map(Positioned::value)
                .toList());

        // Exactly, so that an index called id does not take the place of the record's Id.
        overlay = new FieldOverlay(
                additions.keys().stream()
                        .collect(Collectors.toMap(
                                FieldName::name, key -> PathName.exactly(key.name()), (first, same) -> first)),
                Map.of());

        Outline record = input.records();
        if (plain) {
            record = as != null
                    ? OutlineChanges.without(record, names, list.position(), true)
                    : OutlineChanges.changedAt(
                            record,
                            names,
                            list.position(),
                            true,
                            container -> withElement(container, names.get(names.size() - 1)));
        }
        output = with(
                with(record, as, elements.outline(), input.scope().reads()),
                index,
                Outline.computed(),
                new PathReads());
        lists = as == null
                ? List.of()
                : Outline.Made.from(output)
                        .field(PathName.of(as.value()))
                        .map(element -> element.outline().sources())
                        .orElse(List.of());
    }

    private static Outline withElement(Outline container, PathName list) {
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

    /** A list that no record has is reported when the records end, unless that is allowed. */
    @Override
    public boolean accountsForNoRecords(Predicate<SourcePath> isMissing) {
        return !hasAs || lists.stream().anyMatch(isMissing);
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningFlatten(this, wiring);
    }
}
