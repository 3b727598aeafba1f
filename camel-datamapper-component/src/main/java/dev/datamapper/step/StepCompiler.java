package dev.datamapper.step;

import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.state.UpdateKind;
import java.util.HashMap;
import java.util.Map;

/** Compiles the steps of one mapping. */
public final class StepCompiler {
    private final FieldCompiler fields;
    private final ExpressionCompiler compiler;
    private final Map<String, UpdateKind> updates = new HashMap<>();

    public StepCompiler(FieldCompiler fields) {
        this.fields = fields;
        this.compiler = fields.compiler();
    }

    /** The kind of call that changes each parameter, in the steps so far. */
    public Map<String, UpdateKind> updates() {
        return Map.copyOf(updates);
    }

    /** @param input what is known of the records that enter the step; the frame reads the same */
    public Step compile(StepDefinition.Action action, Outline input, CompileScope frame) {
        if (action instanceof StepDefinition.MapFields map) {
            return new MapStep(fields.fields(map.fields(), frame));
        } else if (action instanceof StepDefinition.SetFields set) {
            return new SetStep(set.fields(), input, frame, fields);
        } else if (action instanceof StepDefinition.Drop drop) {
            return new DropStep(drop, input, frame, compiler);
        } else if (action instanceof StepDefinition.Filter filter) {
            return new FilterStep(compiler.condition(filter.condition(), frame), input);
        } else if (action instanceof StepDefinition.Validate validate) {
            return ValidateStep.of(validate, input, frame, fields);
        } else if (action instanceof StepDefinition.Flatten flatten) {
            return new FlattenStep(flatten, input, frame, compiler);
        } else if (action instanceof StepDefinition.Group group) {
            return new GroupStep(fields.group(group.fields(), frame), group.adjacent());
        } else if (action instanceof StepDefinition.Sort sort) {
            return SortStep.of(sort, input, frame, compiler);
        } else if (action instanceof StepDefinition.Distinct distinct) {
            return new DistinctStep(
                    distinct.keys().stream()
                            .map(key -> compiler.value(key, frame))
                            .toList(),
                    distinct.keepLast(),
                    input);
        } else if (action instanceof StepDefinition.Limit limit) {
            return new LimitStep(limit.count(), input);
        } else if (action instanceof StepDefinition.Update update) {
            return new UpdateStep(update, input, frame, compiler, updates);
        }
        // The step could not be read, so the mapping never runs; the later steps are checked against anything.
        return new LimitStep(0, Outline.computed());
    }
}
