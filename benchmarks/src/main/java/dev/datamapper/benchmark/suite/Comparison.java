package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.suite.WorkloadTrial.Mode;
import java.util.List;

/** Workloads, and the rivals that the mapper meets on them. */
public record Comparison(String title, Mode mode, List<Workload> workloads, List<Contender> rivals) {
    private static final List<Workload> CHAINS = List.of(Workload.CHAIN_CSV, Workload.CHAIN_JSON);
    private static final List<Contender> CHAINED =
            List.of(Contender.OURS_CHAINED, Contender.OURS_CHAINED_ITERABLE, Contender.OURS_CHAINED_OBJECTS);

    public static final Comparison LARGE =
            new Comparison("50 MB, bytes to bytes", Mode.LARGE, Workload.BASIC, List.of(Contender.TREES));
    public static final Comparison SMALL =
            new Comparison("2 KB through a route", Mode.SMALL, Workload.BASIC, List.of(Contender.TREES));
    public static final Comparison FILES = new Comparison(
            "50 MB, file to file",
            Mode.FILES,
            List.of(Workload.NEST, Workload.CSV, Workload.BALANCE, Workload.JOIN, Workload.SORT),
            List.of(Contender.DUCKDB));
    public static final Comparison CORES = new Comparison(
            "All cores against one, 50 MB, file to file",
            Mode.FILES,
            Workload.BASIC,
            List.of(Contender.OURS_ONE_THREAD));
    public static final Comparison FORMATS = new Comparison(
            "xlsx and layouts, file to file",
            Mode.FILES,
            List.of(Workload.XLSX, Workload.LAYOUTS),
            List.of(Contender.FASTEXCEL, Contender.POI, Contender.BEANIO));
    public static final Comparison CHAIN_LARGE =
            new Comparison("One mapping against three endpoints, 50 MB", Mode.LARGE, CHAINS, CHAINED);
    public static final Comparison CHAIN_SMALL =
            new Comparison("One mapping against three endpoints, 2 KB", Mode.SMALL, CHAINS, CHAINED);
    public static final Comparison LANGUAGES = new Comparison(
            "Other mapping languages and a hand-written loop, 50 MB, bytes to bytes",
            Mode.LARGE,
            Workload.BASIC,
            List.of(
                    Contender.STREAMING,
                    Contender.JSLT,
                    Contender.JQ,
                    Contender.JSONATA,
                    Contender.JOLT,
                    Contender.SAXON,
                    Contender.DATASONNET));
    public static final Comparison COMPONENTS = new Comparison(
            "Camel's own components, 2 KB through a route",
            Mode.SMALL,
            Workload.BASIC,
            List.of(
                    Contender.OURS_TWO_SENDERS,
                    Contender.CAMEL_JSLT,
                    Contender.CAMEL_JOLT,
                    Contender.CAMEL_JSONATA,
                    Contender.CAMEL_SAXON));
}
