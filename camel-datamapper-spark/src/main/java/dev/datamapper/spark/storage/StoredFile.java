package dev.datamapper.spark.storage;

import java.io.Serializable;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** A file that every machine can open. */
public record StoredFile(String path, long size) implements Serializable {
    public static StoredFile of(FileStatus status) {
        return new StoredFile(status.getPath().toString(), status.getLen());
    }

    public String name() {
        return new Path(path).getName();
    }
}
