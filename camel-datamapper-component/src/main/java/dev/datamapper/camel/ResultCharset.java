package dev.datamapper.camel;

import dev.datamapper.value.WeakIdentityMap;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.StreamCache;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/**
 * The value of {@code CamelCharsetName} after a run that did not write UTF-8. Camel applies that name to every later body of the exchange, so this
 * converts to the name only while the body is the result, and to null once it is another.
 */
public final class ResultCharset implements CharSequence {
    /** The arrays, strings and buffers that results were converted to. */
    private static final WeakIdentityMap<Charset> COPIES = new WeakIdentityMap<>();

    private final Charset charset;

    /** That of a call before the run. Each reply has an object of its own, even for the same code. */
    private final @Nullable Object earlierResponseCode;

    private volatile long copyLength = -1;

    ResultCharset(Charset charset, Message message) {
        this.charset = charset;
        this.earlierResponseCode = message.getHeader(Exchange.HTTP_RESPONSE_CODE);
    }

    static <T> T noteCopy(T copy, @Nullable Charset charset) {
        if (charset != null && !charset.equals(StandardCharsets.UTF_8)) {
            synchronized (COPIES) {
                COPIES.put(copy, charset);
            }
        }
        return copy;
    }

    /** Camel makes the body after {@code marshal} itself, so only its length tells that it is the result. */
    void expectCopy(long length) {
        copyLength = length;
    }

    private boolean isExpectedCopy(Object body) {
        return copyLength >= 0
                && (body instanceof byte[] bytes
                        ? bytes.length == copyLength
                        : body instanceof StreamCache cache && cache.length() == copyLength);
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
        } else if ((body instanceof CharSequence || body instanceof Node || isExpectedCopy(body))
                && encodesText(message)) {
            return charset;
        }
        synchronized (COPIES) {
            return COPIES.get(body);
        }
    }

    /** Text made from the result, such as its lines, is written in its encoding. A reply is not. */
    @SuppressWarnings("ReferenceEquality")
    private boolean encodesText(Message message) {
        if (ContentHeaders.hasOwnType(message)) {
            return true;
        }
        Object responseCode = message.getHeader(Exchange.HTTP_RESPONSE_CODE);
        return message.getHeader(Exchange.CHARSET_NAME) == this
                && (responseCode == null || responseCode == earlierResponseCode)
                && ContentHeaders.typeAllows(message, charset);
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
