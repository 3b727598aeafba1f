package dev.datamapper.benchmark.contender;

/** A contender set up for one workload, from bytes in memory to bytes in memory. */
public interface InMemoryJob {
    byte[] map(byte[] input) throws Exception;
}
