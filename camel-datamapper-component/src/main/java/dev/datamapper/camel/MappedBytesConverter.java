package dev.datamapper.camel;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.camel.Converter;
import org.apache.camel.Exchange;
import org.apache.camel.TypeConverter;
import org.apache.camel.spi.TypeConverterRegistry;
import org.jspecify.annotations.Nullable;

/** Lets Camel convert a run's result to whatever it can convert a stream to. Text is decoded as it was encoded. */
@Converter(generateLoader = true)
public final class MappedBytesConverter {
    private MappedBytesConverter() {}

    @Converter
    public static InputStream toInputStream(MappedBytes bytes) throws IOException {
        return bytes.open();
    }

    @Converter
    public static byte[] toByteArray(MappedBytes bytes) throws IOException {
        return bytes.toByteArray();
    }

    @Converter
    public static String toText(MappedBytes bytes) throws IOException {
        return new String(bytes.toByteArray(), charsetOf(bytes));
    }

    @Converter
    public static Reader toReader(MappedBytes bytes) throws IOException {
        return new InputStreamReader(bytes.open(), charsetOf(bytes));
    }

    @Converter(fallback = true)
    public static @Nullable Object throughStream(
            Class<?> type, Exchange exchange, Object value, TypeConverterRegistry registry) throws IOException {
        if (!(value instanceof MappedBytes bytes)) {
            return null;
        }
        TypeConverter converter = registry.lookup(type, InputStream.class);
        return converter == null ? null : converter.convertTo(type, exchange, bytes.open());
    }

    private static Charset charsetOf(MappedBytes bytes) {
        return Objects.requireNonNullElse(bytes.charset(), StandardCharsets.UTF_8);
    }
}
