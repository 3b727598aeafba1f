package dev.datamapper.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps each scope in a JSON file, which is replaced whole: after a crash it has the old values or the new. */
public final class FileStateStore implements StateStore {
    private static final String EXTENSION = ".json";

    /** Only the holder of the lock writes it, so one name does, and kills cannot pile up such files. */
    private static final String PENDING = ".pending";

    private static final String LOCK = ".lock";

    private final Path directory;

    private interface Change {
        void run() throws IOException;
    }

    public FileStateStore(Path directory) {
        this.directory = directory.toAbsolutePath().normalize();
    }

    @Override
    public String place() {
        return directory.toString();
    }

    @Override
    public void check() {
        whileLocked(() -> Files.delete(writePending(new byte[1], false)));
    }

    @Override
    public Map<String, Object> read(StateScope scope) {
        StateDocument document = read(ScopeId.of(scope));
        return document == null ? new LinkedHashMap<>() : document.parameters();
    }

    @Override
    public void update(StateScope scope, UnaryOperator<Map<String, Object>> change) {
        whileLocked(() -> {
            Map<String, Object> before = read(scope);
            Map<String, Object> after = change.apply(new LinkedHashMap<>(before));
            Path file = directory.resolve(ScopeId.of(scope) + EXTENSION);
            if (after.equals(before)) {
                return;
            } else if (after.isEmpty()) {
                Files.deleteIfExists(file);
            } else {
                boolean ownerOnly = scope.name().endsWith(ArrivalOrder.SUFFIX)
                        || after.keySet().stream().anyMatch(name -> name.startsWith(SnapshotSave.PREFIX));
                Files.move(
                        writePending(new StateDocument(scope, after).toJson(), ownerOnly),
                        file,
                        StandardCopyOption.ATOMIC_MOVE);
            }
            StateFiles.sync(directory);
        });
    }

    @Override
    public List<StateScope> scopes() {
        List<StateScope> scopes = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*" + EXTENSION)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                StateDocument document = read(name.substring(0, name.length() - EXTENSION.length()));
                if (document != null) {
                    scopes.add(document.scope());
                }
            }
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw failure("read", e);
        }
        scopes.sort(StateDocument.SCOPE_ORDER);
        return scopes;
    }

    @Override
    public SnapshotStorage snapshots() {
        return new FileSnapshotStorage(directory);
    }

    private @Nullable StateDocument read(String id) {
        Path file = directory.resolve(id + EXTENSION);
        try {
            return StateDocument.parse(Files.readAllBytes(file), id, file.toString());
        } catch (NoSuchFileException e) {
            return null;
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    private void whileLocked(Change change) {
        try {
            StateFiles.createFolder(directory);
            Path lock = directory.toRealPath().resolve(LOCK);
            // A file lock belongs to the whole process. An interned string is one monitor for all its class loaders.
            synchronized (lock.toString().intern()) {
                try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                    channel.lock();
                    change.run();
                }
            }
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    private Path writePending(byte[] content, boolean ownerOnly) throws IOException {
        Path pending = directory.resolve(PENDING);
        Files.deleteIfExists(pending);
        try (FileChannel channel =
                ownerOnly ? StateFiles.openPrivate(pending, CREATE, WRITE) : FileChannel.open(pending, CREATE, WRITE)) {
            for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
                channel.write(bytes);
            }
            channel.force(true);
        }
        return pending;
    }

    private DataMapperException failure(String action, IOException cause) {
        return new DataMapperException(
                "cannot " + action + " the saved state in " + directory + " (stateDirectory): " + cause, cause);
    }
}
