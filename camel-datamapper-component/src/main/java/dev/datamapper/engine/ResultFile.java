package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.format.object.JavaRecords;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.target.WrittenFile;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of the files that a mapping with {@code split} or {@code targets} gives. It can be read until its result is closed. */
public final class ResultFile {
    private final WrittenFile file;
    private final Handover handover;

    ResultFile(WrittenFile file, Handover handover) {
        this.file = file;
        this.handover = handover;
    }

    /** A relative path that stays inside its folder, and that no other file of the result has in any case. */
    public String name() {
        return file.name();
    }

    /** Its name under {@code targets}; null for {@code target}. */
    public @Nullable String target() {
        return file.target().nameAmongTargets();
    }

    /** The value of {@code split.by} as a plain Java value, and a list for several keys; null without one. */
    public @Nullable Object key() {
        return JavaValues.toJava(file.key());
    }

    /** Counts the files of one key, from 1. */
    public long part() {
        return file.part();
    }

    public long recordCount() {
        return file.count();
    }

    /** Whether it is in {@link #bytes()} rather than {@link #records()}. */
    public boolean hasBytes() {
        return file.bytes() != null;
    }

    public SpoolSlice bytes() {
        return Objects.requireNonNull(file.bytes(), "this run gave records, not bytes");
    }

    /** The records as plain Java values, read back as often as asked. */
    public Iterable<@Nullable Object> records() {
        return new JavaRecords(Objects.requireNonNull(file.records(), "this run gave bytes, not records"));
    }

    /** Whether it is one record rather than a list. */
    public boolean single() {
        return file.single();
    }

    public Format format() {
        return file.target().format();
    }

    /** The encoding of {@link #bytes()}; null for xlsx. */
    public @Nullable Charset charset() {
        return format().isText() ? file.target().charset() : null;
    }

    /** The {@code headers} over this file's records, as plain Java values; null for one that is to be removed. */
    public Map<String, @Nullable Object> headers() {
        return RunResult.asJava(file.headers());
    }

    /** For a mapping that is to read this file. */
    public Handover handover() {
        return handover;
    }

    @Override
    public String toString() {
        return recordCount() + " records of " + format();
    }
}
