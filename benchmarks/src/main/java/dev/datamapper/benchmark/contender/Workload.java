package dev.datamapper.benchmark.contender;

import dev.datamapper.benchmark.feed.FeedKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The jobs that all contenders do. Ours are in {@code workloads}, the peers' in {@code peers}. */
public enum Workload {
    RENAME(WorkloadFormat.JSON, WorkloadFormat.JSON),
    FLATTEN(WorkloadFormat.JSON, WorkloadFormat.CSV),
    GROUP(WorkloadFormat.JSON, WorkloadFormat.JSON),
    XML(WorkloadFormat.XML, WorkloadFormat.CSV),
    NEST(WorkloadFormat.CSV, WorkloadFormat.XML),
    CSV(WorkloadFormat.CSV, WorkloadFormat.CSV);

    final WorkloadFormat source;
    final WorkloadFormat target;

    Workload(WorkloadFormat source, WorkloadFormat target) {
        this.source = source;
        this.target = target;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public FeedKind feed() {
        return switch (source) {
            case JSON -> FeedKind.EMPLOYEES_JSON;
            case XML -> FeedKind.EMPLOYEES_XML;
            case CSV -> FeedKind.ORDERS_CSV;
        };
    }

    public Path mapping() {
        return Path.of("workloads", label() + ".yaml");
    }

    Path peerFile(String extension) {
        return Path.of("peers", label() + "." + extension);
    }

    /** Of a CSV target. */
    List<String> columns() {
        return this == CSV
                ? List.of("order_id", "date", "customer", "sku", "description", "quantity", "line_total")
                : List.of("EmployeeId", "LastName", "Department", "Plan", "Tier", "EmployeeCost");
    }
}
