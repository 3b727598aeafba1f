package dev.datamapper.camel;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.datamapper.engine.Handover;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.problem.DataMapperException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.StreamSupport;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.support.DefaultMessage;
import org.jspecify.annotations.Nullable;

/**
 * The body for a mapping with {@code split} or {@code targets}: a message for each file, made when Camel's splitter asks
 * for it. It is no {@code Collection}, which Camel and others would copy to the heap.
 */
@JsonSerialize(using = MappedFiles.Refusal.class)
public final class MappedFiles implements Iterable<Message> {
    private final Result result;
    private final Function<ResultFile, @Nullable Object> bodies;
    private final CamelContext context;
    private final Message outer;
    private final Thread mappedOn = Thread.currentThread();
    private volatile Map<String, Object> headers = Map.of();

    /** @param outer the message whose body it is to be */
    MappedFiles(Result result, Function<ResultFile, @Nullable Object> bodies, Message outer) {
        this.result = result;
        this.bodies = bodies;
        this.context = outer.getExchange().getContext();
        this.outer = outer;
    }

    /** Notes the outer message's headers, which the splitter does not pass on to parts that are messages. */
    void keepHeaders() {
        headers = new HashMap<>(outer.getHeaders());
    }

    public long size() {
        return result.report().files();
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Iterator<Message> iterator() {
        // The route may have changed headers since. They are safe to read only where nothing else can be changing them.
        if (Thread.currentThread() == mappedOn && outer.getBody() == this) {
            keepHeaders();
        }
        Map<String, Object> inherited = headers;
        return StreamSupport.stream(result.files().spliterator(), false)
                .map(file -> message(file, inherited))
                .iterator();
    }

    private Message message(ResultFile file, Map<String, Object> inherited) {
        Message message = new FileMessage(context, bodies.apply(file), file.handover());
        message.getHeaders().putAll(inherited);
        ContentHeaders.describeBody(message);
        // It would overrule each file's own name.
        message.removeHeader(Exchange.OVERRULE_FILE_NAME);
        message.setHeader(Exchange.FILE_NAME, file.name());
        message.setHeader(DataMapperConstants.RECORDS_OUT, file.recordCount());
        message.setHeader(DataMapperConstants.PART, file.part());
        ContentHeaders.setOrRemove(message, DataMapperConstants.TARGET, file.target());
        ContentHeaders.setOrRemove(message, DataMapperConstants.KEY, file.key());
        file.headers().forEach((name, value) -> ContentHeaders.setOrRemove(message, name, value));
        return message;
    }

    /** For whoever takes it for one body. */
    DataMapperException notSplit() {
        return new DataMapperException("the body is " + this + ", since the mapping has split or targets:"
                + " put .split(body()) after the mapper, to send each file as a message of its own");
    }

    @Override
    public String toString() {
        return size() + (size() == 1 ? " mapped file" : " mapped files");
    }

    /** Tells the exchange that the splitter makes for it what a mapper tells its own. */
    private static final class FileMessage extends DefaultMessage {
        private @Nullable Handover untold;

        FileMessage(CamelContext context, @Nullable Object body, Handover handover) {
            super(context);
            setBody(body);
            untold = handover;
        }

        @Override
        public void setExchange(@Nullable Exchange exchange) {
            super.setExchange(exchange);
            Handover handover = untold;
            if (exchange != null && handover != null) {
                untold = null;
                ContentHeaders.noteCharset(exchange, this);
                HandoverCarrier.replace(exchange, getBody(), handover);
            }
        }
    }

    /** Jackson would write it as a list of Camel's beans. */
    static final class Refusal extends JsonSerializer<MappedFiles> {
        @Override
        public void serialize(MappedFiles files, JsonGenerator out, SerializerProvider provider) {
            throw files.notSplit();
        }
    }
}
