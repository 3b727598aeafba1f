package dev.datamapper.benchmark.suite;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.TimeBox;
import java.io.File;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;

/**
 * The seconds that each call takes. A filter makes the call many times for each record and keeps none, so that reading
 * and writing hardly count.
 */
record FunctionTrial(List<FunctionCall> calls, File folder, TimeBox box) implements ForkedTrial<double[]> {
    private static final int RECORDS = 200;
    private static final int CALLS_PER_RECORD = 25;

    @Override
    public double[] run() throws Exception {
        CamelContext context = CamelRoute.startContext();
        // Warms up what all calls share.
        seconds(context, FunctionCall.PLAIN_FIELD, box.times(8));
        double[] seconds = new double[calls.size()];
        for (int index = 0; index < seconds.length; index++) {
            seconds[index] = seconds(context, calls.get(index), box);
        }
        return seconds;
    }

    private double seconds(CamelContext context, FunctionCall call, TimeBox time) throws Exception {
        List<Object> records = Collections.nCopies(RECORDS, record(context, call));
        String never = String.join(
                " or ", Collections.nCopies(CALLS_PER_RECORD, "is_null(is_empty(" + call.expression() + "))"));
        CamelRoute route = route(
                context,
                call.name(),
                Map.of("lookups", FunctionCall.LOOKUPS, "steps", List.of(Map.of("filter", never))));
        return time.measure(() -> route.send(records))
                .per(RECORDS * CALLS_PER_RECORD)
                .seconds();
    }

    private Object record(CamelContext context, FunctionCall call) throws Exception {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("Id", Map.of("value", 1)));
        call.fields().forEach((name, expression) -> fields.put(name, Map.of("from", "(" + expression + ")")));
        Map<String, Object> mapping =
                Map.of("source", Map.of("format", "none"), "steps", List.of(Map.of("map", fields)));
        return route(context, call.name() + "-arguments", mapping).send("").getMandatoryBody();
    }

    private CamelRoute route(CamelContext context, String name, Map<String, Object> mapping) throws Exception {
        File file = new File(folder, name + ".yaml");
        new ObjectMapper().writeValue(file, mapping);
        return new CamelRoute(context, route -> route.to(CamelRoute.mapperUri(file.toPath()) + "?output=objects"));
    }
}
