package dev.datamapper.step;

import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.state.UpdateKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles the steps of one mapping. */
public final class StepCompiler {
    private final FieldCompiler fields;
    private final Map<String, UpdateKind> updates = new HashMap<>();

    public StepCompiler(FieldCompiler fields) {
        this.fields = fields;
    }

    /** The kind of call that changes each parameter, in the steps so far. */
    public Map<String, UpdateKind> updates() {
        return Map.copyOf(updates);
    }

    /**
     * @param records what is known of the records that enter the step
     * @param parents the elements above them, as far as they still have any
     */
    public PlannedStep compile(StepDefinition definition, Outline records, List<SourcePath> parents) {
        CompileScope scope = CompileScope.ofRecord(records, parents);
        Step step = definition.parsed().compile(new StepInput(records, scope, fields, updates));
        return new PlannedStep(definition, records, step, scope.reads());
    }
}
