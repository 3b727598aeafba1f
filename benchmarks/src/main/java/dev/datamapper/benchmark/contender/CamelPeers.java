package dev.datamapper.benchmark.contender;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.Message;
import org.apache.camel.component.jackson.JacksonDataFormat;
import org.apache.camel.dataformat.csv.CsvDataFormat;

/** Peers in a route, with the data formats that each needs around it. */
final class CamelPeers {
    private CamelPeers() {}

    static InMemoryJob processor(InMemoryJob job) throws Exception {
        return CamelRoute.of(route -> route.process(exchange -> {
            Message message = exchange.getMessage();
            message.setBody(job.map(message.getMandatoryBody(byte[].class)));
        }));
    }

    /** Takes and gives only JSON text. Without a mapper of ours, it would make one for each message. */
    static InMemoryJob jslt(Workload workload, Path file) throws Exception {
        CamelContext context = CamelRoute.startContext();
        context.getRegistry().bind("json", new ObjectMapper());
        return new CamelRoute(context, route -> {
            if (workload.source == WorkloadFormat.CSV) {
                route.unmarshal(new CsvDataFormat().setUseMaps(true)).marshal(new JacksonDataFormat());
            }
            route.to("jslt:file:" + file + "?contentCache=true&objectMapper=#json");
            if (workload.target == WorkloadFormat.CSV) {
                route.unmarshal(new JacksonDataFormat()).marshal(csv(workload));
            }
        });
    }

    static InMemoryJob jolt(Workload workload, Path file) throws Exception {
        return CamelRoute.of(route -> route.to("jolt:file:" + file + "?contentCache=true&inputType=JsonString")
                .marshal(workload.target == WorkloadFormat.CSV ? csv(workload) : new JacksonDataFormat()));
    }

    static InMemoryJob jsonata(Workload workload, Path file) throws Exception {
        return CamelRoute.of(route -> {
            route.to("jsonata:file:" + file + "?contentCache=true&inputType=JsonString&outputType=JsonString");
            if (workload.target == WorkloadFormat.CSV) {
                route.unmarshal(new JacksonDataFormat()).marshal(csv(workload));
            }
        });
    }

    /** Takes only XML, so other text is wrapped in an element. */
    static InMemoryJob saxon(Workload workload, Path file) throws Exception {
        return CamelRoute.of(route -> {
            if (workload.source != WorkloadFormat.XML) {
                route.setBody(
                        exchange -> "<text><![CDATA[" + exchange.getMessage().getBody(String.class) + "]]></text>");
            }
            route.to("xslt-saxon:file:" + file + "?output=bytes");
        });
    }

    private static CsvDataFormat csv(Workload workload) {
        return new CsvDataFormat(CsvDocuments.csvFormat(workload));
    }
}
