package dev.datamapper.camel;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Converts what an expression gave to the type that its caller asks for. */
final class ExpressionResults {
    private static final Set<Class<?>> WHOLE_NUMBERS =
            Set.of(Long.class, long.class, Integer.class, int.class, Short.class, short.class, BigInteger.class);

    private ExpressionResults() {}

    /** Camel's converters would cut off a fraction or wrap a large number around, and know no class of the user's. */
    @SuppressWarnings("unchecked") // Class.cast refuses a primitive type.
    static <T> @Nullable T convert(Exchange exchange, Class<T> type, Object value) {
        if (type.isInstance(value)) {
            return type.cast(value);
        } else if (value instanceof Number number && WHOLE_NUMBERS.contains(type)) {
            BigDecimal plain = new BigDecimal(number.toString()).stripTrailingZeros();
            return (T) new RecordBinder(type).bindOne(plain.scale() <= 0 ? plain.toBigInteger() : plain);
        } else if (type == List.class || type == Collection.class) {
            return type.cast(List.of(value));
        }
        T converted = exchange.getContext().getTypeConverter().convertTo(type, exchange, value);
        return converted != null ? converted : (T) new RecordBinder(type).bindOne(value);
    }
}
