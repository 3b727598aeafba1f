package dev.datamapper.target;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The files of one run, one after the other in three spools: any number of them takes the same memory and file handles.
 * Once they are handed over, any number of threads may read them.
 */
public final class WrittenFiles implements Iterable<WrittenFile> {
    private final List<TargetPlan> targets = new ArrayList<>();
    private final Spool bytes;

    /** Of each file its records, where it is not bytes, or else what they lost by being written. */
    private final ValueSpool values;

    private final ValueSpool index;
    private final ExternalSort names;
    private final SortKey name = new SortKey();

    private final BitSet read = new BitSet();
    private long unread;
    private boolean expiresOnceRead;

    WrittenFiles(Workspace workspace) {
        bytes = workspace.newSpool();
        values = workspace.newValueSpool();
        index = workspace.newValueSpool();
        names = workspace.newSort();
    }

    public long size() {
        return index.size();
    }

    /** Copies a finished file. */
    void add(TargetPlan target, RecordOutput.Written file, @Nullable Object key, long part, long count)
            throws IOException {
        if (!targets.contains(target)) {
            targets.add(target);
        }
        long bytesFrom = bytes.size();
        if (file.bytes() != null) {
            file.bytes().writeTo(bytes);
        }
        long valuesFrom = values.end();
        long valuesBefore = values.size();
        ValueSpool own = file.spooledRecords() != null ? file.spooledRecords() : file.lost();
        if (own != null) {
            own.forEach(values::add);
        }
        WrittenOutput layout = file.layout();
        String fileName = Objects.requireNonNull(file.fileName());
        names.add(name.clear().addText(folded(fileName)), fileName);
        unread += bytes.size() > bytesFrom || file.bytes() == null ? 1 : 0;
        index.add(new @Nullable Object[] {
            new @Nullable Object[] {
                index.size(), (long) targets.indexOf(target), fileName, key, part, count, file.single()
            },
            file.bytes() == null ? null : new Object[] {bytesFrom, bytes.size()},
            new Object[] {valuesFrom, values.end(), values.size() - valuesBefore},
            layout == null ? null : new @Nullable Object[] {layout.header(), layout.trailer()},
            Struct.of(file.headers())
        });
    }

    /** As the file systems of Windows and macOS compare names. */
    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
    }

    /** Comes after the last file. */
    void checkNames() {
        try (names) {
            String previous = "";
            for (ExternalSort.Cursor sorted = names.sorted(); sorted.next(); ) {
                String next = String.valueOf(sorted.value());
                if (sorted.sameKeyAsPrevious()) {
                    throw new ValueException(
                            next.equals(previous)
                                    ? "two files would have the name " + Wording.quote(next)
                                            + ": tell them apart in fileName, as with $key and $part"
                                    : "the file names " + Wording.quote(previous) + " and " + Wording.quote(next)
                                            + " differ only in case, so one could overwrite the other:"
                                            + " split by upper() of the key, or tell them apart in fileName");
                }
                previous = next;
            }
        }
    }

    @Override
    public Iterator<WrittenFile> iterator() {
        return StreamSupport.stream(index.spliterator(), false)
                .map(entry -> file((Object[]) Objects.requireNonNull(entry)))
                .iterator();
    }

    private WrittenFile file(Object[] entry) {
        Object[] facts = (Object[]) entry[0];
        int number = ((Long) facts[0]).intValue();
        TargetPlan target = targets.get(((Long) facts[1]).intValue());
        long count = (Long) facts[5];
        boolean single = (Boolean) facts[6];
        SpoolSlice content = entry[1] instanceof Object[] range
                ? new SpoolSlice(bytes, (Long) range[0], (Long) range[1], () -> noteRead(number))
                : null;
        Object[] range = (Object[]) entry[2];
        Iterable<@Nullable Object> own = () -> values.iterator((Long) range[0], (Long) range[1], (Long) range[2]);
        boolean lostAny = content != null && (Long) range[2] > 0;
        WrittenOutput layout = entry[3] instanceof Object[] around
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
                (String) facts[2],
                facts[3],
                (Long) facts[4],
                count,
                content,
                content == null ? own : null,
                single,
                ((Struct) entry[4]).toMap(),
                layout);
    }

    void takeOver(Workspace workspace) {
        workspace.handOver(bytes);
        workspace.handOver(values);
        workspace.handOver(index);
    }

    /** @param evenUnread else only once every file has been read, since someone may yet have to deliver one */
    synchronized void letExpire(boolean evenUnread) {
        expiresOnceRead = true;
        if (evenUnread || unread == 0) {
            bytes.letExpire(true);
            values.letExpire(true);
            index.letExpire(true);
        }
    }

    private synchronized void noteRead(int file) {
        if (!read.get(file)) {
            read.set(file);
            if (--unread == 0 && expiresOnceRead) {
                letExpire(true);
            }
        }
    }

    void close() {
        bytes.close();
        values.close();
        index.close();
    }
}
