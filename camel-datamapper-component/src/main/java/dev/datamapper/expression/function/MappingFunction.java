package dev.datamapper.expression.function;

import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * A function of your own, for expressions and templates. It is found through {@link ServiceLoader} or in Camel's
 * registry, and is called by many threads at once.
 */
public interface MappingFunction {
    /** Letters, digits and underscores. Calls ignore case and underscores. */
    String name();

    int minArguments();

    /** {@link Integer#MAX_VALUE} for any number. */
    default int maxArguments() {
        return minArguments();
    }

    default String description() {
        return "";
    }

    /**
     * Whether the result depends on nothing but the arguments, so that any thread may compute it. A mapping that calls a
     * function which is not pure runs wholly on the caller's thread, with its {@code ThreadLocal}s and its transaction.
     */
    default boolean isPure() {
        return false;
    }

    /**
     * Computes the result. Whatever it throws becomes a record error that names the function.
     *
     * @param arguments each null or a {@code String}, {@code BigDecimal}, {@code Boolean}, {@code LocalDate},
     *     {@code LocalDateTime}, {@code OffsetDateTime}, {@code byte[]}, {@code List} or {@code Map}. Text is passed as
     *     text, also where it spells a number
     * @return the same kinds, or any other {@code Number}, {@code CharSequence} or {@code Collection}, an {@code Instant},
     *     a {@code ZonedDateTime}, a {@code UUID} or an enum constant
     */
    @Nullable
    Object apply(List<@Nullable Object> arguments) throws Exception;

    /** The functions that {@code META-INF/services} lists. */
    static List<MappingFunction> discover(ClassLoader loader) {
        return ServiceLoader.load(MappingFunction.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
