package dev.datamapper.expression;

/** How many records and lines of the input came before a partition, which numbers its own from 1. */
public record OriginOffset(long records, long lines) {
    public long record(long own) {
        return own == 0 ? 0 : records + own;
    }

    public long line(long own) {
        return own == 0 ? 0 : lines + own;
    }

    public RecordOrigin of(RecordOrigin own) {
        return new RecordOrigin(record(own.number()), line(own.line()), own.parents());
    }
}
