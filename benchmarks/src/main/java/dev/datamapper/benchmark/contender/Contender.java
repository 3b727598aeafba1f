package dev.datamapper.benchmark.contender;

import dev.datamapper.benchmark.feed.Shipments;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import org.apache.camel.model.RouteDefinition;

/** Who is measured. Those whose names start with {@code CAMEL} are Camel's own components. */
public enum Contender {
    OURS("camel-datamapper", OutputAgreement.EXACT, ""),
    OURS_ONE_THREAD("camel-datamapper, threads=1", OutputAgreement.EXACT, ""),
    OURS_TWO_SENDERS("camel-datamapper, two senders", OutputAgreement.EXACT, ""),
    OURS_CHAINED("three endpoints", OutputAgreement.EXACT, ""),
    OURS_CHAINED_ITERABLE("three endpoints, output=iterable", OutputAgreement.EXACT, ""),
    OURS_CHAINED_OBJECTS("three endpoints, output=objects", OutputAgreement.EXACT, ""),
    TREES("Trees", OutputAgreement.EXACT, ""),
    STREAMING("Streaming", OutputAgreement.EXACT, ""),
    DUCKDB("DuckDB", OutputAgreement.ANY_ORDER, "sql"),
    FASTEXCEL("fastexcel", OutputAgreement.APPROXIMATE, ""),
    POI("POI, event model", OutputAgreement.APPROXIMATE, ""),
    BEANIO("BeanIO", OutputAgreement.EXACT, "beanio.xml"),
    JSLT("JSLT", OutputAgreement.APPROXIMATE, "jslt"),
    JQ("jackson-jq", OutputAgreement.APPROXIMATE, "jq"),
    JSONATA("JSONata", OutputAgreement.APPROXIMATE, "jsonata"),
    JOLT("Jolt", OutputAgreement.APPROXIMATE, "jolt.json"),
    SAXON("Saxon-HE", OutputAgreement.APPROXIMATE, "xsl"),
    DATASONNET("DataSonnet", OutputAgreement.APPROXIMATE, "ds"),
    CAMEL_JSLT("camel-jslt", OutputAgreement.APPROXIMATE, "jslt"),
    CAMEL_JOLT("camel-jolt", OutputAgreement.APPROXIMATE, "jolt.json"),
    CAMEL_JSONATA("camel-jsonata", OutputAgreement.APPROXIMATE, "jsonata"),
    CAMEL_SAXON("camel-xslt-saxon", OutputAgreement.APPROXIMATE, "xsl");

    private final String title;
    private final OutputAgreement agreement;
    private final String extension;

    /** @param extension of its files in {@code peers}; empty if it needs none */
    Contender(String title, OutputAgreement agreement, String extension) {
        this.title = title;
        this.agreement = agreement;
        this.extension = extension;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    public OutputAgreement agreement() {
        return agreement;
    }

    public int senders() {
        return this == OURS_TWO_SENDERS ? 2 : 1;
    }

    /** These are so slow on a large input that they get only a pass or two. */
    public boolean isLanguage() {
        return agreement == OutputAgreement.APPROXIMATE && !extension.isEmpty();
    }

    public boolean does(Workload workload) {
        if (this == FASTEXCEL || this == POI) {
            return workload == Workload.XLSX;
        }
        return extension.isEmpty() || Files.exists(workload.peerFile(extension));
    }

    /** @param routed whether Trees, too, stands in a route; ours and Camel's components always do */
    public InMemoryJob job(Workload workload, boolean routed) throws Exception {
        Path file = workload.peerFile(extension);
        return switch (this) {
            case OURS, OURS_TWO_SENDERS -> CamelRoute.of(route -> map(workload, route));
            case OURS_CHAINED -> chained(workload, "");
            case OURS_CHAINED_ITERABLE -> chained(workload, "?output=iterable");
            case OURS_CHAINED_OBJECTS -> chained(workload, "?output=objects");
            case TREES -> routed ? CamelPeers.processor(TreeContenders.job(workload)) : TreeContenders.job(workload);
            case STREAMING -> StreamingContenders.job(workload);
            case JSLT -> PeerLanguages.jslt(workload, Files.readString(file));
            case JQ -> PeerLanguages.jq(workload, Files.readString(file));
            case JSONATA -> PeerLanguages.jsonata(workload, Files.readString(file));
            case JOLT -> PeerLanguages.jolt(workload, Files.readString(file));
            case SAXON -> PeerLanguages.saxon(workload, Files.readString(file));
            case DATASONNET -> PeerLanguages.dataSonnet(workload, Files.readString(file));
            case CAMEL_JSLT -> CamelPeers.jslt(workload, file);
            case CAMEL_JOLT -> CamelPeers.jolt(workload, file);
            case CAMEL_JSONATA -> CamelPeers.jsonata(workload, file);
            case CAMEL_SAXON -> CamelPeers.saxon(workload, file);
            case OURS_ONE_THREAD, DUCKDB, FASTEXCEL, POI, BEANIO ->
                throw new IllegalStateException(title + " maps only files");
        };
    }

    public FileJob fileJob(Workload workload) throws Exception {
        return switch (this) {
            case OURS -> CamelRoute.fileToFile(CamelRoute.startContext(), route -> map(workload, route));
            case OURS_ONE_THREAD -> CamelRoute.fileToFile(CamelRoute.startContext(1), route -> map(workload, route));
            case FASTEXCEL -> FormatPeers.fastexcel();
            case POI -> FormatPeers.poi();
            case BEANIO -> FormatPeers.beanIo(workload.peerFile(extension));
            case DUCKDB -> duckDb(Files.readString(workload.peerFile(extension)));
            default -> throw new IllegalStateException(title + " maps only bytes");
        };
    }

    private static void map(Workload workload, RouteDefinition route) {
        if (workload == Workload.JOIN) {
            route.process(exchange -> exchange.setVariable(
                    "shipments", Shipments.beside(exchange.getMessage().getMandatoryBody(File.class))));
        }
        route.to(CamelRoute.mapperUri(workload.mapping()));
    }

    /** @param options of the endpoints before the last */
    private static InMemoryJob chained(Workload workload, String options) throws Exception {
        List<String> uris = workload.links().stream().map(CamelRoute::mapperUri).toList();
        return CamelRoute.of(route -> route.to(uris.get(0) + options, uris.get(1) + options, uris.get(2)));
    }

    private static FileJob duckDb(String query) throws Exception {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement();
        return (input, output) ->
                statement.execute(query.replace("$IN", input.getPath()).replace("$OUT", output.getPath()));
    }
}
