package dev.datamapper.state;

import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.RunContext;
import dev.datamapper.value.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parameters of a mapping. Immutable. */
public final class Parameters {
    final List<Parameter> declared = new ArrayList<>();
    final Shape shape;
    final @Nullable StateStore store;

    /** @param given the endpoint's values, as engine values */
    public Parameters(
            List<ParameterDefinition> definitions,
            Map<String, Object> given,
            @Nullable StateStore store,
            Compiler compiler) {
        definitions.forEach(
                definition -> declared.add(Parameter.compile(definition, given.get(definition.name()), compiler)));
        this.shape = Shape.of(declared.stream().map(Parameter::name).toList());
        this.store = store;
    }

    public boolean areSaved() {
        return declared.stream().anyMatch(parameter -> parameter.scope() != null);
    }

    /**
     * Settles the starting values of one run.
     *
     * @param message gives the value that the message passes for a name
     */
    public ParameterValues start(
            Function<String, @Nullable Object> message, @Nullable String stateKey, RunContext run) {
        return new ParameterValues(this, message, stateKey, run);
    }
}
