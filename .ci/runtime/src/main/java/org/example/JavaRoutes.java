package org.example;

import dev.datamapper.camel.dataformat.DataMapperDataFormat;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.processor.aggregate.StringAggregationStrategy;
import org.apache.camel.spi.OnCamelContextStarted;
import org.apache.camel.support.LifecycleStrategySupport;

/** The routes of {@code camel/routes.yaml}, in Java. */
public class JavaRoutes extends RouteBuilder {
    @Override
    public void configure() {
        AggregationStrategy bodies = new StringAggregationStrategy();
        from("direct:java-value")
                .filter()
                .language("datamapper", "sum(Line.Amount) > 100")
                .setBody()
                .language("datamapper", "sum(Line.Amount)");
        from("direct:java-split")
                .split()
                .language("datamapper", "Line[Amount > 100]")
                .streaming()
                .aggregationStrategy(bodies)
                .setBody()
                .language("datamapper", "Sku");
        from("direct:java-resource").setBody().language("datamapper", "resource:classpath:mappings/lines.yaml");
        from("direct:java-unmarshal").unmarshal(new DataMapperDataFormat("classpath:mappings/lines.yaml", Line.class));
        from("direct:java-marshal").marshal().custom("datamapper");
        from("direct:java-marshal-uri").to("dataformat:datamapper:marshal?resourceUri=classpath:mappings/lines.yaml");
        if (Checks.wants("kamelet")) {
            from("direct:java-kamelet").kamelet("datamapper-action?mapping=mappings/only-new.yaml&stateKey=java");
        }

        OnCamelContextStarted checks = context -> new Thread(new Checks(context)).start();
        getContext().addLifecycleStrategy(LifecycleStrategySupport.adapt(checks));
    }
}
