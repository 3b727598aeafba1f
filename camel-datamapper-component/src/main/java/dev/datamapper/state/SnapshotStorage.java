package dev.datamapper.state;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files of snapshots, which are too large for a scope's values. A file is written once and counts only when those
 * values name it. Two objects are equal when they stand for the same place.
 */
public interface SnapshotStorage {
    /** Only the store's owner may read the file. Once the stream is closed, it survives a power cut. */
    OutputStream create(StateScope scope, String name) throws IOException;

    /** @throws java.nio.file.NoSuchFileException where there is none */
    InputStream open(StateScope scope, String name) throws IOException;

    void deleteAllBut(StateScope scope, Set<String> names) throws IOException;

    /** Keeps other processes out until it is closed or this one ends. Null while another has the lock. */
    @Nullable
    Closeable tryLock(StateScope scope) throws IOException;
}
