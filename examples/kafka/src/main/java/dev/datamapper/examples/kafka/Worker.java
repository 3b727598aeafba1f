package dev.datamapper.examples.kafka;

import dev.datamapper.problem.SourceException;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.consumer.KafkaManualCommit;
import org.apache.camel.main.Main;
import org.apache.kafka.common.errors.RecordTooLargeException;

/** Maps the messages of its share of the partitions. It commits each only once Kafka has what came of it. */
public final class Worker extends RouteBuilder {
    public static void main(String[] args) throws Exception {
        Main camel = new Main();
        camel.configure().addRoutesBuilder(new Worker());
        camel.run(args);
    }

    @Override
    @SuppressWarnings("unchecked") // onException takes an array of a generic type.
    public void configure() {
        // A message that cannot be read, or that gives more than Kafka takes, would block its partition for ever.
        // After any other failure it is tried again.
        onException(SourceException.class, RecordTooLargeException.class)
                .useOriginalMessage()
                .handled(true)
                .log("A message was set aside: ${exception.message}")
                .to("kafka:pay-unreadable")
                .process(Worker::commit);

        from("kafka:pay?groupId=pay-mappers&autoOffsetReset=earliest"
                        + "&autoCommitEnable=false&allowManualCommit=true&breakOnFirstError=true")
                .to("datamapper:mappings/by-ledger.yaml?rejectTo=kafka:pay-rejects&maxRejects=100%")
                .to("kafka:pay-by-ledger")
                .process(Worker::commit);
    }

    private static void commit(Exchange exchange) {
        exchange.getMessage()
                .getHeader(KafkaConstants.MANUAL_COMMIT, KafkaManualCommit.class)
                .commit();
    }
}
