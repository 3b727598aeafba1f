package dev.datamapper.expression;

import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.WeakIdentityMap;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function that goes through all of a list, an object or a text. Where that is large, the result is remembered: many
 * records may reach the same one, as all children of one parent do.
 */
public final class RememberedFunction {
    private static final int LONG_TEXT = 512;

    /** Most values come only once, so no result is kept before the second time. */
    private static final SoftReference<@Nullable KnownResult> MET_ONCE = new SoftReference<>(null);

    /** Gives the same for the same inputs all through a run. */
    @FunctionalInterface
    public interface Body {
        @Nullable
        Object apply(@Nullable Object[] inputs, Scope scope);
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record KnownResult(
            @Nullable Object[] inputs, @Nullable Object value) {
        @SuppressWarnings("ReferenceEquality") // Comparing large values would cost what is to be saved.
        boolean isFor(@Nullable Object[] others) {
            for (int i = 0; i < inputs.length; i++) {
                if (inputs[i] != others[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    private final Body body;

    public RememberedFunction(Body body) {
        this.body = body;
    }

    /** Calls the body with what the arguments give. */
    public static Evaluator of(Body body, Evaluator... given) {
        // A chain gives the same list again, where plain names through a list would make a new one each time.
        Evaluator[] arguments = Arrays.stream(given)
                .map(argument -> argument instanceof PathSteps.Fields
                        ? PathStepChain.of(argument, (value, scope) -> value)
                        : argument)
                .toArray(Evaluator[]::new);
        RememberedFunction function = new RememberedFunction(body);
        return scope -> {
            @Nullable Object[] inputs = new Object[arguments.length];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = arguments[i].evaluate(scope);
            }
            return function.apply(scope, inputs);
        };
    }

    public @Nullable Object apply(Scope scope, @Nullable Object... inputs) {
        for (Object input : inputs) {
            if (input != null && isLarge(input)) {
                return remembered(input, inputs, scope);
            }
        }
        return body.apply(inputs, scope);
    }

    private @Nullable Object remembered(Object large, @Nullable Object[] inputs, Scope scope) {
        WeakIdentityMap<SoftReference<@Nullable KnownResult>> results =
                scope.run().local(this, WeakIdentityMap::new);
        SoftReference<@Nullable KnownResult> earlier = results.get(large);
        KnownResult known = earlier == null ? null : earlier.get();
        if (known != null && known.isFor(inputs)) {
            return known.value();
        }
        Object value = body.apply(inputs, scope);
        results.put(large, earlier == null ? MET_ONCE : new SoftReference<>(new KnownResult(inputs, value)));
        return value;
    }

    private static boolean isLarge(Object value) {
        if (value instanceof String text) {
            return text.length() >= LONG_TEXT;
        } else if (value instanceof Struct object) {
            return object.isWide();
        }
        return value instanceof RichText rich ? isLarge(rich.text()) : PathStepChain.isLong(value);
    }
}
