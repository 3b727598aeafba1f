package dev.datamapper.spark.storage;

import java.io.Serializable;
import org.apache.hadoop.fs.Path;

/** A file that every machine can open. */
public record StoredFile(String path, long size) implements Serializable {
    public String name() {
        return new Path(path).getName();
    }
}
