package dev.datamapper.field;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.Origin;
import dev.datamapper.expression.Compiled;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Dependence;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.Totals;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Reads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the fields of a group into keys and totals. */
final class GroupCompiler {
    private final FieldCompiler fields;
    private final Compiler compiler;
    private final boolean hasKeys;
    private final Totals totals = new Totals();

    GroupCompiler(FieldCompiler fields, boolean hasKeys) {
        this.fields = fields;
        this.compiler = fields.compiler();
        this.hasKeys = hasKeys;
    }

    Grouping compile(List<FieldDefinition> definitions, Frame frame) {
        FieldSet output = members(definitions, frame.totalling(totals), null);
        return new Grouping(new Tally(totals), output);
    }

    /** The origins {@code rows} and {@code group}: a total of the enclosing group. */
    Compiled nested(FieldDefinition definition, Frame frame) {
        Totals enclosing = frame.totals();
        if (enclosing == null) {
            compiler.problem(
                    definition.position(),
                    "rows and group are origins only for the fields of a group, and take no each;"
                            + " for the elements of a list, use each with fields");
            return Compiled.computed(new Constant(null));
        }
        Dependence dependence = new Dependence();
        if (definition.origin() instanceof Origin.Rows rows) {
            FieldSet row = compiler.watching(
                    dependence,
                    () -> fields.fields(rows.fields(), frame.totalling(null).readingFor(Reads.Purpose.COPY)));
            return Compiled.of(enclosing.add(new Rows(row), dependence.readsDocument()), row.outline());
        }
        Grouping subgroups =
                compiler.watching(dependence, () -> compile(((Origin.Subgroups) definition.origin()).fields(), frame));
        return Compiled.of(enclosing.add(new Subgroups(subgroups), dependence.readsDocument()), subgroups.outline());
    }

    /** @param marked what {@code total} says on the object that holds them */
    private FieldSet members(List<FieldDefinition> definitions, Frame frame, @Nullable Boolean marked) {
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

    private Field member(FieldDefinition definition, Frame frame, @Nullable Boolean total) {
        if (definition.origin() instanceof Origin.Fields object && definition.each() == null) {
            FieldSet children = members(object.fields(), frame, total);
            return fields.field(
                    definition,
                    fields.withOptions(definition, Compiled.of(children::evaluate, children.outline())),
                    frame,
                    MadeField.Role.PLAIN);
        }
        if (Boolean.TRUE.equals(total)) {
            Dependence dependence = new Dependence();
            Compiled share = compiler.watching(dependence, () -> fields.origin(definition, frame.totalling(null)));
            Evaluator sum = totals.add(ValueTotal.of(Aggregates.SUM, share.whole()), dependence.readsDocument());
            FieldDefinition summed = new FieldDefinition(
                    definition.position(),
                    definition.name(),
                    definition.exact(),
                    definition.origin(),
                    null,
                    definition.options());
            return fields.field(
                    summed, fields.withOptions(summed, Compiled.computed(sum)), frame, MadeField.Role.TOTAL);
        }
        if (total != null && !hasKeys) {
            compiler.problem(definition.position(), "a header or trailer has no keys, so total: false does not apply");
        }
        int aggregatesBefore = totals.aggregates();
        Compiled value = fields.withOptions(
                definition, fields.origin(definition, total == null ? frame : frame.totalling(null)));
        if (hasKeys && totals.aggregates() == aggregatesBefore) {
            totals.takeStrayPaths();
            Evaluator key = value.whole();
            boolean isList = definition.each() != null || definition.options().spread();
            return fields.field(
                    definition,
                    Compiled.of(totals.addKey(isList ? key : key::single), value.outline()),
                    frame,
                    MadeField.Role.KEY);
        }
        Tally.refuseStrayPaths(totals, compiler);
        return fields.field(definition, value, frame, MadeField.Role.TOTAL);
    }
}
