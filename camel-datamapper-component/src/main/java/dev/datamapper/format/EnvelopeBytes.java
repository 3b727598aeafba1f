package dev.datamapper.format;

/** The bytes of a document before and after its records. */
@SuppressWarnings("ArrayRecordComponent")
public record EnvelopeBytes(byte[] before, byte[] after) {
    /** Shows where the records go. It cannot come from a value: JSON escapes this character, and XML refuses it. */
    public static final char RECORDS_MARK = '\0';

    /** Splits a document at its {@link #RECORDS_MARK}. */
    public static EnvelopeBytes around(String document, DocumentEncoding encoding) {
        int mark = document.indexOf(RECORDS_MARK);
        return new EnvelopeBytes(
                encoding.encodeStart(document.substring(0, mark)), encoding.encode(document.substring(mark + 1)));
    }
}
