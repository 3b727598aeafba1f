package dev.datamapper.camel.delivery;

import dev.datamapper.state.MessageIdentity;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Objects;
import java.util.zip.CRC32C;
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

    private final MessageIdentity.Transaction transaction;

    private @Nullable Object content;
    private @Nullable MessageIdentity identity;

    private ArrivedMessage(
            String name, @Nullable Object content, @Nullable Long stamp, MessageIdentity.Transaction transaction) {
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
        return madeUp ? null : new ArrivedMessage(id, null, null, transactionOf(exchange));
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

    /** Must first be asked for before the consumer moves the file. */
    synchronized MessageIdentity identity() {
        if (identity == null) {
            identity = new MessageIdentity(name, checksum(), transaction, MessageIdentity.Reading.ONLY);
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
        return new ArrivedMessage(name, null, null, MessageIdentity.Transaction.NONE);
    }

    private static @Nullable Object contentOf(WrappedFile<?> wrapped) {
        return wrapped.getFile() instanceof File local ? local : wrapped.getBody();
    }

    private @Nullable Long checksum() {
        if (content instanceof byte[] bytes) {
            return checksum(bytes, bytes.length);
        } else if (content instanceof String text) {
            return checksum(
                    text.substring(0, Math.min(SAMPLE, text.length())).getBytes(StandardCharsets.UTF_8), text.length());
        } else if (content instanceof File file) {
            try (InputStream in = Files.newInputStream(file.toPath())) {
                return checksum(in.readNBytes(SAMPLE), file.length());
            } catch (IOException unreadable) {
                return null;
            }
        }
        return stamp;
    }

    private static long checksum(byte[] start, long length) {
        CRC32C crc = new CRC32C();
        crc.update(start, 0, Math.min(SAMPLE, start.length));
        return length << Integer.SIZE | crc.getValue();
    }
}
