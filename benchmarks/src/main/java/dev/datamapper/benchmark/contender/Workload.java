package dev.datamapper.benchmark.contender;

import dev.datamapper.benchmark.feed.Feed;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The jobs that all contenders do. Ours are in {@code workloads}, the peers' in {@code peers}. */
public enum Workload {
    RENAME(Notation.JSON, Notation.JSON),
    FLATTEN(Notation.JSON, Notation.CSV),
    GROUP(Notation.JSON, Notation.JSON),
    XML(Notation.XML, Notation.CSV),
    NEST(Notation.CSV, Notation.XML),
    CSV(Notation.CSV, Notation.CSV);

    final Notation source;
    final Notation target;

    Workload(Notation source, Notation target) {
        this.source = source;
        this.target = target;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Feed feed() {
        return switch (source) {
            case JSON -> Feed.EMPLOYEES_JSON;
            case XML -> Feed.EMPLOYEES_XML;
            case CSV -> Feed.ORDERS_CSV;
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
