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
    private static final int COPY_BYTES = 64 * 1024;

    private final Path directory;
    private final RandomAccessFile file;

    /** Only on Windows, where an open file cannot be deleted. */
    private final @Nullable Path leftToDelete;

    private int users = 1;

    /** The users that have not yet let it expire. */
    private int holds = 1;

    private boolean expired;
    private long lastUse = System.nanoTime();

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
        beginUse();
        try {
            file.seek(position);
            file.write(bytes, 0, count);
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    synchronized void read(long position, byte[] bytes, int offset, int count) throws IOException {
        beginUse();
        try {
            file.seek(position);
            file.readFully(bytes, offset, count);
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    void copyTo(TempFile other, long position, long count) throws IOException {
        byte[] buffer = new byte[(int) Math.min(COPY_BYTES, count)];
        for (long done = 0; done < count; done += buffer.length) {
            int part = (int) Math.min(buffer.length, count - done);
            read(done, buffer, 0, part);
            other.write(position + done, buffer, part);
        }
    }

    /** Adds a user, unless it is too late. The file stays open until each has closed it. */
    synchronized boolean share() {
        if (isOpen()) {
            users++;
            holds++;
        }
        return isOpen();
    }

    synchronized boolean isOpen() {
        return users > 0 && !expired;
    }

    synchronized long idleNanos() {
        return System.nanoTime() - lastUse;
    }

    @Nullable
    Path leftToDelete() {
        return leftToDelete;
    }

    synchronized void close() {
        if (--users == 0) {
            discard();
        }
    }

    /** For each user to call once, when it can do without the file. */
    synchronized void releaseHold() {
        holds--;
    }

    /** Closes it for all its users, unless one holds it or it was used lately. */
    synchronized boolean expireIfIdle(long leastIdleNanos) {
        if (holds > 0 || !isOpen() || idleNanos() < leastIdleNanos) {
            return false;
        }
        expired = true;
        discard();
        return true;
    }

    private void discard() {
        try {
            file.close();
            if (leftToDelete != null) {
                Files.deleteIfExists(leftToDelete);
            }
        } catch (IOException e) {
            // What the file held is no longer wanted, and this must not hide the error that ended the run.
        }
    }

    private void beginUse() throws IOException {
        lastUse = System.nanoTime();
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted while using " + place());
        } else if (expired) {
            throw new IOException("the result in " + place() + " was dropped, since its exchange was over and the disk"
                    + " was short of room: set spillDirectory to a larger disk");
        }
    }

    private IOException failure(String action, IOException cause) {
        return new IOException("cannot " + action + " " + place() + ": " + cause, cause);
    }

    private String place() {
        return "a temporary file in " + directory + " (spillDirectory)";
    }
}
