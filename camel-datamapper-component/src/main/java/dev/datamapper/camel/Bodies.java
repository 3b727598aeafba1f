package dev.datamapper.camel;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Handover;
import dev.datamapper.format.ConsumedInputs;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.SourceException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import javax.xml.transform.Source;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.NoTypeConversionAvailableException;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.camel.spi.BeanIntrospection;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.util.IOHelper;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Turns what a message holds into what the engine reads, without copying it. */
final class Bodies {
    static final Input EMPTY = Input.of(new byte[0]);

    /** Up to this size, a copy of our own result is quicker to read than a stream of it. */
    private static final int SMALL = 64 * 1024;

    private Bodies() {}

    static Input input(Exchange exchange) {
        Message message = exchange.getMessage();
        Object body = RecodedFile.orBody(exchange, message.getBody());
        if (body instanceof String || body instanceof byte[]) {
            return described(
                    message,
                    content(exchange, body, body instanceof String ? null : ContentHeaders.charset(exchange, false)));
        } else if (body instanceof MappedBytes bytes) {
            return result(exchange, bytes);
        } else if (body instanceof Input input) {
            return input;
        } else if (body instanceof Node || body instanceof Source) {
            return new Input(content(exchange, body, null), Format.XML.contentType(), null);
        } else if (body instanceof NodeList nodes) {
            return new Input(content(exchange, onlyNode(nodes), null), Format.XML.contentType(), null);
        }
        boolean isFile = body instanceof WrappedFile || body instanceof File || body instanceof Path;
        Input.Content content = content(exchange, body, ContentHeaders.charset(exchange, isFile));
        if (!isFile) {
            return described(message, content);
        }
        String name =
                nameOf(content) != null ? nameOf(content) : message.getHeader(Exchange.FILE_NAME_ONLY, String.class);
        return new Input(content, ContentHeaders.contentType(message, true), name);
    }

    /** Whether a second run could read the same again, also where its inputs and lookups come from. */
    static boolean isRepeatable(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        if (isReadOnce(body)
                || exchange.getMessage().getHeaders().values().stream().anyMatch(Bodies::isReadOnce)
                || (exchange.hasVariables()
                        && exchange.getVariables().values().stream().anyMatch(Bodies::isReadOnce))) {
            return false;
        }
        Object content = body instanceof WrappedFile<?> file ? file.getBody() : body;
        return Stream.of(
                        String.class,
                        byte[].class,
                        File.class,
                        Path.class,
                        StreamCache.class,
                        MappedBytes.class,
                        Collection.class,
                        Map.class,
                        Node.class)
                .anyMatch(type -> type.isInstance(content));
    }

    static boolean isReadOnce(@Nullable Object value) {
        if (value instanceof WrappedFile<?> file) {
            return isReadOnce(file.getBody());
        } else if (value instanceof List<?> list && isListOfBodies(list)) {
            return list.stream()
                    .map(part -> part instanceof Exchange own ? own.getMessage() : part)
                    .anyMatch(part -> isReadOnce(part instanceof Message own ? own.getBody() : part));
        }
        return !(value instanceof StreamCache)
                && (value instanceof InputStream
                        || value instanceof Reader
                        || value instanceof Iterator
                        || value instanceof BaseStream);
    }

    /** A header or variable for the engine, which reads a file or stream only as far as the mapping needs. */
    static @Nullable Object value(Exchange exchange, @Nullable Object value) {
        if (value == null || value instanceof String || value instanceof byte[]) {
            return value;
        }
        Input input = apart(exchange, value);
        return input.content() instanceof Input.Objects java && input.maker() == null ? java.value() : input;
    }

    /** What is not the message's body itself, so that its headers do not describe it. */
    static Input apart(Exchange exchange, @Nullable Object value) {
        if (value instanceof Exchange own) {
            return withHandover(input(own), HandoverCarrier.of(own));
        } else if (value instanceof Message own
                && own.getExchange() != null
                && own.equals(own.getExchange().getMessage())) {
            return apart(exchange, own.getExchange());
        } else if (value instanceof Message own) {
            return apart(exchange, own.getBody());
        } else if ((value instanceof MappedStream stream ? stream.result() : value) instanceof MappedBytes bytes) {
            return withHandover(result(exchange, bytes), bytes.handover());
        } else if (value instanceof WrappedFile<?> file) {
            return fileOf(exchange, file);
        }
        Input.Content content = content(exchange, value, null);
        return new Input(content, null, nameOf(content));
    }

    /** The file knows its name and its consumer's charset, which after an aggregation or an enricher the exchange does not. */
    private static Input fileOf(Exchange exchange, WrappedFile<?> file) {
        // The class that has these belongs to camel-file, which an application need not have.
        BeanIntrospection beans = PluginHelper.getBeanIntrospection(exchange.getContext());
        Object charset = beans.getOrElseProperty(file, "charset", null, false);
        Input.Content content = content(exchange, file, charset instanceof String name ? Charset.forName(name) : null);
        return new Input(content, null, (String) beans.getOrElseProperty(file, "fileNameOnly", nameOf(content), false));
    }

    private static @Nullable String nameOf(Input.Content content) {
        return content instanceof Input.Bytes bytes && bytes.file() != null
                ? String.valueOf(bytes.file().getFileName())
                : null;
    }

    private static Input withHandover(Input input, @Nullable Handover handover) {
        return handover == null ? input : handover.attachTo(input);
    }

    /** JSON Lines and fixed width spell "no records" as no bytes, which from elsewhere may be a failed download. */
    private static Input result(Exchange exchange, MappedBytes bytes) {
        return bytes.length() == 0
                ? Input.ofObjects(List.of())
                : new Input(content(exchange, bytes, null), bytes.format().contentType(), null);
    }

    /** Only the message can say what charset they are in. */
    private static boolean isBareBytes(@Nullable Object part) {
        return part instanceof byte[] || (part instanceof InputStream && !(part instanceof MappedStream));
    }

    private static boolean isListOfBodies(List<?> list) {
        Object first = list.isEmpty() ? null : list.get(0);
        return first instanceof WrappedFile
                || first instanceof MappedBytes
                || first instanceof MappedRecords
                || first instanceof StreamCache
                || first instanceof InputStream
                || first instanceof Exchange
                || first instanceof Message
                || first instanceof byte[]
                || first instanceof File
                || first instanceof Path;
    }

    private static Input described(Message message, Input.Content content) {
        return new Input(content, ContentHeaders.contentType(message, false), ContentHeaders.fileName(message));
    }

    private static Input.Content content(Exchange exchange, @Nullable Object body, @Nullable Charset charset) {
        if (body == null) {
            return EMPTY.content();
        } else if (body instanceof String text) {
            return Input.of(text).content();
        } else if (body instanceof byte[] bytes) {
            return new Input.Bytes(() -> new ByteArrayInputStream(bytes), charset, true, bytes, null);
        } else if (body instanceof MappedBytes bytes) {
            return bytes.length() <= SMALL
                    ? content(exchange, convert(exchange, byte[].class, bytes), bytes.charset())
                    : new Input.Bytes(bytes::open, bytes.charset(), true, null, null);
        } else if (body instanceof MappedFiles files) {
            throw files.notSplit();
        } else if (body instanceof WrappedFile<?> file) {
            return content(exchange, file.getBody(), charset);
        } else if (body instanceof File file) {
            return content(exchange, file.toPath(), charset);
        } else if (body instanceof Path file) {
            return new Input.Bytes(() -> Files.newInputStream(file), charset, true, null, file);
        } else if (body instanceof Node || body instanceof Source) {
            return xml(exchange, body);
        } else if (body instanceof Reader reader) {
            return new Input.Text(() -> fromStart(reader), reader instanceof StreamCache);
        } else if (body instanceof IOHelper.EncodingInputStream recoded) {
            return new Input.Text(() -> new InputStreamReader(fromStart(recoded), Charset.defaultCharset()), false);
        } else if (body instanceof InputStream stream) {
            return new Input.Bytes(() -> fromStart(stream), charset, stream instanceof StreamCache, null, null);
        } else if (body instanceof StreamCache || body instanceof ByteBuffer) {
            return content(exchange, bytesOf(exchange, body), charset);
        } else if (body instanceof CharSequence text) {
            return content(exchange, text.toString(), null);
        } else if (body instanceof BaseStream<?, ?> stream) {
            return new Input.Objects(fromStart(stream).iterator());
        } else if (body instanceof List<?> list && isListOfBodies(list)) {
            return Input.ofParts(list.stream()
                            .map(part -> isBareBytes(part)
                                    ? Input.of(content(exchange, part, charset))
                                    : apart(exchange, part))
                            .toList())
                    .content();
        } else if (body instanceof MappedRecords records) {
            return new Input.Objects(records.forMapping());
        }
        return new Input.Objects(body);
    }

    /** A source that has bytes or characters goes through our own parser, which fetches no entity. */
    private static Input.Content xml(Exchange exchange, Object xml) {
        if (xml instanceof StreamCache cache) {
            cache.reset();
        }
        InputSource parts = xml instanceof StreamSource || xml instanceof SAXSource
                ? SAXSource.sourceToInputSource((Source) xml)
                : null;
        if (parts == null || (parts.getByteStream() == null && parts.getCharacterStream() == null)) {
            Object source =
                    xml instanceof Node node ? new DOMSource(node) : xml instanceof DOMSource ? xml : fromStart(xml);
            return content(exchange, convert(exchange, String.class, source), null);
        }
        // Camel's sources offer both, and only BytesSource starts from bytes.
        boolean text = parts.getCharacterStream() != null
                && !xml.getClass().getSimpleName().equals("BytesSource");
        Object stream = text ? parts.getCharacterStream() : parts.getByteStream();
        if (xml instanceof StreamCache) {
            ConsumedInputs.forget(stream);
        }
        return content(exchange, stream, null);
    }

    /** What {@code xpath} gives unless it is told a result type. */
    private static @Nullable Node onlyNode(NodeList nodes) {
        if (nodes.getLength() > 1) {
            throw new SourceException("the body is a list of " + nodes.getLength()
                    + " XML nodes, not one document: split it, or map their parent with source.records");
        }
        return nodes.item(0);
    }

    private static byte[] bytesOf(Exchange exchange, Object body) {
        if (body instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.duplicate().get(bytes);
            return bytes;
        }
        return convert(exchange, byte[].class, fromStart(body));
    }

    private static <T> T fromStart(T body) {
        if (body instanceof StreamCache cache) {
            cache.reset();
        } else {
            ConsumedInputs.start(body);
        }
        return body;
    }

    static <T> T convert(Exchange exchange, Class<T> type, Object value) {
        try {
            return exchange.getContext().getTypeConverter().mandatoryConvertTo(type, exchange, value);
        } catch (NoTypeConversionAvailableException e) {
            throw new DataMapperException("cannot read a " + value.getClass().getName(), e);
        }
    }
}
