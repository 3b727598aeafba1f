package dev.datamapper.target;

import dev.datamapper.spill.Spool;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The files of one target, one after the other in three spools: any number of them takes the same memory and file
 * handles. Once they are handed over, any number of threads may read them.
 */
final class TargetFiles {
    /** The slots of an entry in the index. */
    private enum Slot {
        NUMBER,
        NAME,
        KEY,
        PART,
        COUNT,
        SINGLE,
        BYTES,
        VALUES,
        HEADER_AND_TRAILER,
        HEADERS;

        @SuppressWarnings("EnumOrdinal")
        Object of(Object[] entry) {
            return entry[ordinal()];
        }
    }

    private final TargetPlan target;
    private final Spool bytes;

    /** Of each file its records, where it is not bytes, or else what they lost by being written. */
    private final ValueSpool values;

    private final ValueSpool index;
    private final BitSet unread = new BitSet();

    TargetFiles(TargetPlan target, Workspace workspace) {
        this(target, workspace.newSpool(), workspace.newValueSpool(), workspace);
    }

    private TargetFiles(TargetPlan target, Spool bytes, ValueSpool values, Workspace workspace) {
        this.target = target;
        this.bytes = bytes;
        this.values = values;
        this.index = workspace.newValueSpool();
    }

    /** Takes over the spools of a target's only file. */
    static TargetFiles of(TargetPlan target, Written file, long count, Workspace workspace) {
        TargetFiles files = new TargetFiles(
                target,
                Objects.requireNonNullElseGet(file.bytes(), workspace::newSpool),
                Objects.requireNonNullElseGet(valuesOf(file), workspace::newValueSpool),
                workspace);
        files.note(file, null, 1, count, 0, 0, 0);
        return files;
    }

    /** Copies a finished file. */
    void add(Written file, @Nullable Object key, long part, long count) throws IOException {
        long bytesFrom = bytes.size();
        long valuesFrom = values.end();
        long valuesBefore = values.size();
        if (file.bytes() != null) {
            file.bytes().writeTo(bytes);
        }
        ValueSpool own = valuesOf(file);
        if (own != null) {
            own.forEach(values::add);
        }
        note(file, key, part, count, bytesFrom, valuesFrom, valuesBefore);
    }

    private static @Nullable ValueSpool valuesOf(Written file) {
        return file.spooledRecords() != null ? file.spooledRecords() : file.lost();
    }

    private synchronized void note(
            Written file,
            @Nullable Object key,
            long part,
            long count,
            long bytesFrom,
            long valuesFrom,
            long valuesBefore) {
        WrittenOutput layout = file.layout();
        // Nobody reads an empty file to its end, and nobody tells when records have been read.
        unread.set(Math.toIntExact(index.size()), bytes.size() > bytesFrom || file.bytes() == null);
        index.add(new @Nullable Object[] {
            index.size(),
            file.fileName(),
            key,
            part,
            count,
            file.single(),
            file.bytes() == null ? null : new Object[] {bytesFrom, bytes.size()},
            new Object[] {valuesFrom, values.end(), values.size() - valuesBefore},
            layout == null ? null : new @Nullable Object[] {layout.header(), layout.trailer()},
            Struct.of(file.headers())
        });
    }

    long size() {
        return index.size();
    }

    /** @param whenAllRead runs when the last file of this target has been read to its end */
    Iterator<WrittenFile> iterator(Runnable whenAllRead) {
        return StreamSupport.stream(index.spliterator(), false)
                .map(entry -> file((Object[]) Objects.requireNonNull(entry), whenAllRead))
                .iterator();
    }

    private WrittenFile file(Object[] entry, Runnable whenAllRead) {
        int number = ((Long) Slot.NUMBER.of(entry)).intValue();
        long count = (Long) Slot.COUNT.of(entry);
        boolean single = (Boolean) Slot.SINGLE.of(entry);
        SpoolSlice content = Slot.BYTES.of(entry) instanceof Object[] range
                ? new SpoolSlice(bytes, (Long) range[0], (Long) range[1], () -> noteRead(number, whenAllRead))
                : null;
        Object[] range = (Object[]) Slot.VALUES.of(entry);
        Iterable<@Nullable Object> own = () -> values.iterator((Long) range[0], (Long) range[1], (Long) range[2]);
        boolean lostAny = content != null && (Long) range[2] > 0;
        WrittenOutput layout = Slot.HEADER_AND_TRAILER.of(entry) instanceof Object[] around
                ? new WrittenOutput(
                        target,
                        content != null,
                        single,
                        count,
                        (Struct) around[0],
                        (Struct) around[1],
                        lostAny ? own : null)
                : null;
        return new WrittenFile(
                target,
                (String) Slot.NAME.of(entry),
                Slot.KEY.of(entry),
                (Long) Slot.PART.of(entry),
                count,
                content,
                content == null ? own : null,
                single,
                ((Struct) Slot.HEADERS.of(entry)).toMap(),
                layout);
    }

    private void noteRead(int file, Runnable whenAllRead) {
        synchronized (this) {
            unread.clear(file);
        }
        if (areAllRead()) {
            whenAllRead.run();
        }
    }

    synchronized boolean areAllRead() {
        return unread.isEmpty();
    }

    void takeOver(Workspace workspace) {
        workspace.handOver(bytes);
        workspace.handOver(values);
        workspace.handOver(index);
    }

    void letExpire() {
        bytes.letExpire(true);
        values.letExpire(true);
        index.letExpire(true);
    }

    void close() {
        bytes.close();
        values.close();
        index.close();
    }
}
