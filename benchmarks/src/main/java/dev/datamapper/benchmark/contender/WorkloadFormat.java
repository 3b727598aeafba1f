package dev.datamapper.benchmark.contender;

/** The formats that the workloads read and write. */
public enum WorkloadFormat {
    JSON,
    XML,
    CSV
}
