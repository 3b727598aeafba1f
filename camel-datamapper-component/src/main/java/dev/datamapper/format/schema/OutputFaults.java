package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes all that is wrong with one output, and tells the faults of its records from those of what is around them. */
public final class OutputFaults {
    /** Takes a fault within a record. One record may have several, and they come in any order. */
    @FunctionalInterface
    public interface Listener {
        /** @param record its place in the output, from 0 */
        void fault(long record, @Nullable String field, String reason);
    }

    private final List<String> recordsPath;
    private final boolean single;
    private final long linesBefore;
    private final long records;
    private final Listener listener;
    private @Nullable ValueException firstOfDocument;

    /**
     * @param recordsPath the local names from the top of the document, or from below an XML root, down to the records
     * @param linesBefore in JSON Lines, those that come before the records
     */
    public OutputFaults(List<String> recordsPath, boolean single, long linesBefore, long records, Listener listener) {
        this.recordsPath = recordsPath;
        this.single = single;
        this.linesBefore = linesBefore;
        this.records = records;
        this.listener = listener;
    }

    /** The first fault that lies in no record; null when there is none. */
    public @Nullable ValueException firstOfDocument() {
        return firstOfDocument;
    }

    /** @param path the names and positions from the top of a JSON document */
    void inJson(Resource schema, List<Object> path, String cause, long line) {
        int depth = recordsPath.size() + (single ? 0 : 1);
        boolean isBelow =
                path.size() >= depth && path.subList(0, recordsPath.size()).equals(recordsPath);
        long record = !isBelow ? -1 : single ? 0 : path.get(depth - 1) instanceof Number index ? index.longValue() : -1;
        add(schema, record, path, depth, cause, line);
    }

    void inJsonLine(Resource schema, List<Object> path, String cause, long line) {
        add(schema, line - 1 - linesBefore, path, 0, cause, line);
    }

    /** Whether the XML element at this path from the root is a record. */
    boolean isRecord(List<String> path) {
        return path.size() == recordsPath.size() + 1 && isInRecord(path);
    }

    /**
     * @param path from the root
     * @param record the last that has started; -1 for a fault that is not its own
     */
    void inXml(Resource schema, long record, List<String> path, String cause, long line) {
        List<String> belowRoot = path.subList(Math.min(1, path.size()), path.size());
        add(schema, isInRecord(path) ? record : -1, belowRoot, recordsPath.size(), cause, line);
    }

    private boolean isInRecord(List<String> path) {
        return path.size() > recordsPath.size()
                && path.subList(1, recordsPath.size() + 1).equals(recordsPath);
    }

    private void add(Resource schema, long record, List<?> path, int depth, String cause, long line) {
        if (record >= 0 && record < records) {
            String field = SchemaMessages.place(path.subList(depth, path.size()));
            listener.fault(
                    record,
                    field.isEmpty() ? null : Wording.shorten(field, SchemaMessages.MAX_LENGTH),
                    "the record does not fit " + schema.fileName() + ": " + SchemaMessages.plain(cause));
        } else if (firstOfDocument == null) {
            firstOfDocument = SchemaMessages.violation(schema, SchemaMessages.place(path), cause, line);
        }
    }
}
