package dev.datamapper.camel;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.Converter;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;
import org.apache.camel.TypeConverter;
import org.apache.camel.spi.TypeConverterRegistry;
import org.jspecify.annotations.Nullable;

/** Lets Camel convert a run's result to whatever it can convert a stream to. Text is decoded as it was encoded. */
@Converter(generateLoader = true)
public final class MappedBytesConverter {
    private MappedBytesConverter() {}

    @Converter
    public static InputStream toInputStream(MappedBytes bytes) throws IOException {
        return new MappedStream(bytes);
    }

    @Converter
    public static byte[] toByteArray(MappedBytes bytes, Exchange exchange) throws IOException {
        return HandoverCarrier.noteCopy(exchange, ResultCharset.noteCopy(bytes.toByteArray(), bytes.charset()), bytes);
    }

    @Converter
    public static ByteBuffer toByteBuffer(MappedBytes bytes) throws IOException {
        return ResultCharset.noteCopy(ByteBuffer.wrap(bytes.toByteArray()), bytes.charset());
    }

    @Converter
    public static String toText(MappedBytes bytes, Exchange exchange) throws IOException {
        return HandoverCarrier.noteCopy(exchange, ResultCharset.noteCopy(decoded(bytes), bytes.charset()), bytes);
    }

    @Converter
    public static Reader toReader(MappedBytes bytes) throws IOException {
        return new InputStreamReader(bytes.open(), charsetOf(bytes));
    }

    @Converter(allowNull = true)
    @SuppressWarnings("NullAway") // Camel's generator would copy a nullness annotation into its source code.
    public static String toName(ResultCharset declared, Exchange exchange) {
        if (exchange == null) {
            return declared.toString();
        }
        Charset charset = declared.of(exchange.getMessage());
        return charset == null ? null : charset.name();
    }

    @Converter(fallback = true)
    public static @Nullable Object throughStream(
            Class<?> type, Exchange exchange, Object value, TypeConverterRegistry registry) throws IOException {
        if (value instanceof MappedFiles files && isOneBody(type, registry)) {
            throw files.notSplit();
        }
        if (!(value instanceof MappedBytes bytes)) {
            return null;
        }
        TypeConverter converter = registry.lookup(type, InputStream.class);
        if (converter == null) {
            return null;
        }
        // The lookup also offers converters for one subclass of the stream, as it does for Netty's ByteBuf.
        Map<Class<?>, TypeConverter> bySource = registry.lookup(type);
        TypeConverter fromArray = bySource.containsKey(InputStream.class) ? null : bySource.get(byte[].class);
        Object copy = fromArray != null
                ? fromArray.convertTo(type, exchange, bytes.toByteArray())
                : converter.convertTo(type, exchange, bytes.open());
        return copy == null ? null : ResultCharset.noteCopy(copy, bytes.charset());
    }

    /** Camel asks every body whether it can be cached, or is a file already, and expects no failure of that. */
    private static boolean isOneBody(Class<?> type, TypeConverterRegistry registry) {
        return type != StreamCache.class
                && (type == InputStream.class || registry.lookup(type, InputStream.class) != null);
    }

    /** Camel would else take its {@code toString()}. */
    @Converter
    @SuppressWarnings("DoNotCallSuggester")
    public static String refuseText(MappedFiles files) {
        throw files.notSplit();
    }

    static String decoded(MappedBytes bytes) throws IOException {
        return new String(bytes.toByteArray(), charsetOf(bytes));
    }

    private static Charset charsetOf(MappedBytes bytes) {
        return Objects.requireNonNullElse(bytes.charset(), StandardCharsets.UTF_8);
    }
}
