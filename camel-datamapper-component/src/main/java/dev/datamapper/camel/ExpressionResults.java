package dev.datamapper.camel;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.engine.Handover;
import dev.datamapper.format.object.JavaScalars;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Converts what an expression gave to the type that its caller asks for. */
final class ExpressionResults {
    private ExpressionResults() {}

    /** Camel's converters would cut off a fraction or wrap a large number around, and know no class of the user's. */
    @SuppressWarnings("unchecked") // Class.cast refuses a primitive type.
    static <T> @Nullable T convert(Exchange exchange, Class<T> type, Object value, Supplier<Conversions> conversions) {
        if (type.isInstance(value)) {
            return type.cast(value);
        } else if (type == boolean.class && value instanceof Boolean) {
            return (T) value;
        } else if (type == List.class || type == Collection.class) {
            return type.cast(List.of(value));
        }
        boolean isOurs =
                value instanceof List ? type.isArray() : JavaScalars.has(type) && !(value instanceof MappedBytes);
        T converted = isOurs ? null : exchange.getContext().getTypeConverter().convertTo(type, exchange, value);
        if (converted != null) {
            return converted;
        }
        Handover earlier = HandoverCarrier.of(exchange);
        return (T)
                new RecordBinder(type, conversions, earlier != null && earlier.hasSensitiveFields()).bindValue(value);
    }
}
