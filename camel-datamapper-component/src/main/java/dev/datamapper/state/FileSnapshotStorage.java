package dev.datamapper.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the files of each scope's snapshot in a folder beside its JSON file. */
record FileSnapshotStorage(Path directory) implements SnapshotStorage {
    /** It is never deleted, since a process that has it open would then lock another file than the next. */
    private static final String LOCK = ".lock";

    @Override
    public OutputStream create(StateScope scope, String name) throws IOException {
        Path folder = createFolder(scope);
        FileChannel channel = StateFiles.openPrivate(folder.resolve(name), CREATE_NEW, WRITE);
        return new BufferedOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void close() throws IOException {
                try (channel) {
                    flush();
                    channel.force(true);
                }
                StateFiles.sync(folder);
            }
        };
    }

    @Override
    public InputStream open(StateScope scope, String name) throws IOException {
        return new BufferedInputStream(Files.newInputStream(folder(scope).resolve(name)));
    }

    @Override
    public void deleteAllBut(StateScope scope, Set<String> names) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(createFolder(scope))) {
            for (Path file : files) {
                if (!file.endsWith(LOCK) && !names.contains(String.valueOf(file.getFileName()))) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    @Override
    public @Nullable Closeable tryLock(StateScope scope) throws IOException {
        FileChannel channel = StateFiles.openPrivate(createFolder(scope).resolve(LOCK), CREATE, WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
            return locked ? channel : null;
        } catch (OverlappingFileLockException heldByAnotherClassLoader) {
            return null;
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    private Path folder(StateScope scope) {
        return directory.resolve(ScopeId.of(scope) + ".snapshot");
    }

    private Path createFolder(StateScope scope) throws IOException {
        StateFiles.createPrivateFolder(folder(scope));
        return folder(scope);
    }
}
