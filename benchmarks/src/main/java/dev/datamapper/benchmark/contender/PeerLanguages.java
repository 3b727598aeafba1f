package dev.datamapper.benchmark.contender;

import com.bazaarvoice.jolt.Chainr;
import com.dashjoin.jsonata.Jsonata;
import com.datasonnet.Mapper;
import com.datasonnet.document.DefaultDocument;
import com.datasonnet.document.MediaType;
import com.datasonnet.document.MediaTypes;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.schibsted.spt.data.jslt.Parser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltExecutable;
import net.thisptr.jackson.jq.BuiltinFunctionLoader;
import net.thisptr.jackson.jq.JsonQuery;
import net.thisptr.jackson.jq.Scope;
import net.thisptr.jackson.jq.Versions;

/** The other mapping languages, each compiled once and with its default handling of numbers. */
final class PeerLanguages {
    private static final ObjectMapper JSON = new ObjectMapper();

    private interface TreeMapping {
        JsonNode apply(JsonNode input) throws IOException;
    }

    private PeerLanguages() {}

    static InMemoryJob jslt(Workload workload, String text) {
        return overNodes(workload, Parser.compileString(text)::apply);
    }

    static InMemoryJob jq(Workload workload, String text) throws IOException {
        Scope scope = Scope.newEmptyScope();
        BuiltinFunctionLoader.getInstance().loadFunctions(Versions.JQ_1_6, scope);
        JsonQuery query = JsonQuery.compile(text, Versions.JQ_1_6);
        return overNodes(workload, input -> {
            List<JsonNode> results = new ArrayList<>();
            query.apply(scope, input, results::add);
            return results.get(0);
        });
    }

    static InMemoryJob jsonata(Workload workload, String text) {
        Jsonata expression = Jsonata.jsonata(text);
        expression.setValidateInput(false);
        return overMaps(workload, expression::evaluate);
    }

    static InMemoryJob jolt(Workload workload, String text) throws IOException {
        return overMaps(workload, Chainr.fromSpec(JSON.readValue(text, Object.class))::transform);
    }

    static InMemoryJob saxon(Workload workload, String text) throws SaxonApiException {
        XsltExecutable stylesheet =
                new Processor(false).newXsltCompiler().compile(new StreamSource(new StringReader(text)));
        return input -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            Xslt30Transformer transformer = stylesheet.load30();
            if (workload.source == WorkloadFormat.XML) {
                transformer.applyTemplates(
                        new StreamSource(new ByteArrayInputStream(input)), transformer.newSerializer(out));
            } else {
                transformer.applyTemplates(
                        new XdmAtomicValue(new String(input, StandardCharsets.UTF_8)), transformer.newSerializer(out));
            }
            return out.toByteArray();
        };
    }

    static InMemoryJob dataSonnet(Workload workload, String text) {
        Mapper mapper = new Mapper(text);
        return input -> mapper.transform(
                        new DefaultDocument<>(new String(input, StandardCharsets.UTF_8), mediaType(workload.source)),
                        Map.of(),
                        mediaType(workload.target))
                .getContent()
                .getBytes(StandardCharsets.UTF_8);
    }

    private static MediaType mediaType(WorkloadFormat notation) {
        return switch (notation) {
            case JSON -> MediaTypes.APPLICATION_JSON;
            case XML -> MediaTypes.APPLICATION_XML;
            case CSV -> MediaTypes.APPLICATION_CSV;
        };
    }

    private static InMemoryJob overNodes(Workload workload, TreeMapping mapping) {
        return input -> {
            JsonNode result =
                    mapping.apply(workload.source == WorkloadFormat.CSV ? csvNodes(input) : JSON.readTree(input));
            return workload.target == WorkloadFormat.CSV
                    ? CsvDocuments.writeCsv(
                            CsvDocuments.csvFormat(workload),
                            result.valueStream()
                                    .map(row -> row.valueStream()
                                            .map(JsonNode::asText)
                                            .toList()))
                    : JSON.writeValueAsBytes(result);
        };
    }

    private static JsonNode csvNodes(byte[] input) throws IOException {
        ArrayNode rows = JSON.createArrayNode();
        CsvDocuments.readCsv(input).forEach(row -> row.forEach(rows.addObject()::put));
        return rows;
    }

    private static InMemoryJob overMaps(Workload workload, UnaryOperator<Object> mapping) {
        List<String> columns = workload.columns();
        return input -> {
            Object result = mapping.apply(JSON.readValue(input, Object.class));
            return workload.target == WorkloadFormat.CSV
                    ? CsvDocuments.writeCsv(
                            CsvDocuments.csvFormat(workload),
                            ((List<?>) result)
                                    .stream()
                                            .map(row -> columns.stream()
                                                    .map(((Map<?, ?>) row)::get)
                                                    .toList()))
                    : JSON.writeValueAsBytes(result);
        };
    }
}
