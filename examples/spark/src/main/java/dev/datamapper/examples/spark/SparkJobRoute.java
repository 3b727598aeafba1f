package dev.datamapper.examples.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.exec.ExecBinding;

/** Takes the path of a feed as its body, and waits for the job. It answers with the job's log, or fails as the job does. */
public final class SparkJobRoute extends RouteBuilder {
    static final String OUTPUT = "output";

    private static final String JAR = "../../camel-datamapper-spark/target/datamapper-spark.jar";

    private final List<String> sparkSubmit;

    /** @param sparkSubmit that program, and its options */
    public SparkJobRoute(List<String> sparkSubmit) {
        this.sparkSubmit = sparkSubmit;
    }

    @Override
    public void configure() {
        from("direct:pay")
                .process(this::setArguments)
                .to("exec:" + sparkSubmit.get(0) + "?exitValues=0&useStderrOnEmptyStdout=true")
                .convertBodyTo(String.class);
    }

    /** As a list, so that a path with spaces stays one argument. The body would be the job's standard input. */
    private void setArguments(Exchange exchange) {
        List<String> arguments = new ArrayList<>(sparkSubmit.subList(1, sparkSubmit.size()));
        // In cluster mode on a standalone master, spark-submit exits with 0 after a failed job too.
        arguments.addAll(List.of("--deploy-mode", "client"));
        arguments.addAll(
                List.of(JAR, "pay-by-employee.yaml", "-o", exchange.getMessage().getHeader(OUTPUT, String.class)));
        arguments.addAll(List.of("--", exchange.getMessage().getBody(String.class)));
        exchange.getMessage().setHeader(ExecBinding.EXEC_COMMAND_ARGS, arguments);
        exchange.getMessage().setBody(null);
    }
}
