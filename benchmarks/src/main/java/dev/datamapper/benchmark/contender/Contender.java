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
    OURS("camel-datamapper", Agreement.EXACT, ""),
    OURS_TWO_THREADS("camel-datamapper, two threads", Agreement.EXACT, ""),
    TREES("Trees", Agreement.EXACT, ""),
    STREAMING("Streaming", Agreement.EXACT, ""),
    DUCKDB("DuckDB, one thread", Agreement.ANY_ORDER, "sql"),
    JSLT("JSLT", Agreement.APPROXIMATE, "jslt"),
    JQ("jackson-jq", Agreement.APPROXIMATE, "jq"),
    JSONATA("JSONata", Agreement.APPROXIMATE, "jsonata"),
    JOLT("Jolt", Agreement.APPROXIMATE, "jolt.json"),
    SAXON("Saxon-HE", Agreement.APPROXIMATE, "xsl"),
    DATASONNET("DataSonnet", Agreement.APPROXIMATE, "ds"),
    CAMEL_JSLT("camel-jslt", Agreement.APPROXIMATE, "jslt"),
    CAMEL_JOLT("camel-jolt", Agreement.APPROXIMATE, "jolt.json"),
    CAMEL_JSONATA("camel-jsonata", Agreement.APPROXIMATE, "jsonata"),
    CAMEL_SAXON("camel-xslt-saxon", Agreement.APPROXIMATE, "xsl");

    private final String title;
    private final Agreement agreement;
    private final String extension;

    /** @param extension of its files in {@code peers}; empty if it needs none */
    Contender(String title, Agreement agreement, String extension) {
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

    public Agreement agreement() {
        return agreement;
    }

    public int threads() {
        return this == OURS_TWO_THREADS ? 2 : 1;
    }

    public boolean does(Workload workload) {
        return extension.isEmpty() || Files.exists(workload.peerFile(extension));
    }

    /** @param routed whether Trees, too, stands in a route; ours and Camel's components always do */
    public Job job(Workload workload, boolean routed) throws Exception {
        Path file = workload.peerFile(extension);
        return switch (this) {
            case OURS, OURS_TWO_THREADS -> CamelRoute.of(route -> route.to(CamelRoute.mapperUri(workload.mapping())));
            case TREES -> routed ? CamelPeers.processor(Trees.job(workload)) : Trees.job(workload);
            case STREAMING -> Streaming.job(workload);
            case JSLT -> Languages.jslt(workload, Files.readString(file));
            case JQ -> Languages.jq(workload, Files.readString(file));
            case JSONATA -> Languages.jsonata(workload, Files.readString(file));
            case JOLT -> Languages.jolt(workload, Files.readString(file));
            case SAXON -> Languages.saxon(workload, Files.readString(file));
            case DATASONNET -> Languages.dataSonnet(workload, Files.readString(file));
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
