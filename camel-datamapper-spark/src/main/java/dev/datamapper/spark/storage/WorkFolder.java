package dev.datamapper.spark.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Where the driver and the tasks of one run leave files for each other. Each attempt at a task writes files of its own. */
public record WorkFolder(String path) implements Serializable {
    private static final FsPermission PRIVATE = new FsPermission("700");

    /** Only its owner can read it, since it holds fields that no output shows. */
    public static WorkFolder createIn(Path parent, Storage storage) throws IOException {
        Path folder = new Path(parent, ".datamapper-" + UUID.randomUUID());
        if (!storage.systemOf(folder).mkdirs(folder, PRIVATE)) {
            throw new IOException("cannot make a folder in " + parent);
        }
        return new WorkFolder(folder.toString());
    }

    public Path newFile() {
        return new Path(path, UUID.randomUUID().toString());
    }

    /** A task that outlives its run must not bring the folder back, and one on a machine that lacks it must say so. */
    public OutputStream create(Path file, Storage storage) throws IOException {
        if (storage.statusOf(new Path(path)) == null) {
            throw new FileNotFoundException(
                    path + " is not on this machine: give --work a folder that all machines share");
        }
        return storage.create(file);
    }
}
