package dev.datamapper.camel;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds records to a class of the user's. What would lose a field, a fraction or an offset is an error. */
final class RecordBinder {
    private static final int MAX_REASON = 200;
    private static final ObjectMapper JACKSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(new SimpleModule().setDeserializerModifier(new ScalarBinding()))
            .defaultLocale(Locale.ROOT)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private final Class<?> type;
    private final ObjectReader reader;
    private final Supplier<Conversions> conversions;
    private final boolean hidesValues;

    /** @param hidesValues whether a record may hold sensitive fields, so that an error shows no value */
    RecordBinder(Class<?> type, Supplier<Conversions> conversions, boolean hidesValues) {
        this.type = type;
        this.reader = JACKSON.readerFor(type);
        this.conversions = conversions;
        this.hidesValues = hidesValues;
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
    Object bindValue(Object value) {
        return bind(value, conversions.get(), () -> "the expression's value", "");
    }

    private Iterator<@Nullable Object> bind(Iterator<@Nullable Object> records) {
        return new Iterator<>() {
            private final Conversions reading = conversions.get();
            private long number;

            @Override
            public boolean hasNext() {
                return records.hasNext();
            }

            @Override
            public @Nullable Object next() {
                number++;
                return bind(records.next(), reading, () -> "output record " + number, "outputClass ");
            }
        };
    }

    private @Nullable Object bind(@Nullable Object record, Conversions reading, Supplier<String> name, String option) {
        try (TokenBuffer tokens = new TokenBuffer(JACKSON, false).forceUseOfBigDecimal(true)) {
            JACKSON.writeValue(tokens, record);
            try (JsonParser parser = tokens.asParser()) {
                return reader.withAttribute(ScalarBinding.Source.class, new ScalarBinding.Source(record, reading))
                        .readValue(parser);
            }
        } catch (IOException e) {
            String place = name.get();
            String reason = String.valueOf(e.getMessage());
            if (e instanceof JsonMappingException cause) {
                place += cause.getPath().stream()
                        .map(JsonMappingException.Reference::getFieldName)
                        .filter(Objects::nonNull)
                        .reduce((outer, inner) -> outer + "." + inner)
                        .map(field -> ", field " + Wording.quote(field))
                        .orElse("");
                reason = cause.getOriginalMessage();
            }
            throw new DataMapperException(place + " does not fit " + option + type.getTypeName() + ": "
                    + Wording.shorten(hidesValues ? Masking.withoutValues(reason) : reason, MAX_REASON));
        }
    }
}
