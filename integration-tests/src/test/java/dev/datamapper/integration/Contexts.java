package dev.datamapper.integration;

import dev.datamapper.camel.DataMapperComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

final class Contexts {
    private Contexts() {}

    /** A context, not yet started, whose mapper keeps its state and temporary files in a test's folder. */
    static CamelContext create(Path work, LambdaRouteBuilder routes) throws Exception {
        DataMapperComponent mapper = new DataMapperComponent();
        mapper.setStateDirectory(work.resolve("state").toString());
        mapper.setSpillDirectory(Files.createDirectories(work.resolve("spill")).toString());
        mapper.setMemoryBudget("4m");
        CamelContext context = new DefaultCamelContext();
        context.disableJMX();
        context.addComponent("datamapper", mapper);
        RouteBuilder.addRoutes(context, routes);
        return context;
    }
}
