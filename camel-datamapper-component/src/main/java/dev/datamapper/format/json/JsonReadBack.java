package dev.datamapper.format.json;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.ValueTrees;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads back JSON and JSON Lines. */
final class JsonReadBack implements ReadBack {
    private final List<String> recordsPath;
    private final boolean isLines;

    private JsonReadBack(List<String> recordsPath, boolean isLines) {
        this.recordsPath = recordsPath;
        this.isLines = isLines;
    }

    static ReadBack ofDocument(List<String> recordsPath) {
        return new JsonReadBack(recordsPath, false);
    }

    static ReadBack ofLines() {
        return new JsonReadBack(List.of(), true);
    }

    /** How loosely paths match the names that are read. */
    static FieldName.Matching matching(ReadOptions options) {
        return options.values().get(FieldName.Matching.class, FieldName.Matching.ANY_CASE);
    }

    @Override
    public OptionValues readOptions(OptionValues stated, Contents output) {
        return output.namesAreColumns()
                ? OptionValues.EMPTY.with(FieldName.Matching.class, FieldName.Matching.COLUMN)
                : OptionValues.EMPTY;
    }

    @Override
    public LostDetail lostDetail(boolean hasNamespaces) {
        return new LostInJson(hasNamespaces);
    }

    @Override
    public List<String> recordsPath(boolean single) {
        return recordsPath;
    }

    @Override
    public boolean readsHeaderAsRecord() {
        return isLines;
    }

    @Override
    public Object enclose(
            Object records, List<String> path, @Nullable Struct header, @Nullable Struct trailer, ReadOptions reading) {
        return Objects.requireNonNull(filled(new Envelope(path, false).content(header, trailer), records));
    }

    private static @Nullable Object filled(@Nullable Object envelope, Object records) {
        return ValueTrees.changed(
                envelope, (key, field) -> filled(field, records), leaf -> leaf == Envelope.RECORDS ? records : leaf);
    }
}
