package dev.datamapper.format;

import dev.datamapper.parallel.Job;
import dev.datamapper.parallel.JobQueue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a parser the pieces of its input, and has other threads read those that lie ahead. See {@link Chunks}. */
final class ChunkStream extends CutStream {

    private static final int MAX_PAUSE_DOUBLINGS = 6;

    /** @param reading only for one that starts and ends at a cut */
    private record Chunk(ChunkCutter.Piece piece, @Nullable Reading reading) {}

    private record Reading(Object place, ChunkFormat format, InputPart part, Job<ChunkFormat.Summary> job) {}

    private final ChunkCutter cutter;
    private final Chunks.Receiver receiver;
    private final JobQueue jobs;
    private final List<Chunk> ahead = new ArrayList<>(0);

    private Object place = this;
    private @Nullable ChunkFormat format;
    private ChunkCutter.Piece current = ChunkCutter.Piece.EMPTY;
    private int given;
    private long position;

    private int misses;
    private int pauses;
    private long pausedUntil;

    ChunkStream(InputStream source, Chunks.Receiver receiver) {
        this.cutter = new ChunkCutter(source);
        this.receiver = receiver;
        this.jobs = receiver.jobs();
    }

    @Override
    protected long position() {
        return position;
    }

    @Override
    protected boolean wantsFormat(long start) {
        return format == null && position - start >= jobs.chunkSize() && position >= pausedUntil;
    }

    @Override
    protected void cutBy(Object newPlace, ChunkFormat newFormat) {
        place = newPlace;
        format = newFormat;
    }

    @Override
    protected boolean isAtCut() {
        return given == current.length() && current.endsAtCut();
    }

    @Override
    protected long skip(Object at, long linesBefore, boolean sparesLast) {
        long lines = 0;
        while (true) {
            cutAhead();
            ChunkFormat.Summary summary = summaryOf(0, at);
            if (summary == null || (sparesLast && summaryOf(1, at) == null)) {
                return lines;
            }
            Chunk next = ahead.get(0);
            Reading reading = Objects.requireNonNull(next.reading());
            ChunkFormat cutBy = reading.format();
            if (!cutBy.follows(summary, linesBefore + lines)
                    || !reading.part().merge(cutBy.lineOffset(linesBefore + lines))) {
                return lines;
            }
            cutBy.accept(summary, linesBefore + lines);
            lines += summary.lines();
            position += next.piece().length();
            misses = 0;
            pauses = 0;
            jobs.release(reading.job());
            cutter.reuse(ahead.remove(0).piece());
        }
    }

    @Override
    protected boolean isNextSound(Object at) {
        return summaryOf(0, at) != null;
    }

    /** Waits for one of the chunks ahead. Null unless it proves to be whole records of that place. */
    private ChunkFormat.@Nullable Summary summaryOf(int index, Object at) {
        Reading reading = index < ahead.size() ? ahead.get(index).reading() : null;
        if (reading == null || !reading.place().equals(at)) {
            return null;
        }
        receiver.catchUp();
        return jobs.await(reading.job());
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        int count;
        if (given < current.length() || moveOn()) {
            count = Math.min(length, (given < current.closing() ? current.closing() : current.length()) - given);
            System.arraycopy(current.bytes(), given, into, offset, count);
            given += count;
        } else {
            count = cutter.readOn(into, offset, Math.min(length, jobs.chunkSize()));
        }
        position += Math.max(0, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        ahead.forEach(this::abandon);
        ahead.clear();
        cutter.close();
    }

    /** Makes the next bytes that were read ahead the current ones, if there are any. */
    private boolean moveOn() {
        cutAhead();
        if (ahead.isEmpty()) {
            current = cutter.takeRest();
        } else {
            Chunk next = ahead.remove(0);
            abandon(next);
            noteMiss();
            current = next.piece();
        }
        given = 0;
        return current.length() > 0;
    }

    private void abandon(Chunk chunk) {
        if (chunk.reading() != null) {
            jobs.release(chunk.reading().job());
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

    private void cutAhead() {
        while (format != null && !cutter.hasEnded() && ahead.size() < jobs.depth() && jobs.hasRoom()) {
            // The parser reads the first one itself, so that is short.
            ChunkCutter.Piece piece =
                    cutter.next(format, cutter.isAtCut() || misses > 0 ? jobs.chunkSize() : jobs.chunkSize() / 4 + 1);
            ahead.add(new Chunk(piece, piece.startsAtCut() && piece.endsAtCut() ? startReading(piece, format) : null));
        }
    }

    private Reading startReading(ChunkCutter.Piece piece, ChunkFormat reader) {
        InputPart part = receiver.newPart();
        return new Reading(
                place,
                reader,
                part,
                jobs.submit(() -> part.fill(sink -> reader.read(piece.bytes(), piece.length(), sink))));
    }
}
