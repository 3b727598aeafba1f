package dev.datamapper.spill;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.JobAllowance;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that are written once and then read as often as asked: in memory while they are few, else in a temporary file.
 * Closing it discards them. Once it is handed over, any number of threads may read it.
 */
public final class Spool extends OutputStream implements Workspace.Owned {
    private static final int CHUNK = 64 * 1024;
    private static final int FIRST_CHUNK = 512;
    private static final byte[] NONE = new byte[0];

    private final Workspace workspace;
    private final Reservation memory;
    private final boolean straightToDisk;

    // In order: the head, then the stored bytes (in the file if there is one, else in full chunks), then the tail.
    private byte[] head = NONE;
    private final List<byte[]> chunks = new ArrayList<>();
    private @Nullable TempFile file;
    private long startInFile;
    private long stored;
    private byte[] tail = NONE;
    private int tailLength;

    private long marked;
    private boolean lostMark;
    private boolean isResult;
    private boolean isLarge;
    private boolean kept;
    private boolean wasRead;
    private boolean expiresOnceRead;
    private boolean holdReleased;
    private volatile boolean closed;

    Spool(Workspace workspace, boolean straightToDisk) {
        this.workspace = workspace;
        this.memory = new Reservation(workspace.budget(), MemoryBudget.Use.SPOOL);
        this.straightToDisk = straightToDisk;
    }

    @Override
    public void write(int b) throws IOException {
        if (tailLength == tail.length) {
            makeRoom(1);
        }
        tail[tailLength++] = (byte) b;
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        for (int done = 0; done < count; ) {
            if (tailLength == tail.length) {
                makeRoom(count - done);
            }
            int part = Math.min(count - done, tail.length - tailLength);
            System.arraycopy(bytes, offset + done, tail, tailLength, part);
            tailLength += part;
            done += part;
        }
    }

    /** Lets it stay on a roomy heap at a size at which others move to disk, since it will be read only once more. */
    public Spool asResult() {
        isResult = true;
        return this;
    }

    /** Adds the bytes of a spool that nothing was put in front of. */
    public void append(Spool other) throws IOException {
        if (other.file != null) {
            other.writeTo(this);
            return;
        }
        for (byte[] chunk : other.chunks) {
            write(chunk, 0, CHUNK);
        }
        write(other.tail, 0, other.tailLength);
    }

    /** For a few bytes that something else counts. It needs no closing. */
    public static Spool onHeap() {
        return new Spool(Workspace.unbounded(), false);
    }

    /** Puts bytes in front of everything else: a header that is known only at the end. */
    public void prepend(byte[] bytes) {
        head = ByteBuffer.allocate(bytes.length + head.length)
                .put(bytes)
                .put(head)
                .array();
    }

    /** Takes back what was written after the spool had this size. Only before anything is prepended. */
    public void truncate(long size) throws IOException {
        checkOpen();
        Objects.checkIndex(size, stored + tailLength + 1);
        lostMark |= size < marked;
        while (stored > size && file == null) {
            tail = chunks.remove(chunks.size() - 1);
            stored -= CHUNK;
        }
        stored = Math.min(stored, size);
        tailLength = (int) (size - stored);
    }

    /** Notes its present end, for {@link #placeOf}. Only before anything is prepended. */
    public long mark() {
        marked = size();
        return marked;
    }

    /** Where a mark stands now; -1 once bytes before any mark were taken back. */
    public long placeOf(long mark) {
        return lostMark ? -1 : head.length + mark;
    }

    public long size() {
        return head.length + stored + tailLength;
    }

    public boolean inMemory() {
        return file == null;
    }

    public InputStream open() throws IOException {
        return open(0, size());
    }

    public byte[] toByteArray() throws IOException {
        return SpoolSlice.of(this).toByteArray();
    }

    public void writeTo(OutputStream out) throws IOException {
        SpoolSlice.of(this).writeTo(out);
    }

    /**
     * Lets a spool that was handed over be dropped when the disk is short of room. Without this call it never is.
     *
     * @param evenUnread else only once it has been read to its end, since someone may yet have to deliver it
     */
    public synchronized void letExpire(boolean evenUnread) {
        expiresOnceRead = true;
        if (evenUnread || wasRead) {
            releaseHold();
        }
    }

    @Override
    public synchronized void close() {
        if (file != null && !closed) {
            releaseHold();
            file.close();
        }
        closed = true;
        chunks.clear();
        tail = NONE;
        stored += tailLength;
        tailLength = 0;
        releaseMemory();
        workspace.disown(this);
    }

    InputStream open(long from, long to) throws IOException {
        return open(from, to, null);
    }

    InputStream open(long from, long to, @Nullable Runnable whenRead) throws IOException {
        checkOpen();
        flushToFile();
        return new Range(from, to, whenRead);
    }

    /** From here on the bytes are a message's like any other, and no longer count toward the budget. */
    void detach() {
        if (file != null && !kept) {
            try {
                flushToFile();
                KeptFiles.Place place = KeptFiles.in(workspace.spillDirectory()).keep(file, stored);
                file = place.file();
                startInFile = place.start();
            } catch (IOException e) {
                throw failure(e);
            }
            tail = NONE;
            kept = true;
        }
        memory.release();
    }

    static DataMapperException failure(IOException cause) {
        return new DataMapperException(String.valueOf(cause.getMessage()), cause);
    }

    private synchronized void noteReadToEnd() {
        wasRead = true;
        if (expiresOnceRead) {
            releaseHold();
        }
    }

    private void releaseHold() {
        if (file != null && !holdReleased) {
            holdReleased = true;
            file.releaseHold();
        }
    }

    private void makeRoom(int wanted) throws IOException {
        checkOpen();
        JobAllowance.need(stored);
        boolean full = tail.length == CHUNK;
        // What comes in blocks is seldom only one.
        long room = wanted >= CHUNK / 8 ? CHUNK : wanted;
        int length = (int) Math.min(CHUNK, Math.max(tailLength + room, Math.max(FIRST_CHUNK, 2 * tailLength)));
        if (file == null && (straightToDisk || !mayGrow(full ? CHUNK : length - tail.length))) {
            moveToFile();
        }
        if (!full) {
            tail = Arrays.copyOf(tail, length);
        } else if (file != null) {
            flushToFile();
        } else {
            chunks.add(tail);
            stored += CHUNK;
            tail = new byte[CHUNK];
            tailLength = 0;
        }
    }

    private boolean mayGrow(int bytes) {
        if (!isLarge && memory.tryGrow(bytes)) {
            return true;
        }
        boolean fits = isResult && workspace.budget().largeResults().tryResize(this, stored + tail.length + bytes);
        isLarge |= fits;
        return fits;
    }

    private void releaseMemory() {
        memory.release();
        if (isLarge) {
            workspace.budget().largeResults().forget(this);
        }
    }

    private void moveToFile() throws IOException {
        file = new TempFile(workspace.spillDirectory());
        for (int i = 0; i < chunks.size(); i++) {
            store(file, (long) i * CHUNK, chunks.get(i), CHUNK);
        }
        workspace.countSpilled(stored);
        chunks.clear();
        releaseMemory();
    }

    private void flushToFile() throws IOException {
        if (file != null && tailLength > 0) {
            store(file, stored, tail, tailLength);
            workspace.countSpilled(tailLength);
            stored += tailLength;
            tailLength = 0;
        }
    }

    private void store(TempFile target, long position, byte[] bytes, int count) throws IOException {
        try {
            target.write(position, bytes, count);
        } catch (IOException e) {
            // Java does not tell a full disk from other failures.
            if (e instanceof InterruptedIOException
                    || !KeptFiles.in(workspace.spillDirectory()).expireAllIdle()) {
                throw e;
            }
            target.write(position, bytes, count);
        }
    }

    /** Reads at least one byte, and stops where the part that holds it ends. */
    private int readAt(long position, byte[] into, int offset, int count) throws IOException {
        checkOpen();
        long inBody = position - head.length;
        if (inBody < 0) {
            return copy(head, (int) position, into, offset, count);
        } else if (inBody >= stored) {
            return copy(tail, (int) (inBody - stored), into, offset, count);
        } else if (file == null) {
            return copy(chunks.get((int) (inBody / CHUNK)), (int) (inBody % CHUNK), into, offset, count);
        }
        int part = (int) Math.min(Math.min(count, CHUNK), stored - inBody);
        file.read(startInFile + inBody, into, offset, part);
        if (kept && inBody + part == stored) {
            noteReadToEnd();
        }
        return part;
    }

    private static int copy(byte[] from, int start, byte[] into, int offset, int count) {
        int part = Math.min(count, from.length - start);
        System.arraycopy(from, start, into, offset, part);
        return part;
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the spooled bytes were already discarded");
        }
    }

    /** Holds no handle of its own, so a reader that forgets to close it leaks nothing. */
    private final class Range extends BlockStream {
        private final long end;
        private final @Nullable Runnable whenRead;
        private long position;
        private long mark;

        Range(long from, long to, @Nullable Runnable whenRead) {
            this.whenRead = whenRead;
            position = from;
            mark = from;
            end = to;
        }

        @Override
        public int read(byte[] into, int offset, int count) throws IOException {
            Objects.checkFromIndexSize(offset, count, into.length);
            if (count == 0 || position == end) {
                return count == 0 ? 0 : -1;
            }
            int read = readAt(position, into, offset, (int) Math.min(count, end - position));
            position += read;
            if (position == end && whenRead != null) {
                whenRead.run();
            }
            return read;
        }

        @Override
        public long skip(long count) {
            long skipped = Math.max(0, Math.min(count, end - position));
            position += skipped;
            return skipped;
        }

        @Override
        public int available() {
            return (int) Math.min(Integer.MAX_VALUE, end - position);
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int limit) {
            mark = position;
        }

        @Override
        public void reset() {
            position = mark;
        }
    }
}
