package dev.datamapper.camel;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds records to the endpoint's {@code outputClass}. What would lose a field, a fraction or an offset is an error. */
final class RecordBinder {
    private static final int MAX_REASON = 200;
    private static final ObjectMapper JACKSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .defaultLocale(Locale.ROOT)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private final Class<?> type;

    RecordBinder(Class<?> type) {
        this.type = type;
    }

    List<@Nullable Object> bindAll(Iterable<@Nullable Object> records) {
        List<@Nullable Object> bound = new ArrayList<>();
        bind(records.iterator()).forEachRemaining(bound::add);
        return bound;
    }

    /** Tries every record first, so that one which does not fit fails the exchange before any is delivered. */
    Iterable<@Nullable Object> bindOnReading(Iterable<@Nullable Object> records) {
        bind(records.iterator()).forEachRemaining(tried -> {});
        return () -> bind(records.iterator());
    }

    @Nullable
    Object bindOne(Object record) {
        return bind(record, 1);
    }

    private Iterator<@Nullable Object> bind(Iterator<@Nullable Object> records) {
        return new Iterator<>() {
            private long number;

            @Override
            public boolean hasNext() {
                return records.hasNext();
            }

            @Override
            public @Nullable Object next() {
                return bind(records.next(), ++number);
            }
        };
    }

    private @Nullable Object bind(@Nullable Object record, long number) {
        try {
            return JACKSON.convertValue(record, type);
        } catch (IllegalArgumentException e) {
            String place = "output record " + number;
            String reason = String.valueOf(e.getMessage());
            if (e.getCause() instanceof JsonMappingException cause) {
                place += cause.getPath().stream()
                        .map(JsonMappingException.Reference::getFieldName)
                        .filter(Objects::nonNull)
                        .reduce((outer, inner) -> outer + "." + inner)
                        .map(field -> ", field " + Wording.quote(field))
                        .orElse("");
                reason = cause.getOriginalMessage();
            }
            throw new DataMapperException(
                    place + " does not fit outputClass " + type.getName() + ": " + Wording.shorten(reason, MAX_REASON));
        }
    }
}
