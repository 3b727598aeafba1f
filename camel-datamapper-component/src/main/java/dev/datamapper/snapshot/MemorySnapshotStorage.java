package dev.datamapper.snapshot;

import dev.datamapper.state.SnapshotStorage;
import dev.datamapper.state.StateScope;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The files of snapshots that last for one case or preview. */
final class MemorySnapshotStorage implements SnapshotStorage {
    private final Map<StateScope, Map<String, ByteArrayOutputStream>> scopes = new HashMap<>();

    @Override
    public OutputStream create(StateScope scope, String name) {
        return filesOf(scope).computeIfAbsent(name, unused -> new ByteArrayOutputStream());
    }

    @Override
    public InputStream open(StateScope scope, String name) throws IOException {
        ByteArrayOutputStream file = filesOf(scope).get(name);
        if (file == null) {
            throw new NoSuchFileException(name);
        }
        return new ByteArrayInputStream(file.toByteArray());
    }

    @Override
    public void deleteAllBut(StateScope scope, Set<String> names) {
        filesOf(scope).keySet().retainAll(names);
    }

    @Override
    public Closeable tryLock(StateScope scope) {
        return () -> {};
    }

    private Map<String, ByteArrayOutputStream> filesOf(StateScope scope) {
        return scopes.computeIfAbsent(scope, unused -> new HashMap<>());
    }
}
