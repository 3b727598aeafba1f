package dev.datamapper.expression;

import dev.datamapper.problem.RecordSource;
import org.jspecify.annotations.Nullable;

/** How many records and lines of the input came before a partition, which numbers its own from 1, and in which file it lies. */
public record OriginOffset(
        long records, long lines, @Nullable RecordSource source) {
    public long record(long own) {
        return own == 0 ? 0 : records + own;
    }

    public long line(long own) {
        return own == 0 ? 0 : lines + own;
    }

    public RecordOrigin of(RecordOrigin own) {
        return new RecordOrigin(
                record(own.number()), line(own.line()), own.parents(), own.number() == 0 ? null : source);
    }
}
