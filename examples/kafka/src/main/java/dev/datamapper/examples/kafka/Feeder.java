package dev.datamapper.examples.kafka;

import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.main.Main;

/** Turns each pay file into one message for each employee. A file stays in the inbox until Kafka has all of them. */
public final class Feeder extends RouteBuilder {
    public static void main(String[] args) throws Exception {
        Main camel = new Main();
        camel.configure().addRoutesBuilder(new Feeder());
        camel.run(args);
    }

    @Override
    public void configure() {
        onException(SourceException.class, RecordException.class)
                .handled(true)
                .useOriginalMessage()
                .log("${file:name} was set aside: ${exception.message}")
                .to("file:{{inbox}}/failed");

        from("file:{{inbox}}?readLock=changed")
                .to("datamapper:mappings/by-employee.yaml?output=iterable")
                .split(body())
                .streaming()
                .stopOnException()
                .setHeader(KafkaConstants.KEY, simple("${body[Employee]}"))
                .marshal()
                .json()
                .to("kafka:pay")
                .end();
    }
}
