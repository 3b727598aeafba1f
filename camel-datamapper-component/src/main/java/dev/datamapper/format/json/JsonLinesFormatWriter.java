package dev.datamapper.format.json;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.EnvelopeBytes;
import dev.datamapper.format.EnvelopeWriter;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes JSON Lines: the header, each record and the trailer on a line of its own. */
final class JsonLinesFormatWriter implements FormatWriter {
    private final String newline;
    private final DocumentEncoding encoding;
    private final JsonValueWriter values;
    private final JsonRecordWriter.Target target;

    JsonLinesFormatWriter(WriterPlan plan) {
        WriteOptions options = plan.options();
        newline = Objects.requireNonNullElse(options.newline(), "\n");
        encoding = new DocumentEncoding(options.encoding(), options.bom());
        values = new JsonValueWriter(encoding);
        target = new JsonRecordWriter.Target(
                values,
                encoding,
                new EnvelopeWriter(plan, this::frame),
                new JsonRecordWriter.Layout("", newline, newline, "", null));
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors)
            throws IOException {
        return new JsonRecordWriter(target, output, goesOnAfterErrors);
    }

    private EnvelopeBytes frame(@Nullable Struct header, @Nullable Struct trailer) {
        return new EnvelopeBytes(encoding.encodeStart(line(header)), encoding.encode(line(trailer)));
    }

    private String line(@Nullable Struct fields) {
        return fields == null ? "" : values.toJson(fields) + newline;
    }
}
