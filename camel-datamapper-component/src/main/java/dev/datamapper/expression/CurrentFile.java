package dev.datamapper.expression;

import org.jspecify.annotations.Nullable;

/** The file of a split that a run is writing: what {@code $key} and {@code $part} read. */
public final class CurrentFile {
    private @Nullable Object key;
    private long part = 1;

    private CurrentFile() {}

    public static CurrentFile of(RunContext run) {
        return run.local(CurrentFile.class, CurrentFile::new);
    }

    public void set(@Nullable Object fileKey, long filePart) {
        key = fileKey;
        part = filePart;
    }

    /** A list where the split has several keys. */
    public @Nullable Object key() {
        return key;
    }

    /** Counts the files of one key, from 1. */
    public long part() {
        return part;
    }
}
