package dev.datamapper.benchmark.measure;

import java.io.Serializable;

/** Work that {@link Fork} sends to a fresh JVM. */
public interface Trial<R extends Serializable> extends Serializable {
    R run() throws Exception;
}
