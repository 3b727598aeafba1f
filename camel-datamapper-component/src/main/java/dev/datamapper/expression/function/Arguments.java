package dev.datamapper.expression.function;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The arguments of one call, as the kinds that its function needs. Literals are read and checked on loading. */
final class Arguments {
    private static final int MAX_CACHED = 256;
    private static final BigDecimal LARGEST = BigDecimal.valueOf(Integer.MAX_VALUE);

    /** One argument, already read. It is null where its expression gives nothing. */
    @FunctionalInterface
    interface Argument<T> {
        @Nullable
        T in(Scope scope);
    }

    private final CallSite call;

    Arguments(CallSite call) {
        this.call = call;
    }

    int size() {
        return call.arguments().size();
    }

    Evaluator get(int index) {
        return call.arguments().get(index);
    }

    /** The argument, or a fixed value where the call leaves it out. */
    Evaluator get(int index, @Nullable Object fallback) {
        return index < size() ? get(index) : new Constant(fallback);
    }

    Evaluator[] all() {
        return call.arguments().toArray(new Evaluator[0]);
    }

    CompileSettings settings() {
        return call.settings();
    }

    void problem(int index, String message) {
        call.problem(index, message);
    }

    Argument<String> text(int index) {
        Evaluator argument = get(index);
        return scope -> {
            Object value = argument.single(scope);
            return value == null ? null : Values.text(value);
        };
    }

    /** A whole number, held within the range of an int. */
    Argument<Integer> integer(int index, int fallback) {
        if (index >= size()) {
            return scope -> fallback;
        }
        Evaluator argument = get(index);
        if (argument instanceof Constant constant) {
            Conversions conversions = new Conversions(ZoneOffset.UTC, settings().limits());
            return onLoading(index, () -> clamped(conversions.integer(constant.value())));
        }
        return scope -> clamped(scope.conversions().integer(argument.single(scope)));
    }

    /** A text that is costly to prepare, such as a pattern. Those that the data supplies are remembered, within a bound. */
    <T> Argument<T> compiled(int index, Function<String, T> compile) {
        if (get(index) instanceof Constant constant && constant.value() != null) {
            return onLoading(index, () -> compile.apply(Values.text(constant.value())));
        }
        Argument<String> text = text(index);
        Map<String, T> cache = new ConcurrentHashMap<>();
        return scope -> {
            String source = text.in(scope);
            if (source == null) {
                return null;
            }
            T known = cache.get(source);
            if (known == null) {
                if (cache.size() >= MAX_CACHED) {
                    cache.clear();
                }
                known = compile.apply(source);
                cache.put(source, known);
            }
            return known;
        };
    }

    private <T> Argument<T> onLoading(int index, Supplier<@Nullable T> read) {
        try {
            T value = read.get();
            return scope -> value;
        } catch (ValueException e) {
            problem(index, e.reason());
            return scope -> {
                throw new ValueException(e.reason());
            };
        }
    }

    private static @Nullable Integer clamped(@Nullable BigDecimal number) {
        return number == null ? null : number.min(LARGEST).max(LARGEST.negate()).intValue();
    }
}
