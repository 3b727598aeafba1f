package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.camel.DataMapperConstants;
import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Message;
import org.apache.camel.builder.RouteBuilder;

/** One feature in a fresh JVM: its start, then a large message, then small ones. */
record FeatureTrial(Feature feature, List<File> smallInputs, File largeInput, TimeBox box)
        implements ForkedTrial<FeatureTrial.Result> {
    record Result(Measurement load, Measurement first, Measurement small, Measurement large, String records)
            implements Serializable {}

    @Override
    public Result run() throws Exception {
        List<Object> messages = new ArrayList<>();
        for (File input : smallInputs) {
            messages.add(feature.body(input));
        }
        Object largeMessage = feature.body(largeInput);
        CamelContext context = CamelRoute.startContext();
        RouteBuilder.addRoutes(
                context, builder -> builder.from("direct:rejects").process(exchange -> read(exchange.getMessage())));
        context.getComponent("datamapper", DataMapperComponent.class).setStateDirectory("target/state");
        feature.memoryBudget()
                .ifPresent(budget -> context.getComponent("datamapper", DataMapperComponent.class)
                        .setMemoryBudget(budget));

        List<CamelRoute> started = new ArrayList<>();
        Measurement load = TimeBox.once(List.of(() -> started.add(new CamelRoute(context, feature::addEndpoints))));
        CamelRoute route = started.get(0);
        Measurement first = TimeBox.once(List.of(() -> read(route.send(messages.get(0)))));
        // First, since it gets the code for each record compiled far sooner than small messages would.
        Measurement large = box.measure(() -> read(route.send(largeMessage)));
        TimeBox.Operation rotation = () -> {
            for (Object message : messages) {
                read(route.send(message));
            }
        };
        Measurement small = box.measure(rotation).per(messages.size());
        return new Result(load, first, small, large, counts(route.send(largeMessage)));
    }

    private static void read(Message result) throws Exception {
        if (result.getBody() instanceof Iterable<?> records) {
            for (Object record : records) {
                if (Objects.requireNonNull(record) instanceof Message file) {
                    read(file);
                }
            }
        } else {
            result.getMandatoryBody(byte[].class);
        }
    }

    private static String counts(Message result) {
        return Stream.of(
                        DataMapperConstants.RECORDS_IN,
                        DataMapperConstants.RECORDS_OUT,
                        DataMapperConstants.RECORDS_REJECTED)
                .map(header -> result.getHeader(header, String.class))
                .collect(Collectors.joining(" / "));
    }
}
