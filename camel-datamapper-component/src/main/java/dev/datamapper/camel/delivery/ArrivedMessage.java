package dev.datamapper.camel.delivery;

import dev.datamapper.state.MessageIdentity;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Objects;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Message;
import org.apache.camel.WrappedFile;
import org.jspecify.annotations.Nullable;

/** A message as it came in, which is how it will look if it comes again. */
final class ArrivedMessage {
    /** With the length, so much of a file's start tells it from its namesakes, and a large one is not read twice. */
    private static final int SAMPLE = 1 << 20;

    private static final String CONSUMED_FILE = "CamelFileExchangeFile";

    final String name;

    /** What there is to go by where the content can be read only once. */
    private final @Nullable Long stamp;

    private final @Nullable Instant modified;
    private final MessageIdentity.Transaction transaction;

    private @Nullable Object content;
    private @Nullable MessageIdentity identity;

    private ArrivedMessage(
            String name,
            @Nullable Object content,
            @Nullable Long stamp,
            @Nullable Instant modified,
            MessageIdentity.Transaction transaction) {
        this.modified = modified;
        this.transaction = transaction;
        this.name = name;
        this.content = content;
        this.stamp = stamp;
    }

    /** Null where there is only an id that Camel made up for this exchange, as in a polled feed. */
    static @Nullable ArrivedMessage of(Exchange exchange) {
        Message message = exchange.getMessage();
        String file = fileName(exchange);
        if (file != null) {
            // A file consumer's property outlives unzipping and decrypting.
            Object body = exchange.getProperty(CONSUMED_FILE, message.getBody(), Object.class);
            Object modified = message.getHeader(Exchange.FILE_LAST_MODIFIED);
            return new ArrivedMessage(
                    file,
                    body instanceof WrappedFile<?> wrapped ? contentOf(wrapped) : body,
                    modified == null ? null : (long) Objects.hash(modified, message.getHeader(Exchange.FILE_LENGTH)),
                    modified instanceof Long millis && millis > 0 ? Instant.ofEpochMilli(millis) : null,
                    transactionOf(exchange));
        }
        Object offset = message.getHeader("kafka.OFFSET");
        if (offset != null) {
            return named(message.getHeader("kafka.TOPIC") + "/" + message.getHeader("kafka.PARTITION") + "/" + offset);
        }
        String id = message.getMessageId();
        boolean madeUp = id == null
                || id.equals(exchange.getExchangeId())
                || id.equals(exchange.getProperty(ExchangePropertyKey.CORRELATION_ID));
        return madeUp ? null : new ArrivedMessage(id, null, null, null, transactionOf(exchange));
    }

    /** Of a file that a consumer has found, whose content may not have come, or not be as it came. */
    static @Nullable ArrivedMessage ofConsumedFile(Exchange exchange) {
        String file = exchange.getMessage().getHeader(Exchange.FILE_NAME_CONSUMED, String.class);
        return file == null ? null : named(file);
    }

    /** The consumer's name comes first, since a route may have set the other for its output. */
    static @Nullable String fileName(Exchange exchange) {
        Message message = exchange.getMessage();
        String consumed = message.getHeader(Exchange.FILE_NAME_CONSUMED, String.class);
        return consumed != null ? consumed : message.getHeader(Exchange.FILE_NAME, String.class);
    }

    /**
     * Must first be asked for before the consumer moves the file.
     *
     * @param whole whether all of the content counts, and not only its start
     */
    synchronized MessageIdentity identity(boolean whole) {
        if (identity == null) {
            identity = new MessageIdentity(
                    name,
                    checksum(whole ? Long.MAX_VALUE : SAMPLE),
                    modified,
                    transaction,
                    MessageIdentity.Reading.ONLY);
            content = null;
        }
        return identity;
    }

    private static MessageIdentity.Transaction transactionOf(Exchange exchange) {
        if (!SurroundingTransaction.mayTakeBack(exchange)) {
            return MessageIdentity.Transaction.NONE;
        }
        return exchange.isExternalRedelivered()
                ? MessageIdentity.Transaction.REDELIVERY
                : MessageIdentity.Transaction.FIRST_TRY;
    }

    private static ArrivedMessage named(String name) {
        return new ArrivedMessage(name, null, null, null, MessageIdentity.Transaction.NONE);
    }

    private static @Nullable Object contentOf(WrappedFile<?> wrapped) {
        return wrapped.getFile() instanceof File local ? local : wrapped.getBody();
    }

    private @Nullable Long checksum(long limit) {
        try {
            if (content instanceof byte[] bytes) {
                return checksum(new ByteArrayInputStream(bytes), limit, bytes.length);
            } else if (content instanceof String text) {
                byte[] start =
                        text.substring(0, (int) Math.min(limit, text.length())).getBytes(StandardCharsets.UTF_8);
                return checksum(new ByteArrayInputStream(start), limit, text.length());
            } else if (content instanceof File file) {
                return checksum(Files.newInputStream(file.toPath()), limit, file.length());
            }
            return stamp;
        } catch (IOException unreadable) {
            return null;
        }
    }

    private static long checksum(InputStream content, long limit, long length) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(content, new CRC32C())) {
            long left = limit;
            for (int read = 1; left > 0 && read > 0; left -= read) {
                read = in.readNBytes((int) Math.min(left, SAMPLE)).length;
            }
            return length << Integer.SIZE | in.getChecksum().getValue();
        }
    }
}
