package dev.datamapper.camel;

import dev.datamapper.problem.DataMapperException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.Objects;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.camel.util.IOHelper;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * With {@code charset} on the file consumer, the file's stream is in the JVM's charset, while Camel goes on declaring the
 * file's. Stream caching then hides where the bytes came from, so only they themselves can tell.
 */
final class RecodedFile {
    private static final String CONSUMED = "CamelFileExchangeFile";

    private RecodedFile() {}

    /** The consumed file, if the body is all of its recoded stream; else the body. */
    static @Nullable Object orBody(Exchange exchange, @Nullable Object body) {
        boolean rereadable = body instanceof byte[] || (body instanceof InputStream && body instanceof StreamCache);
        if (!rereadable
                || exchange.getProperty(ExchangePropertyKey.CHARSET_NAME) == null
                || !(exchange.getProperty(CONSUMED) instanceof WrappedFile<?> file)
                || !(file.getFile() instanceof File local && local.exists())) {
            return body;
        }
        try (InputStream recoded =
                exchange.getContext().getTypeConverter().convertTo(InputStream.class, exchange, file)) {
            return recoded instanceof IOHelper.EncodingInputStream && IOUtils.contentEquals(recoded, fromStart(body))
                    ? file
                    : body;
        } catch (CharacterCodingException notItsCharset) {
            return body;
        } catch (IOException e) {
            throw new DataMapperException("cannot read the consumed file: " + e, e);
        }
    }

    private static InputStream fromStart(@Nullable Object body) {
        if (body instanceof byte[] bytes) {
            return new ByteArrayInputStream(bytes);
        }
        ((StreamCache) Objects.requireNonNull(body)).reset();
        return (InputStream) body;
    }
}
