package dev.datamapper.spill;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A private file that loses its name as soon as it is open, so that not even a kill leaves it behind. It is no
 * {@code FileChannel}, because one interrupted reader would close that for all the others.
 */
final class TempFile {
    private final Path directory;
    private final RandomAccessFile file;

    /** Only on Windows, where an open file cannot be deleted. */
    private final @Nullable Path leftToDelete;

    TempFile(Path directory) throws IOException {
        this.directory = directory;
        Path path = null;
        try {
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            path = Files.createTempFile(directory, "datamapper-", ".tmp");
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw failure("create", e);
        } finally {
            leftToDelete = path == null || path.toFile().delete() ? null : path;
        }
    }

    synchronized void write(long position, byte[] bytes, int count) throws IOException {
        checkInterrupt();
        try {
            file.seek(position);
            file.write(bytes, 0, count);
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    synchronized void read(long position, byte[] bytes, int offset, int count) throws IOException {
        checkInterrupt();
        try {
            file.seek(position);
            file.readFully(bytes, offset, count);
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    synchronized void close() {
        try {
            file.close();
            if (leftToDelete != null) {
                Files.deleteIfExists(leftToDelete);
            }
        } catch (IOException e) {
            // What the file held is no longer wanted, and this must not hide the error that ended the run.
        }
    }

    private void checkInterrupt() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted while using " + place());
        }
    }

    private IOException failure(String action, IOException cause) {
        return new IOException("cannot " + action + " " + place() + ": " + cause, cause);
    }

    private String place() {
        return "a temporary file in " + directory + " (spillDirectory)";
    }
}
