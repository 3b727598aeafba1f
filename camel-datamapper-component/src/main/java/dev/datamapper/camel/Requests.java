package dev.datamapper.camel;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.problem.DataMapperException;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.Message;

/** Makes the engine's request of a message. */
final class Requests {
    private Requests() {}

    static Request of(Exchange exchange, boolean readsBody) {
        Message message = exchange.getMessage();
        return new Request(readsBody ? Bodies.input(exchange) : Bodies.EMPTY)
                .headers(name -> Bodies.value(exchange, message.getHeader(name)))
                .variables(name -> Bodies.value(exchange, exchange.getVariable(name)))
                .after(HandoverCarrier.of(exchange));
    }

    static Request forMapping(Exchange exchange, Mapping mapping) {
        return of(exchange, mapping.readsInput()).parameters(parameters(exchange.getMessage()));
    }

    /** Only a map will do: no text transport can carry one, so no outside sender can set parameters. */
    private static Map<?, ?> parameters(Message message) {
        Object header = message.getHeader(DataMapperConstants.PARAMETERS);
        if (header == null) {
            return Map.of();
        } else if (header instanceof Map<?, ?> values) {
            return values;
        }
        throw new DataMapperException("the header " + DataMapperConstants.PARAMETERS + " must be a Map, but is a "
                + header.getClass().getName());
    }
}
