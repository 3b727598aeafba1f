package dev.datamapper.format;

import dev.datamapper.parallel.Job;
import dev.datamapper.parallel.JobQueue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads ahead of a parser, cuts what it has read into chunks, and has other threads read those. See {@link Chunks}. */
final class ChunkStream extends InputStream {
    private static final byte[] NO_BYTES = {};
    private static final int MAX_PAUSE_DOUBLINGS = 6;

    /** Bytes of the input, up to a cut if there is one. */
    private static final class Chunk {
        final byte[] bytes;
        final int length;

        /** Where its last character or line break starts, if it ends at a cut. */
        final int closing;

        /** Only for one that also starts at a cut. */
        @Nullable
        Reading reading;

        Chunk(byte[] bytes, int length, boolean endsAtCut) {
            this.bytes = bytes;
            this.length = length;
            boolean twoCharacters = length > 1 && bytes[length - 2] == '\r' && bytes[length - 1] == '\n';
            this.closing = !endsAtCut ? length : length - (twoCharacters ? 2 : 1);
        }
    }

    private record Reading(Object place, InputPart part, Job<ChunkFormat.Summary> job) {}

    private final InputStream source;
    private final Chunks.Receiver receiver;
    private final JobQueue jobs;
    private final List<Chunk> ahead = new ArrayList<>(0);
    private final Deque<byte[]> spareBuffers = new ArrayDeque<>(0);
    private Object place = this;
    private @Nullable ChunkFormat format;
    private Chunk current = new Chunk(NO_BYTES, 0, false);
    private int given;
    private long position;

    /** What was read beyond the last chunk, and whether a cut lies between. */
    private byte[] rest = NO_BYTES;

    private boolean restStartsAtCut;
    private boolean ended;

    /** Held back until the parser gets there. */
    private @Nullable Exception failure;

    private int misses;
    private int pauses;
    private long pausedUntil;

    ChunkStream(InputStream source, Chunks.Receiver receiver) {
        this.source = source;
        this.receiver = receiver;
        this.jobs = receiver.jobs();
    }

    long position() {
        return position;
    }

    boolean wantsFormat(long start) {
        return format == null && position - start >= jobs.chunkSize() && position >= pausedUntil;
    }

    void cutBy(Object newPlace, ChunkFormat newFormat) {
        place = newPlace;
        format = newFormat;
    }

    /** A parser asks for a chunk's closing, which it gets on its own, only when it has used up all before. */
    boolean isAtCut() {
        return given == current.length && current.closing < given;
    }

    /** Gives the lines of the chunks that it skipped. */
    long skip(Object at, long linesBefore, boolean sparesLast) {
        long lines = 0;
        while (true) {
            peek();
            ChunkFormat.Summary summary = summaryOf(0, at);
            if (summary == null || (sparesLast && summaryOf(1, at) == null)) {
                return lines;
            }
            Chunk next = ahead.get(0);
            Reading reading = Objects.requireNonNull(next.reading);
            if (!reading.part().merge(linesBefore + lines)) {
                return lines;
            }
            summary.accepted().accept(linesBefore + lines);
            lines += summary.lines();
            position += next.length;
            misses = 0;
            pauses = 0;
            jobs.release(reading.job());
            spareBuffers.push(ahead.remove(0).bytes);
        }
    }

    /** Waits for one of the chunks ahead. Null unless it proves to be whole records of that place. */
    ChunkFormat.@Nullable Summary summaryOf(int index, Object at) {
        Reading reading = index < ahead.size() ? ahead.get(index).reading : null;
        if (reading == null || !reading.place().equals(at)) {
            return null;
        }
        receiver.catchUp();
        return jobs.await(reading.job());
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        int count;
        if (given < current.length || moveOn()) {
            count = Math.min(length, (given < current.closing ? current.closing : current.length) - given);
            System.arraycopy(current.bytes, given, into, offset, count);
            given += count;
        } else {
            count = readOn(into, offset, Math.min(length, jobs.chunkSize()));
        }
        position += Math.max(0, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        ahead.forEach(this::abandon);
        ahead.clear();
        source.close();
    }

    /** Makes the next bytes that were read ahead the current ones, if there are any. */
    private boolean moveOn() {
        if (format == null && ahead.isEmpty() && rest.length == 0 && current.length == 0) {
            return false;
        }
        Chunk next = peek();
        if (next == null) {
            next = new Chunk(rest, rest.length, false);
            rest = NO_BYTES;
            restStartsAtCut = false;
        } else {
            ahead.remove(0);
            abandon(next);
            noteMiss();
        }
        current = next;
        given = 0;
        return next.length > 0;
    }

    private void abandon(Chunk chunk) {
        if (chunk.reading != null) {
            jobs.release(chunk.reading.job());
            chunk.reading = null;
        }
    }

    /** Where chunks keep failing, trying them would only add to the work. Afterwards, another list may be chosen. */
    private void noteMiss() {
        if (++misses > jobs.depth() + 2 && format != null) {
            format = null;
            misses = 0;
            pausedUntil =
                    position + ((2L * jobs.depth() * jobs.chunkSize()) << Math.min(pauses++, MAX_PAUSE_DOUBLINGS));
        }
    }

    private int readOn(byte[] into, int offset, int length) throws IOException {
        if (failure instanceof IOException unreadable) {
            throw unreadable;
        } else if (failure instanceof RuntimeException unreadable) {
            throw unreadable;
        }
        return ended ? -1 : source.read(into, offset, length);
    }

    private @Nullable Chunk peek() {
        while (format != null && !ended && ahead.size() < jobs.depth() && jobs.hasRoom()) {
            ahead.add(cutNext(format));
        }
        return ahead.isEmpty() ? null : ahead.get(0);
    }

    private Chunk cutNext(ChunkFormat cutter) {
        // The parser reads the first one itself, so that is short.
        int size = rest.length + (restStartsAtCut || misses > 0 ? jobs.chunkSize() : jobs.chunkSize() / 4 + 1);
        byte[] spare = spareBuffers.poll();
        byte[] bytes = spare != null && spare.length >= size ? spare : new byte[size + size / 8];
        System.arraycopy(rest, 0, bytes, 0, rest.length);
        int length = fill(bytes, rest.length, size);
        int cut = cutter.lastCut(bytes, length);
        Chunk chunk = new Chunk(bytes, cut > 0 ? cut : length, cut > 0);
        rest = Arrays.copyOfRange(bytes, chunk.length, length);
        if (restStartsAtCut && cut > 0) {
            InputPart part = receiver.newPart();
            chunk.reading =
                    new Reading(place, part, jobs.submit(() -> part.fill(sink -> cutter.read(bytes, cut, sink))));
        }
        restStartsAtCut = cut > 0;
        return chunk;
    }

    private int fill(byte[] bytes, int from, int to) {
        int length = from;
        try {
            while (length < to && !ended) {
                int count = source.read(bytes, length, to - length);
                ended = count < 0;
                length += Math.max(0, count);
            }
        } catch (IOException | RuntimeException e) {
            failure = e;
            ended = true;
        }
        return length;
    }
}
