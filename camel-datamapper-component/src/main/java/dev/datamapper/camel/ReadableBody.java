package dev.datamapper.camel;

import dev.datamapper.format.ConsumedInputs;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.spill.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.BaseStream;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.camel.util.IOHelper;
import org.jspecify.annotations.Nullable;

/** Keeps a body readable for the rest of the route when an expression reads it. */
final class ReadableBody {
    private ReadableBody() {}

    /** Puts a copy in the place of a body that can be read only once. */
    static void keep(Exchange exchange, DataMapperComponent component) {
        Message message = exchange.getMessage();
        Object body = message.getBody();
        if (body instanceof String || body instanceof byte[] || body instanceof StreamCache) {
            return;
        }
        if (body instanceof List<?> parts && Bodies.isReadOnce(parts)) {
            message.setBody(parts.stream()
                    .map(part -> repeatable(part, exchange, component))
                    .toList());
        } else if (Bodies.isReadOnce(body) || body instanceof StreamSource || body instanceof SAXSource) {
            message.setBody(repeatable(body, exchange, component));
        }
    }

    static void rewind(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        if (!(body instanceof String || body instanceof byte[]) && body instanceof StreamCache cache) {
            cache.reset();
        }
    }

    private static @Nullable Object repeatable(
            @Nullable Object body, Exchange exchange, DataMapperComponent component) {
        if (body instanceof Exchange part) {
            keep(part, component);
        } else if (body instanceof Message part) {
            part.setBody(repeatable(part.getBody(), exchange, component));
        } else if (body instanceof StreamCache) {
            return body;
        } else if (body instanceof WrappedFile<?> file && Bodies.isReadOnce(file)) {
            return repeatable(file.getBody(), exchange, component);
        } else if (body instanceof InputStream stream) {
            return spooled(stream, component);
        } else if (body instanceof Reader || body instanceof Source) {
            return Bodies.convert(exchange, StreamCache.class, body);
        } else if (body instanceof BaseStream<?, ?> stream) {
            try (stream) {
                return listOf(stream.iterator());
            }
        } else if (body instanceof Iterator<?> iterator) {
            return listOf(iterator);
        }
        return body;
    }

    private static List<@Nullable Object> listOf(Iterator<?> iterator) {
        List<@Nullable Object> elements = new ArrayList<>();
        try {
            ConsumedInputs.elements(iterator).forEachRemaining(elements::add);
        } finally {
            if (iterator instanceof Closeable closeable) {
                IOHelper.close(closeable);
            }
        }
        return elements;
    }

    private static SpooledStream spooled(InputStream stream, DataMapperComponent component) {
        ConsumedInputs.start(stream);
        try (stream;
                Workspace workspace = component.newWorkspace()) {
            Spool spool = workspace.newSpool();
            stream.transferTo(spool);
            workspace.handOver(spool);
            return new SpooledStream(SpoolSlice.of(spool));
        } catch (IOException e) {
            throw new DataMapperException("cannot read the body: " + e, e);
        }
    }
}
