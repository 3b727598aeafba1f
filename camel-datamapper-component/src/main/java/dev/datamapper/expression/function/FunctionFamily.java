package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions under one heading of the reference, and the way in which each is defined. */
final class FunctionFamily {
    /** What a function makes of its first argument, which is one value and not null. */
    @FunctionalInterface
    interface Body {
        @Nullable
        Object apply(Object first, Scope scope);
    }

    private final String heading;
    private final List<ScalarFunction> functions = new ArrayList<>();

    FunctionFamily(String heading) {
        this.heading = heading;
    }

    /** The signature gives the name and the number of arguments: brackets hold optional ones, and … allows any more. */
    Definition define(String signature, String description) {
        return new Definition(signature, description);
    }

    List<ScalarFunction> functions() {
        return List.copyOf(functions);
    }

    final class Definition {
        private final String signature;
        private final String description;
        private final List<String> names = new ArrayList<>();
        private final List<FunctionDocumentation.Example> examples = new ArrayList<>();
        private ScalarFunction.Yield yields = ScalarFunction.Yield.COMPUTED;

        private Definition(String signature, String description) {
            this.signature = signature;
            this.description = description;
            names.add(signature.substring(0, signature.indexOf('(')));
        }

        Definition alias(String name) {
            names.add(name);
            return this;
        }

        /** @param result as JSON; null where it differs from run to run */
        Definition example(String expression, @Nullable String result) {
            examples.add(new FunctionDocumentation.Example(expression, result));
            return this;
        }

        /** An example whose result is written as text. */
        Definition textExample(String expression, String result) {
            return example(expression, '"' + result + '"');
        }

        Definition yields(ScalarFunction.Yield kind) {
            yields = kind;
            return this;
        }

        /** Completes a function of one argument that gives null for null. */
        void computes(Body body) {
            binds(arguments -> body);
        }

        /** Completes a function that gives null when its first argument is null. */
        void binds(Function<Arguments, Body> binder) {
            evaluates(arguments -> {
                Evaluator first = arguments.get(0);
                Body body = binder.apply(arguments);
                return scope -> {
                    Object value = first.single(scope);
                    return value == null ? null : body.apply(value, scope);
                };
            });
        }

        /** Completes a function that decides by itself which arguments to evaluate, and how. */
        void evaluates(Function<Arguments, Evaluator> binder) {
            String parameters = signature.substring(signature.indexOf('('));
            int optional = parameters.indexOf('[');
            functions.add(new ScalarFunction(
                    List.copyOf(names),
                    count(optional < 0 ? parameters : parameters.substring(0, optional)),
                    parameters.contains("…") ? Integer.MAX_VALUE : count(parameters),
                    yields,
                    new FunctionDocumentation(heading, signature, description, List.copyOf(examples)),
                    call -> binder.apply(new Arguments(call))));
        }

        private static int count(String parameters) {
            return (int) Stream.of(parameters.split(",", -1))
                    .filter(parameter -> parameter.chars().anyMatch(Character::isLetter))
                    .count();
        }
    }
}
