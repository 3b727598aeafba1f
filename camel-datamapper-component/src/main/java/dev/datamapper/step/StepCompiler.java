package dev.datamapper.step;

import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.state.UpdateKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles the steps of one mapping. */
public final class StepCompiler {
    private final NamedInput.Finder inputs;
    private final Map<String, UpdateKind> updates = new HashMap<>();

    public StepCompiler(NamedInput.Finder inputs) {
        this.inputs = inputs;
    }

    /** The kind of call that changes each parameter, in the steps so far. */
    public Map<String, UpdateKind> updates() {
        return Map.copyOf(updates);
    }

    /**
     * @param records what is known of the records that enter the first step
     * @param parents the elements above those records, nearest first
     * @param allowsEmpty whether their source may lack what the steps look for in it
     * @param fields compiles by the settings of that source
     */
    public StepChain compile(
            List<StepDefinition> definitions,
            Outline records,
            List<SourcePath> parents,
            boolean allowsEmpty,
            FieldCompiler fields) {
        List<PlannedStep> steps = new ArrayList<>();
        Outline input = records;
        List<SourcePath> above = parents;
        for (StepDefinition definition : definitions) {
            CompileScope scope = CompileScope.ofRecord(input, above);
            Step step = definition.parsed().compile(new StepInput(input, scope, allowsEmpty, fields, updates, inputs));
            steps.add(new PlannedStep(definition, input, step, scope.reads()));
            input = step.output();
            above = definition.type().traits().keepsParents() ? above : List.of();
        }
        return new StepChain(List.copyOf(steps), input);
    }
}
