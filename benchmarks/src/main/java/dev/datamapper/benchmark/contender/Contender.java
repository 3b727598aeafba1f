package dev.datamapper.benchmark.contender;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;

/** Who is measured. Those whose names start with {@code CAMEL} are Camel's own components. */
public enum Contender {
    OURS("camel-datamapper", OutputAgreement.EXACT, ""),
    OURS_TWO_THREADS("camel-datamapper, two threads", OutputAgreement.EXACT, ""),
    TREES("Trees", OutputAgreement.EXACT, ""),
    STREAMING("Streaming", OutputAgreement.EXACT, ""),
    DUCKDB("DuckDB, one thread", OutputAgreement.ANY_ORDER, "sql"),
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

    public int threads() {
        return this == OURS_TWO_THREADS ? 2 : 1;
    }

    public boolean does(Workload workload) {
        return extension.isEmpty() || Files.exists(workload.peerFile(extension));
    }

    /** @param routed whether Trees, too, stands in a route; ours and Camel's components always do */
    public InMemoryJob job(Workload workload, boolean routed) throws Exception {
        Path file = workload.peerFile(extension);
        return switch (this) {
            case OURS, OURS_TWO_THREADS -> CamelRoute.of(route -> route.to(CamelRoute.mapperUri(workload.mapping())));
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
            case DUCKDB -> throw new IllegalStateException(title + " maps only files");
        };
    }

    public FileJob fileJob(Workload workload) throws Exception {
        return switch (this) {
            case OURS -> CamelRoute.fileToFile(List.of(CamelRoute.mapperUri(workload.mapping())));
            case DUCKDB -> duckDb(Files.readString(workload.peerFile(extension)));
            default -> throw new IllegalStateException(title + " maps only bytes");
        };
    }

    private static FileJob duckDb(String query) throws Exception {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement();
        statement.execute("SET threads = 1");
        return (input, output) ->
                statement.execute(query.replace("$IN", input.getPath()).replace("$OUT", output.getPath()));
    }
}
