package dev.datamapper.target;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Values;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files of one run, target by target. */
public final class WrittenFiles implements Iterable<WrittenFile> {
    private final List<TargetFiles> targets;
    private volatile boolean expiresOnceRead;

    WrittenFiles(List<TargetFiles> targets) {
        this.targets = targets;
    }

    public static WrittenFiles concat(List<WrittenFiles> parts) {
        return new WrittenFiles(
                parts.stream().flatMap(part -> part.targets.stream()).toList());
    }

    /** The output of a target that is not split, as one file; as none where its one record was rejected. */
    public static WrittenFiles of(TargetPlan target, Written output, long records, Workspace workspace) {
        return new WrittenFiles(
                output.fileName() == null ? List.of() : List.of(TargetFiles.of(target, output, records, workspace)));
    }

    public long size() {
        return targets.stream().mapToLong(TargetFiles::size).sum();
    }

    /** @throws ValueException when one file could overwrite another */
    public void checkNames(Workspace workspace) {
        try (ExternalSort names = workspace.newSort()) {
            SortKey key = new SortKey();
            forEach(file -> names.add(
                    key.clear().addText(folded(file.name())), new @Nullable Object[] {file.name(), file.key()}));
            Object[] previous = {};
            for (ExternalSort.Cursor sorted = names.sorted(); sorted.next(); ) {
                Object[] next = (Object[]) Objects.requireNonNull(sorted.value());
                if (sorted.sameKeyAsPrevious()) {
                    throw new ValueException(clash((String) previous[0], previous[1], (String) next[0], next[1]));
                }
                previous = next;
            }
        }
    }

    private static String clash(String name, @Nullable Object key, String otherName, @Nullable Object otherKey) {
        if (!name.equals(otherName)) {
            return "the file names " + Wording.quote(name) + " and " + Wording.quote(otherName)
                    + " differ only in case, so one could overwrite the other:"
                    + " split by upper() of the key, or tell them apart in fileName";
        }
        return "two files would have the name " + Wording.quote(name)
                + (Objects.equals(key, otherKey)
                        ? ": tell them apart in fileName, as with $key and $part"
                        : ", for the keys " + Values.describe(key) + " and " + Values.describe(otherKey)
                                + ": tell them apart in fileName");
    }

    /** As the file systems of Windows and macOS compare names. */
    private static String folded(String name) {
        // Some letters have two lower cases, and some two upper ones.
        String upper = Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT);
        return Normalizer.normalize(upper, Normalizer.Form.NFC);
    }

    @Override
    public Iterator<WrittenFile> iterator() {
        return new Iterator<>() {
            private final Iterator<TargetFiles> later = targets.iterator();
            private Iterator<WrittenFile> current = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!current.hasNext() && later.hasNext()) {
                    current = later.next().iterator(WrittenFiles.this::expireIfRead);
                }
                return current.hasNext();
            }

            @Override
            public WrittenFile next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return current.next();
            }
        };
    }

    void takeOver(Workspace workspace) {
        targets.forEach(files -> files.takeOver(workspace));
    }

    /** @param evenUnread else only once every file has been read, since someone may yet have to deliver one */
    void letExpire(boolean evenUnread) {
        expiresOnceRead = true;
        if (evenUnread || targets.stream().allMatch(TargetFiles::areAllRead)) {
            targets.forEach(TargetFiles::letExpire);
        }
    }

    private void expireIfRead() {
        if (expiresOnceRead) {
            letExpire(false);
        }
    }

    void close() {
        targets.forEach(TargetFiles::close);
    }
}
