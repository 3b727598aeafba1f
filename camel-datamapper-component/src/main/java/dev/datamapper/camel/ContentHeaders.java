package dev.datamapper.camel;

import dev.datamapper.definition.Format;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Message;
import org.jspecify.annotations.Nullable;

/**
 * Sets and reads the headers that say what a body is. They stay on a message when a later step gives it another body,
 * so what a mapper set must not be believed of a body that is not its result.
 */
final class ContentHeaders {
    private static final Pattern CHARSET =
            Pattern.compile(";\\s*charset\\s*=\\s*[\"']?([^\\s;\"']+)", Pattern.CASE_INSENSITIVE);

    /** The instances that we set, which tells them from equal text that someone else set. */
    private static final Map<String, String> OWN = new ConcurrentHashMap<>();

    private ContentHeaders() {}

    /** Describes the new body, and removes what described the old one. */
    static void describeBody(Exchange exchange) {
        describeBody(exchange.getMessage());
        noteCharset(exchange, exchange.getMessage());
    }

    static void setOrRemove(Message message, String name, @Nullable Object value) {
        if (value == null) {
            message.removeHeader(name);
        } else {
            message.setHeader(name, value);
        }
    }

    /** Some of Camel asks only the exchange for the charset. */
    static void noteCharset(Exchange exchange, Message described) {
        Object name = described.getHeader(Exchange.CHARSET_NAME);
        if (name != null) {
            exchange.setProperty(ExchangePropertyKey.CHARSET_NAME, name);
        } else {
            exchange.removeProperty(ExchangePropertyKey.CHARSET_NAME);
        }
    }

    /** For a message that has no exchange yet. */
    static void describeBody(Message message) {
        message.removeHeader(Exchange.CONTENT_LENGTH);
        Charset charset = null;
        if (message.getBody() instanceof MappedBytes bytes) {
            charset = bytes.charset();
            String type = bytes.format().contentType();
            boolean usual = charset == null || charset.equals(StandardCharsets.UTF_8);
            message.setHeader(Exchange.CONTENT_TYPE, own(usual ? type : type + "; charset=" + charset));
        } else {
            message.removeHeader(Exchange.CONTENT_TYPE);
        }
        if (charset != null) {
            // UTF-8 may stay on the exchange, since it is what Camel assumes of any later body.
            Object name =
                    charset.equals(StandardCharsets.UTF_8) ? own(charset.name()) : new ResultCharset(charset, message);
            message.setHeader(Exchange.CHARSET_NAME, name);
        } else {
            message.removeHeader(Exchange.CHARSET_NAME);
        }
    }

    /**
     * Our own type is passed over where the first character tells as much, which is right both for our result converted
     * to text and for a new body. A file is never our result.
     */
    static @Nullable String contentType(Message message, boolean isFile) {
        String type = message.getHeader(Exchange.CONTENT_TYPE, String.class);
        return type != null && isOwn(type) && (isFile || showsInFirstCharacter(type)) ? null : type;
    }

    static @Nullable Charset charset(Exchange exchange, boolean isFile) {
        Message message = exchange.getMessage();
        String type = message.getHeader(Exchange.CONTENT_TYPE, String.class);
        if (type != null && type.indexOf(';') >= 0 && !isOwn(type)) {
            Matcher declared = CHARSET.matcher(type);
            // Some servers say "binary" of a workbook.
            if (declared.find() && !declared.group(1).equalsIgnoreCase("binary")) {
                return charsetNamed(declared.group(1));
            }
        }
        String name = message.getHeader(Exchange.CHARSET_NAME, String.class);
        if (name != null && !isOwn(name)) {
            return charsetNamed(name);
        }
        name = exchange.getProperty(ExchangePropertyKey.CHARSET_NAME, String.class);
        boolean unfounded = name == null
                || isOwn(name)
                || (!isFile && (isJsonAfterFile(message, type) || isHttpDefault(name, type)));
        return unfounded ? null : charsetNamed(Objects.requireNonNull(name));
    }

    /** camel-http copies the header to the reply, where it would overrule the charset that the reply names. */
    static void yieldToReply(Message message) {
        if (message.getHeader(Exchange.CHARSET_NAME) instanceof String name && isOwn(name)) {
            message.removeHeader(Exchange.CHARSET_NAME);
        }
    }

    /** netty-http passes over the charset that a reply names, so Camel would read it in that of our result. */
    static void followReply(Exchange exchange) {
        Message reply = exchange.getMessage();
        Object name = exchange.getProperty(ExchangePropertyKey.CHARSET_NAME);
        boolean ours = name instanceof ResultCharset || (name instanceof String text && isOwn(text));
        if (!ours || hasOwnType(reply) || reply.getBody() instanceof MappedBytes) {
            return;
        }
        Matcher declared = CHARSET.matcher(reply.getHeader(Exchange.CONTENT_TYPE, "", String.class));
        if (declared.find() && !declared.group(1).equalsIgnoreCase("binary")) {
            exchange.setProperty(ExchangePropertyKey.CHARSET_NAME, declared.group(1));
            exchange.getIn().removeHeader(Exchange.CHARSET_NAME);
            reply.removeHeader(Exchange.CHARSET_NAME);
        }
    }

    static boolean hasOwnType(Message message) {
        return message.getHeader(Exchange.CONTENT_TYPE) instanceof String type && isOwn(type);
    }

    /** Whether {@code Content-Type} leaves room for this charset. JSON that names none is UTF-8. */
    static boolean typeAllows(Message message, Charset charset) {
        String type = message.getHeader(Exchange.CONTENT_TYPE, "", String.class);
        Matcher declared = CHARSET.matcher(type);
        if (!declared.find()) {
            return !type.startsWith(Format.JSON.contentType());
        }
        return Stream.concat(Stream.of(charset.name()), charset.aliases().stream())
                .anyMatch(declared.group(1)::equalsIgnoreCase);
    }

    /** Camel's HTTP components say UTF-8 when the type names no charset, which would overrule an XML declaration. */
    private static boolean isHttpDefault(String name, @Nullable String type) {
        return type != null && name.equals(StandardCharsets.UTF_8.name());
    }

    /** A file consumer's charset stays on the exchange, but {@code marshal().json()} writes UTF-8 whatever it says. */
    private static boolean isJsonAfterFile(Message message, @Nullable String type) {
        return Format.JSON.contentType().equals(type) && message.getHeader(Exchange.FILE_NAME_CONSUMED) != null;
    }

    /** Once a mapper has run, the name still is that of the file that it read. */
    static @Nullable String fileName(Message message) {
        String name = message.getHeader(Exchange.FILE_NAME, String.class);
        return name == null || message.getExchange().getProperty(DataMapperConstants.REPORT) != null ? null : name;
    }

    private static boolean showsInFirstCharacter(String type) {
        return type.startsWith(Format.JSON.contentType())
                || type.startsWith(Format.XML.contentType())
                || type.startsWith(Format.CSV.contentType());
    }

    private static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new SourceException(
                    "the message declares the charset " + Wording.quote(name) + ", which is not known");
        }
    }

    private static String own(String text) {
        String known = OWN.get(text);
        return known != null ? known : OWN.computeIfAbsent(text, same -> String.valueOf(same.toCharArray()));
    }

    @SuppressWarnings({"ReferenceEquality", "StringEquality"}) // Identity is the point.
    private static boolean isOwn(String text) {
        return OWN.get(text) == text;
    }
}
