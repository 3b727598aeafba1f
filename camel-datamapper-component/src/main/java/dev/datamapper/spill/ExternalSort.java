package dev.datamapper.spill;

import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort of any number of values. They stay in memory, as bytes, while the budget allows, and then go to one
 * temporary file as sorted runs, which are merged on the way out. One thread uses it at a time.
 */
public final class ExternalSort implements Workspace.Owned, AutoCloseable {
    // What a sort takes even from an empty budget, so that runs never shrink to a few entries.
    private static final long MIN_BATCH = 256 * 1024;
    private static final long MIN_MERGE = 16L * SpooledEntries.BUFFER;

    private static final int MAX_FAN_IN = 512;

    // What is kept for each part cannot move to disk.
    private static final int MAX_PARTS = 50_000;
    private static final long MAX_BYTES_OF_TABLES = 256 * 1024;

    private final Workspace workspace;
    private final Reservation memory;
    private final ValueEncoder encoder;
    private final List<SortedRun> runs = new ArrayList<>();
    private final List<ValueDecoder> decodersOfParts = new ArrayList<>(0);
    private final Map<ByteBuffer, ValueDecoder> decodersByTable = new HashMap<>();
    private long bytesOfTables;
    private @Nullable Spool file;
    private SortBatch batch = new SortBatch();
    private boolean overBudget;
    private int longestEntry;
    private boolean finished;

    private record SortedRun(long from, long to) {}

    ExternalSort(Workspace workspace) {
        this.workspace = workspace;
        this.encoder = new ValueEncoder(workspace);
        this.memory = new Reservation(workspace.budget(), MemoryBudget.Use.SORT);
    }

    /** Copies the key, which can then be used again. */
    public void add(SortKey key, @Nullable Object value) {
        checkNotFinished();
        ByteSink entry = encoder.encode(key, value);
        if (batch.size() == SortBatch.MAX_ENTRIES || !memory.tryGrow(batch.cost(entry.length))) {
            makeRoom();
            memory.grow(batch.cost(entry.length));
        }
        batch.add(entry);
        longestEntry = Math.max(longestEntry, entry.length);
    }

    /** Whether it has room to remember more parts. */
    boolean takesParts() {
        return decodersOfParts.size() < MAX_PARTS && bytesOfTables < MAX_BYTES_OF_TABLES;
    }

    /** Adds the entries of a {@link SortPart#packed}. Parts are numbered from 0. */
    public void addPart(Object packed) {
        checkNotFinished();
        Object[] part = (Object[]) packed;
        decodersOfParts.add(decodersByTable.computeIfAbsent(ByteBuffer.wrap((byte[]) part[0]), table -> {
            bytesOfTables += table.capacity();
            return ValueDecoder.ofTable((byte[]) part[0]);
        }));
        for (Object element : (List<?>) part[1]) {
            byte[] page = (byte[]) element;
            int count = 0;
            for (PageEntries entries = new PageEntries(page); entries.next(); count++) {
                longestEntry = Math.max(longestEntry, entries.length());
            }
            long cost = page.length + (long) count * SortBatch.OVERHEAD;
            if (batch.size() > SortBatch.MAX_ENTRIES - count || !memory.tryGrow(cost)) {
                makeRoom();
                memory.grow(cost);
            }
            batch.addPage(page, decodersOfParts.size() - 1);
        }
    }

    private void makeRoom() {
        if (memory.size() >= MIN_BATCH) {
            spill();
        } else {
            overBudget = true;
        }
    }

    boolean isEmpty() {
        return longestEntry == 0;
    }

    /** Ends the adding. The values can be read once; after the last, the sort closes itself. */
    public Cursor sorted() {
        checkNotFinished();
        finished = true;
        if (runs.isEmpty() && !overBudget) {
            return new Cursor(batch.sorted());
        }
        spill();
        try {
            return new Cursor(mergeAll());
        } catch (IOException e) {
            throw Spool.failure(e);
        }
    }

    @Override
    public void close() {
        finished = true;
        batch = new SortBatch();
        memory.release();
        if (file != null) {
            file.close();
        }
        workspace.disown(this);
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new DataMapperException("interrupted while sorting");
        }
    }

    private void checkNotFinished() {
        if (finished) {
            throw new IllegalStateException("the sort is finished");
        }
    }

    private void spill() {
        try {
            runs.add(write(batch.sorted()));
        } catch (IOException e) {
            throw Spool.failure(e);
        }
        batch = new SortBatch();
        memory.release();
    }

    private SortedRun write(EntryCursor entries) throws IOException {
        if (file == null) {
            file = new Spool(workspace, true);
        }
        long from = file.size();
        while (entries.next()) {
            file.write(entries.bytes, entries.start, entries.length());
        }
        return new SortedRun(from, file.size());
    }

    /** Merges neighbours, which keeps the sort stable, and no more of them than the last merge needs. */
    private EntryCursor mergeAll() throws IOException {
        long perRun = Math.max(SpooledEntries.BUFFER, longestEntry);
        long room = Math.max(MIN_MERGE, workspace.budget().sortShare() / 2);
        int fanIn = (int) Math.max(2, Math.min(MAX_FAN_IN, room / perRun));
        memory.grow(Math.min(fanIn, runs.size()) * perRun);
        for (int first = 0; runs.size() > fanIn; first++) {
            int count = Math.min(fanIn, runs.size() - fanIn + 1);
            if (first + count > runs.size()) {
                first = 0;
            }
            List<SortedRun> neighbours = runs.subList(first, first + count);
            SortedRun merged = write(merge(neighbours));
            neighbours.clear();
            runs.add(first, merged);
        }
        return merge(runs);
    }

    private EntryCursor merge(List<SortedRun> some) throws IOException {
        List<EntryCursor> readers = new ArrayList<>();
        for (SortedRun run : some) {
            readers.add(new SpooledEntries(Objects.requireNonNull(file), run.from, run.to));
        }
        return new MergedEntries(readers);
    }

    /** The values in order. */
    public final class Cursor {
        private final ValueDecoder decoder = encoder.newDecoder();
        private final ByteSink previousKey = new ByteSink();
        private @Nullable EntryCursor entries;
        private long position;
        private boolean sameKey;

        private Cursor(EntryCursor entries) {
            this.entries = entries;
        }

        /** Moves to the next value; false when there is none. */
        public boolean next() {
            EntryCursor current = entries;
            try {
                if (current == null || !current.next()) {
                    entries = null;
                    close();
                    return false;
                }
            } catch (IOException e) {
                throw Spool.failure(e);
            }
            if (position % 1024 == 0) {
                checkInterrupt();
            }
            sameKey = position > 0
                    && Arrays.equals(
                            previousKey.bytes,
                            0,
                            previousKey.length,
                            current.bytes,
                            current.keyStart(),
                            current.keyEnd());
            if (!sameKey) {
                previousKey.length = 0;
                previousKey.put(current.bytes, current.keyStart(), current.keyLength());
            }
            position++;
            return true;
        }

        /** The current value. Each call decodes it anew, and one that is not asked for costs nothing. */
        public @Nullable Object value() {
            int part = part();
            return (part == EntryCursor.NO_PART ? decoder : decodersOfParts.get(part))
                    .decode(Objects.requireNonNull(entries));
        }

        /** The number of the part that the current value came with, or {@link EntryCursor#NO_PART}. */
        int part() {
            return Objects.requireNonNull(entries).part();
        }

        public boolean sameKeyAsPrevious() {
            return sameKey;
        }
    }
}
