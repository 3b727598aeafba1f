package dev.datamapper.state;

import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.value.Shape;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parameters of a mapping. Immutable. */
public final class Parameters {
    final List<Parameter> declared = new ArrayList<>();
    final Shape shape;
    final @Nullable StateStore store;
    private final Map<String, UpdateKind> updates;
    private final boolean saved;

    /** @param given the endpoint's values, as engine values */
    public Parameters(
            List<ParameterDefinition> definitions,
            Map<String, Object> given,
            @Nullable StateStore store,
            ZoneId zone,
            ExpressionCompiler compiler) {
        definitions.forEach(definition ->
                declared.add(Parameter.compile(definition, given.get(definition.name()), zone, compiler)));
        this.shape = Shape.of(declared.stream().map(Parameter::name).toList());
        this.store = store;
        this.updates = Map.of();
        this.saved = declared.stream().anyMatch(parameter -> parameter.scope() != null);
    }

    private Parameters(Parameters parameters, Map<String, UpdateKind> updates) {
        declared.addAll(parameters.declared);
        this.shape = parameters.shape;
        this.store = parameters.store;
        this.updates = updates;
        this.saved = parameters.saved;
    }

    /** @param kinds the kind of call that changes each parameter */
    public Parameters updatedBy(Map<String, UpdateKind> kinds) {
        return new Parameters(this, kinds);
    }

    /** The scope's maximums and minimums, by name. */
    Map<String, UpdateKind> watermarksOf(String scope) {
        Map<String, UpdateKind> watermarks = new LinkedHashMap<>();
        for (Parameter parameter : declared) {
            UpdateKind kind = updates.get(parameter.name());
            if (scope.equals(parameter.scope()) && kind != null && kind.compares()) {
                watermarks.put(parameter.name(), kind);
            }
        }
        return watermarks;
    }

    public boolean haveWatermarks() {
        return declared.stream()
                .anyMatch(parameter -> parameter.scope() != null
                        && !watermarksOf(parameter.scope()).isEmpty());
    }

    public Map<String, List<String>> namesByScope() {
        return declared.stream()
                .filter(parameter -> parameter.scope() != null)
                .collect(Collectors.groupingBy(
                        Parameter::scope, Collectors.mapping(Parameter::name, Collectors.toList())));
    }

    public boolean areSaved() {
        return saved;
    }

    /**
     * Settles the starting values of one run.
     *
     * @param message gives the value that the message passes for a name
     * @param identity what the message is known by if it comes again
     */
    public ParameterValues start(
            Function<String, @Nullable Object> message,
            @Nullable String stateKey,
            @Nullable MessageIdentity identity,
            RunContext run) {
        return new ParameterValues(this, message, stateKey, identity, run);
    }
}
