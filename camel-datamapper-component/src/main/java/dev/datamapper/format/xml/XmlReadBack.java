package dev.datamapper.format.xml;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.format.readback.LostInText;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.ValueTrees;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads back XML, in which all is text and names lose their prefixes. */
final class XmlReadBack implements ReadBack {
    private final WriteOptions written;
    private final List<String> recordsPath;

    XmlReadBack(WriteOptions written) {
        this.written = written;
        recordsPath = DocumentOptions.of(written).records();
    }

    @Override
    public LostDetail lostDetail(boolean hasNamespaces) {
        return new LostInText(written, null);
    }

    @Override
    public List<String> recordsPath(boolean single) {
        return recordsPath.isEmpty() && !single ? List.of(Envelope.DEFAULT_XML_RECORD) : recordsPath;
    }

    @Override
    public String nameAsRead(String name) {
        return name.indexOf(':') < 0 ? name : name.replaceFirst("[^@:]*:", "");
    }

    @Override
    public Object enclose(
            Object records, List<String> path, @Nullable Struct header, @Nullable Struct trailer, ReadOptions reading) {
        return Objects.requireNonNull(filled(new Envelope(path, true).content(header, trailer), records, reading));
    }

    private @Nullable Object filled(@Nullable Object envelope, Object records, ReadOptions reading) {
        Object filled = ValueTrees.changed(
                envelope,
                (key, field) -> filled(field, records, reading),
                leaf -> leaf == Envelope.RECORDS ? records : Values.isText(leaf) ? leaf : Values.text(leaf));
        return filled instanceof Struct element
                ? new Struct(
                        new Shape(element.shape().keys().stream()
                                .map(key -> keyAsRead(key.name(), reading))
                                .toList()),
                        element.copySlots(element.size()))
                : filled;
    }

    /** Without its prefix, and in its namespace if the reading mapping declares that. */
    private FieldName keyAsRead(String name, ReadOptions reading) {
        int colon = name.indexOf(':');
        boolean isAttribute = name.startsWith("@");
        String prefix = colon < 0 ? "" : name.substring(isAttribute ? 1 : 0, colon);
        String uri = isAttribute && colon < 0
                ? null
                : RootElement.of(written).namespaces().get(prefix);
        String local = nameAsRead(name);
        return new FieldName(
                local,
                local,
                uri != null && reading.namespaces().containsValue(uri) ? uri : null,
                FieldName.Matching.ANY_CASE);
    }
}
