package dev.datamapper.format.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.datamapper.format.ConsumedInputs;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the many types of Java down to a few, one level at a time. */
final class JavaTypes {
    private JavaTypes() {}

    /**
     * The object as a {@link Map}, an {@link Iterator}, a {@link Struct}, or a value that is neither list nor object.
     *
     * @throws ValueException when it has no such form, or is past a limit
     */
    static @Nullable Object simplify(@Nullable Object java, Limits limits) {
        if (java instanceof String text) {
            limits.checkTextLength(text.length());
            return text;
        } else if (java instanceof Number number) {
            return limits.checkDigits(decimal(number));
        } else if (java instanceof ResultCollections.ResultMap map) {
            return map.restored();
        } else if (java instanceof ResultCollections.ResultList list) {
            return simplify(list.restored(), limits);
        } else if (java == null || java instanceof HashMap || isValue(java)) {
            return java;
        } else if (MultipleValues.is(java)) {
            return new SeveralElements(Values.elements(java).iterator());
        } else if (java instanceof ArrayList<?> list) {
            return list.iterator();
        } else if (java instanceof JsonNode node) {
            return node.isArray() ? node.elements() : simplify(content(node), limits);
        } else if (java instanceof Map) {
            return java;
        } else if (java instanceof Collection<?> collection) {
            return collection.iterator();
        } else if (java.getClass().isArray() && !(java instanceof char[])) {
            return IntStream.range(0, Array.getLength(java))
                    .mapToObj(index -> Array.get(java, index))
                    .iterator();
        } else if (java instanceof Iterator<?> iterator) {
            return ConsumedInputs.elements(iterator);
        }
        return simplify(convert(java, limits), limits);
    }

    private static boolean isValue(Object java) {
        return java instanceof Boolean
                || java instanceof LocalDate
                || java instanceof LocalDateTime
                || java instanceof OffsetDateTime
                || java instanceof byte[]
                || java instanceof Struct
                || java instanceof RichText;
    }

    private static BigDecimal decimal(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        } else if (number instanceof Integer || number instanceof Long) {
            return BigDecimal.valueOf(number.longValue());
        }
        String digits = number.toString();
        try {
            BigDecimal decimal = ShortestDigits.of(number, new BigDecimal(digits));
            return digits.indexOf('E') < 0 ? decimal : decimal.stripTrailingZeros();
        } catch (NumberFormatException e) {
            throw new ValueException(Wording.quote(digits) + " is not a number");
        }
    }

    private static @Nullable Object content(JsonNode node) {
        return switch (node.getNodeType()) {
            case STRING -> node.textValue();
            case NUMBER -> node.numberValue();
            case BOOLEAN -> node.booleanValue();
            case ARRAY -> node.elements();
            case OBJECT -> new NodeFields(node);
            case BINARY -> ((BinaryNode) node).binaryValue();
            case POJO -> ((POJONode) node).getPojo();
            case NULL, MISSING -> null;
        };
    }

    /** One step towards a simple form. */
    private static @Nullable Object convert(Object java, Limits limits) {
        if (java instanceof CharSequence || java instanceof Character || java instanceof UUID || java instanceof Path) {
            return java.toString();
        } else if (java instanceof Iterable<?> iterable) {
            return iterable.iterator();
        } else if (java instanceof BaseStream<?, ?> stream) {
            return new StreamElements(stream);
        } else if (java instanceof char[] text) {
            return new String(text);
        } else if (java instanceof Optional<?> optional) {
            return optional.orElse(null);
        } else if (java instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (java instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        } else if (java instanceof OptionalDouble optional) {
            return optional.isPresent() ? optional.getAsDouble() : null;
        } else if (java instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        } else if (java instanceof ZonedDateTime time) {
            return time.toOffsetDateTime();
        } else if (java instanceof Calendar calendar) {
            return calendar.toInstant().atZone(calendar.getTimeZone().toZoneId());
        } else if (java instanceof Date date) {
            return date(date);
        }
        try {
            return fromDatabaseOrBean(java, limits);
        } catch (SQLException e) {
            throw new DataMapperException("a database value could not be read: " + e.getMessage(), e);
        }
    }

    /** JDBC's dates hold what the database showed, placed in the machine's zone; this takes them out again. */
    @SuppressWarnings("JavaUtilDate")
    private static Object date(Date date) {
        if (date instanceof java.sql.Date day) {
            return day.toLocalDate();
        } else if (date instanceof Timestamp timestamp) {
            return timestamp.toLocalDateTime();
        }
        return date instanceof Time ? date.toString() : date.toInstant();
    }

    private static @Nullable Object fromDatabaseOrBean(Object object, Limits limits) throws SQLException {
        if (object instanceof Clob text) {
            limits.checkTextLength(text.length());
            return text.getSubString(1, (int) text.length());
        } else if (object instanceof Blob binary) {
            limits.checkTextLength(binary.length());
            return binary.getBytes(1, (int) binary.length());
        } else if (object instanceof SQLXML xml) {
            return xml.getString();
        }
        return object instanceof java.sql.Array array ? array.getArray() : Beans.unwrap(object);
    }

    /** Elements under a type of their own, which says more of them. */
    private abstract static class MarkedElements implements Iterator<Object> {
        private final Iterator<?> elements;

        MarkedElements(Iterator<?> elements) {
            this.elements = elements;
        }

        @Override
        public boolean hasNext() {
            return elements.hasNext();
        }

        @Override
        public Object next() {
            return elements.next();
        }
    }

    /** The elements of what is to stay {@link MultipleValues} values rather than become a list. */
    static final class SeveralElements extends MarkedElements {
        SeveralElements(Iterator<?> elements) {
            super(elements);
        }
    }

    private static final class NodeFields extends AbstractMap<String, JsonNode> {
        private final JsonNode node;

        NodeFields(JsonNode node) {
            this.node = node;
        }

        @Override
        public Set<Entry<String, JsonNode>> entrySet() {
            return node.properties();
        }
    }

    private static final class StreamElements extends MarkedElements implements AutoCloseable {
        private final BaseStream<?, ?> stream;

        StreamElements(BaseStream<?, ?> stream) {
            super(stream.iterator());
            this.stream = stream;
        }

        @Override
        public void close() {
            stream.close();
        }
    }
}
