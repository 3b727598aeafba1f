package dev.datamapper.camel;

import dev.datamapper.value.WeakIdentityMap;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.camel.Message;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code CamelCharsetName} after a run that did not write UTF-8. Camel applies that name to every later body of the exchange, so this
 * converts to the name only while the body is the result, and to null once it is another.
 */
public final class ResultCharset implements CharSequence {
    /** The arrays and strings that results were converted to. */
    private static final WeakIdentityMap<Charset> COPIES = new WeakIdentityMap<>();

    private final Charset charset;

    ResultCharset(Charset charset) {
        this.charset = charset;
    }

    static <T> T noteCopy(T copy, @Nullable Charset charset) {
        if (charset != null && !charset.equals(StandardCharsets.UTF_8)) {
            synchronized (COPIES) {
                COPIES.put(copy, charset);
            }
        }
        return copy;
    }

    @Nullable
    Charset of(Message message) {
        Object body = message.getBody();
        if (body == null || body instanceof SinkBodies.Form) {
            // While a sink has the result, what is decoded is the sink's answer.
            return null;
        } else if (body instanceof MappedBytes bytes) {
            return bytes.charset();
        } else if (body instanceof MappedStream stream) {
            return stream.result().charset();
        } else if (body instanceof String && ContentHeaders.hasOwnType(message)) {
            // Such as the lines of a split: they must be encoded as Content-Type says.
            return charset;
        }
        synchronized (COPIES) {
            return COPIES.get(body);
        }
    }

    @Override
    public int length() {
        return toString().length();
    }

    @Override
    public char charAt(int index) {
        return toString().charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().subSequence(start, end);
    }

    /** What a transport sends as the header. */
    @Override
    public String toString() {
        return charset.name();
    }
}
