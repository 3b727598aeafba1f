package dev.datamapper.benchmark.contender;

import static dev.datamapper.benchmark.feed.FeedKind.EMPLOYEES_JSON;
import static dev.datamapper.benchmark.feed.FeedKind.EMPLOYEES_XML;
import static dev.datamapper.benchmark.feed.FeedKind.ORDERS_CSV;
import static dev.datamapper.benchmark.feed.FeedKind.ORDERS_LAYOUTS;
import static dev.datamapper.benchmark.feed.FeedKind.ORDERS_XLSX;

import dev.datamapper.benchmark.feed.FeedKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The jobs that contenders do. Ours are in {@code workloads}, the peers' in {@code peers}. */
public enum Workload {
    RENAME(EMPLOYEES_JSON, WorkloadFormat.JSON),
    FLATTEN(EMPLOYEES_JSON, WorkloadFormat.CSV),
    GROUP(EMPLOYEES_JSON, WorkloadFormat.JSON),
    XML(EMPLOYEES_XML, WorkloadFormat.CSV),
    NEST(ORDERS_CSV, WorkloadFormat.XML),
    CSV(ORDERS_CSV, WorkloadFormat.CSV),
    BALANCE(ORDERS_CSV, WorkloadFormat.CSV),
    JOIN(ORDERS_CSV, WorkloadFormat.CSV),
    SORT(ORDERS_CSV, WorkloadFormat.CSV),
    XLSX(ORDERS_XLSX, WorkloadFormat.CSV),
    LAYOUTS(ORDERS_LAYOUTS, WorkloadFormat.CSV),
    CHAIN_CSV(ORDERS_CSV, WorkloadFormat.CSV),
    CHAIN_JSON(EMPLOYEES_JSON, WorkloadFormat.JSON);

    /** Those that are also written by hand and in the other mapping languages. */
    public static final List<Workload> BASIC = List.of(RENAME, FLATTEN, GROUP, XML, NEST, CSV);

    private final FeedKind feed;
    final WorkloadFormat source;
    final WorkloadFormat target;

    Workload(FeedKind feed, WorkloadFormat target) {
        this.feed = feed;
        this.source = switch (feed) {
            case EMPLOYEES_JSON -> WorkloadFormat.JSON;
            case EMPLOYEES_XML -> WorkloadFormat.XML;
            default -> WorkloadFormat.CSV;
        };
        this.target = target;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public FeedKind feed() {
        return feed;
    }

    public Path mapping() {
        return Path.of("workloads", label() + ".yaml");
    }

    /** Of a chain: the steps of its mapping, spread over three. */
    List<Path> links() {
        return Stream.of("1.yaml", "2.yaml", "3.yaml")
                .map(link -> Path.of("workloads", label(), link))
                .toList();
    }

    Path peerFile(String extension) {
        return Path.of("peers", label() + "." + extension);
    }

    /** Of a basic workload's CSV target. */
    List<String> columns() {
        return this == CSV
                ? List.of("order_id", "date", "customer", "sku", "description", "quantity", "line_total")
                : List.of("EmployeeId", "LastName", "Department", "Plan", "Tier", "EmployeeCost");
    }
}
