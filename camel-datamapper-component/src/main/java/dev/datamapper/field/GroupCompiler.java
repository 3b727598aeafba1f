package dev.datamapper.field;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.CompiledExpression;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.compiler.GroupSlots;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.grouping.GroupAggregator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the fields of a group into keys and totals. */
final class GroupCompiler {
    private final FieldCompiler fields;
    private final ExpressionCompiler compiler;
    private final boolean hasKeys;
    private final GroupSlots totals = new GroupSlots();

    GroupCompiler(FieldCompiler fields, boolean hasKeys) {
        this.fields = fields;
        this.compiler = fields.compiler();
        this.hasKeys = hasKeys;
    }

    GroupFields compile(List<FieldDefinition> definitions, CompileScope frame) {
        FieldSet output = members(definitions, frame.totalling(totals), null);
        return new GroupFields(new GroupAggregator(totals), output);
    }

    /** The origins {@code rows} and {@code group}: a total of the enclosing group. */
    CompiledExpression nested(FieldDefinition definition, CompileScope frame) {
        GroupSlots enclosing = frame.totals();
        if (enclosing == null) {
            compiler.problem(
                    definition.position(),
                    "rows and group are origins only for the fields of a group, and take no each;"
                            + " for the elements of a list, use each with fields");
            return CompiledExpression.computed(new Constant(null));
        }
        ExpressionDependencies dependence = new ExpressionDependencies();
        if (definition.origin() instanceof FieldOrigin.Rows rows) {
            FieldSet row = compiler.watching(
                    dependence,
                    () -> fields.fields(rows.fields(), frame.totalling(null).readingFor(PathReads.Purpose.COPY)));
            return CompiledExpression.of(enclosing.add(new GroupRows(row), dependence.readsDocument()), row.outline());
        }
        GroupFields subgroups = compiler.watching(
                dependence, () -> compile(((FieldOrigin.NestedGroup) definition.origin()).fields(), frame));
        return CompiledExpression.of(
                enclosing.add(new Subgroups(subgroups), dependence.readsDocument()), subgroups.outline());
    }

    /** @param marked what {@code total} says on the object that holds them */
    private FieldSet members(List<FieldDefinition> definitions, CompileScope frame, @Nullable Boolean marked) {
        List<Field> members = new ArrayList<>();
        for (FieldDefinition definition : definitions) {
            int firstSlot = totals.slots().size();
            Boolean total =
                    definition.options().total() != null ? definition.options().total() : marked;
            members.add(member(definition, FieldCompiler.frameFor(definition, frame), total));
            totals.belongTo(firstSlot, definition.name(), definition.position());
        }
        return new FieldSet(members);
    }

    private Field member(FieldDefinition definition, CompileScope frame, @Nullable Boolean total) {
        if (definition.origin() instanceof FieldOrigin.Fields object && definition.each() == null) {
            FieldSet children = members(object.fields(), frame, total);
            return fields.field(
                    definition,
                    fields.withOptions(definition, CompiledExpression.of(children::evaluate, children.outline())),
                    frame,
                    MadeField.Role.PLAIN);
        }
        if (Boolean.TRUE.equals(total)) {
            ExpressionDependencies dependence = new ExpressionDependencies();
            CompiledExpression contribution =
                    compiler.watching(dependence, () -> fields.origin(definition, frame.totalling(null)));
            contribution.outline().readAsNumber();
            Evaluator sum = totals.add(ValueTotal.of(Aggregates.SUM, contribution.whole()), dependence.readsDocument());
            FieldDefinition summed = new FieldDefinition(
                    definition.position(),
                    definition.name(),
                    definition.exact(),
                    definition.origin(),
                    null,
                    definition.options());
            return fields.field(
                    summed, fields.withOptions(summed, CompiledExpression.computed(sum)), frame, MadeField.Role.TOTAL);
        }
        if (total != null && !hasKeys) {
            compiler.problem(definition.position(), "a header or trailer has no keys, so total: false does not apply");
        }
        int aggregatesBefore = totals.aggregates();
        CompiledExpression value = fields.withOptions(
                definition, fields.origin(definition, total == null ? frame : frame.totalling(null)));
        if (hasKeys && totals.aggregates() == aggregatesBefore) {
            totals.takeStrayPaths();
            Evaluator key = value.whole();
            boolean isList = definition.each() != null || definition.options().spread();
            return fields.field(
                    definition,
                    CompiledExpression.of(totals.addKey(isList ? key : key::single), value.outline()),
                    frame,
                    MadeField.Role.KEY);
        }
        GroupAggregator.refuseStrayPaths(totals, compiler);
        return fields.field(definition, value, frame, MadeField.Role.TOTAL);
    }
}
