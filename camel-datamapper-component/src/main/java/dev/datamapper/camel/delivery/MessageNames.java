package dev.datamapper.camel.delivery;

import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Message;
import org.jspecify.annotations.Nullable;

/** Finds what a message will be known by if it comes again. */
final class MessageNames {
    private MessageNames() {}

    /** Null where there is only an id that Camel made up for this exchange, as in a polled feed. */
    static @Nullable String of(Exchange exchange) {
        Message message = exchange.getMessage();
        String file = fileName(exchange);
        Object offset = message.getHeader("kafka.OFFSET");
        if (file != null) {
            return file;
        } else if (offset != null) {
            return message.getHeader("kafka.TOPIC") + "/" + message.getHeader("kafka.PARTITION") + "/" + offset;
        }
        String id = message.getMessageId();
        boolean madeUp = id == null
                || id.equals(exchange.getExchangeId())
                || id.equals(exchange.getProperty(ExchangePropertyKey.CORRELATION_ID));
        return madeUp ? null : id;
    }

    /** The consumer's name comes first, since a route may have set the other for its output. */
    static @Nullable String fileName(Exchange exchange) {
        Message message = exchange.getMessage();
        String consumed = message.getHeader(Exchange.FILE_NAME_CONSUMED, String.class);
        return consumed != null ? consumed : message.getHeader(Exchange.FILE_NAME, String.class);
    }
}
