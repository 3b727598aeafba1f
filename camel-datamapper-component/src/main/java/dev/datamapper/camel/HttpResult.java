package dev.datamapper.camel;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.component.http.HttpEndpoint;
import org.apache.camel.support.GZIPHelper;
import org.apache.hc.client5.http.entity.GzipCompressingEntity;
import org.apache.hc.client5.http.entity.mime.AbstractContentBody;
import org.apache.hc.client5.http.entity.mime.MultipartEntityBuilder;
import org.apache.hc.core5.function.Supplier;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.AbstractHttpEntity;
import org.jspecify.annotations.Nullable;

/** A result as a request's body that has a length, and can be sent again after a 401 or a redirect. */
final class HttpResult extends SinkBodies.Form implements HttpEntity {
    private final Exchange exchange;
    private final Endpoint endpoint;
    private @Nullable HttpEntity entity;

    private HttpResult(MappedBytes result, Exchange exchange, Endpoint endpoint) {
        super(result);
        this.exchange = exchange;
        this.endpoint = endpoint;
    }

    /** The types let the caller load without camel-http. */
    static Object of(MappedBytes result, Exchange exchange, Endpoint endpoint) {
        return new HttpResult(result, exchange, endpoint);
    }

    /** Made only when camel-http asks, since an interceptor may change the headers until then. */
    private HttpEntity entity() {
        if (entity == null) {
            entity = newEntity(exchange.getIn());
        }
        return entity;
    }

    /** Honours what camel-http does for its own entities. */
    private HttpEntity newEntity(Message message) {
        HttpEntity whole = new Whole(result, message.getHeader(Exchange.CONTENT_TYPE, String.class));
        if (!(endpoint instanceof HttpEndpoint http)) {
            return whole;
        } else if (http.isMultipartUpload()) {
            return multipart(result, http.getMultipartUploadName());
        }
        boolean compress = GZIPHelper.isGzip(message)
                && !http.isBridgeEndpoint()
                && !exchange.getProperty(Exchange.SKIP_GZIP_ENCODING, false, Boolean.class);
        return compress ? new GzipCompressingEntity(whole) : whole;
    }

    private static HttpEntity multipart(MappedBytes result, String name) {
        return MultipartEntityBuilder.create().addPart(name, new Part(result)).build();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        entity().writeTo(out);
    }

    @Override
    public InputStream getContent() throws IOException {
        return entity().getContent();
    }

    @Override
    public long getContentLength() {
        return entity().getContentLength();
    }

    @Override
    public @Nullable String getContentType() {
        return entity().getContentType();
    }

    @Override
    public @Nullable String getContentEncoding() {
        return entity().getContentEncoding();
    }

    @Override
    public boolean isChunked() {
        return entity().isChunked();
    }

    @Override
    public boolean isRepeatable() {
        return true;
    }

    @Override
    public boolean isStreaming() {
        return false;
    }

    @Override
    public @Nullable Supplier<List<? extends Header>> getTrailers() {
        return null;
    }

    @Override
    public Set<String> getTrailerNames() {
        return Set.of();
    }

    @Override
    public void close() {
        // The result outlives the request.
    }

    private static final class Whole extends AbstractHttpEntity {
        private final MappedBytes result;

        Whole(MappedBytes result, @Nullable String type) {
            super(type, null);
            this.result = result;
        }

        @Override
        public InputStream getContent() throws IOException {
            return result.open();
        }

        @Override
        public long getContentLength() {
            return result.length();
        }

        @Override
        public boolean isStreaming() {
            return false;
        }

        @Override
        public void close() {
            // The result outlives the request.
        }
    }

    private static final class Part extends AbstractContentBody {
        private final MappedBytes result;

        Part(MappedBytes result) {
            super(ContentType.DEFAULT_BINARY);
            this.result = result;
        }

        @Override
        public @Nullable String getFilename() {
            return null;
        }

        @Override
        public long getContentLength() {
            return result.length();
        }

        @Override
        public void writeTo(OutputStream out) throws IOException {
            result.writeTo(out);
        }
    }
}
