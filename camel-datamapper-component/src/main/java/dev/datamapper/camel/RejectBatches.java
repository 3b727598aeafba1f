package dev.datamapper.camel;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.problem.DataMapperException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.camel.Endpoint;

/** Cuts a run's list of rejects into lists that the destination can take. */
final class RejectBatches {
    /** Kafka takes 1 MB by default, headers included. */
    private static final int KAFKA_BYTES = 900_000;

    private RejectBatches() {}

    /** Gives each message's body. A reject that is too large by itself goes alone. */
    static void forEach(MappedBytes rejects, Endpoint destination, Consumer<Object> send) {
        if (rejects.length() <= KAFKA_BYTES || !SinkBodies.is(destination, SinkBodies.KAFKA)) {
            send.accept(rejects);
            return;
        }
        ByteArrayOutputStream batch = new ByteArrayOutputStream();
        try (JsonParser parser = ResultJsonCopier.parser(rejects)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                byte[] reject = next(parser);
                if (batch.size() > 0 && batch.size() + reject.length > KAFKA_BYTES) {
                    send.accept(finish(batch));
                }
                batch.write(batch.size() == 0 ? '[' : ',');
                batch.writeBytes(reject);
            }
        } catch (IOException e) {
            throw new DataMapperException("the rejected records could not be read back: " + e.getMessage(), e);
        }
        send.accept(finish(batch));
    }

    private static byte[] next(JsonParser parser) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = ResultJsonCopier.FACTORY.createGenerator(bytes)) {
            ResultJsonCopier.copyValue(parser, out);
        }
        return bytes.toByteArray();
    }

    private static byte[] finish(ByteArrayOutputStream batch) {
        batch.write(']');
        byte[] list = batch.toByteArray();
        batch.reset();
        return list;
    }
}
