package dev.datamapper.benchmark.contender;

import java.io.File;

/** A contender set up for one workload, from file to file. */
public interface FileJob {
    void map(File input, File output) throws Exception;
}
