package dev.datamapper.cli.studio.view;

import dev.datamapper.tooling.TracedRecord;

/** Names one record of a preview, for as long as the text and the samples stay the same. */
public record RecordHandle(Kind kind, long number) {
    public enum Kind {
        /** By its id in the trace. */
        TRACED,
        /** By its index among the rejects. */
        REJECT,
        /** By its number in the source. */
        SOURCE
    }

    static RecordHandle of(TracedRecord record) {
        return new RecordHandle(Kind.TRACED, record.id());
    }
}
