package dev.datamapper.spark.storage;

import org.apache.hadoop.fs.Path;
import java.io.Serializable;
/** A file that every machine can open. */
public record StoredFile(String path, long size) implements Serializable {
    public String name() {
        return new Path(path).getName();
    }
}
