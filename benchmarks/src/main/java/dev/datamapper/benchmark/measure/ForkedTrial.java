package dev.datamapper.benchmark.measure;

import java.io.Serializable;

/** Work that {@link JvmFork} sends to a fresh JVM. */
public interface ForkedTrial<R extends Serializable> extends Serializable {
    R run() throws Exception;
}
