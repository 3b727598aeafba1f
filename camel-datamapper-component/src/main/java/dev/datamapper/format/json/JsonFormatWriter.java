package dev.datamapper.format.json;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.Envelope;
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

/** Writes one JSON document: a list of records or a single one, at the top or at a path between a header and a trailer. */
public final class JsonFormatWriter implements FormatWriter {
    private static final String INDENT = "  ";

    private final boolean pretty;
    private final String newline;
    private final DocumentEncoding encoding;
    private final JsonValueWriter values;
    private final Envelope envelope;
    private final JsonRecordWriter.Target list;
    private final JsonRecordWriter.Target one;

    public JsonFormatWriter(WriterPlan plan) {
        WriteOptions options = plan.options();
        DocumentOptions document = DocumentOptions.of(options);
        pretty = document.pretty();
        newline = Objects.requireNonNullElse(options.newline(), "\n");
        encoding = new DocumentEncoding(options.encoding(), options.bom());
        values = new JsonValueWriter(encoding);
        envelope = new Envelope(document.records(), false);
        envelope.check(plan);
        if (document.records().isEmpty() && (plan.header() != null || plan.trailer() != null)) {
            plan.problems()
                    .add(
                            options.position(),
                            "a header or trailer in JSON needs target.records, the path at which the records stand beside it");
        }
        EnvelopeWriter framing = new EnvelopeWriter(plan, this::frame);
        int level = document.records().size();
        String inside = lineAt(level + 1);
        list = new JsonRecordWriter.Target(
                values,
                encoding,
                framing,
                new JsonRecordWriter.Layout(
                        "[" + inside, "," + inside, lineAt(level) + "]", "[]", indenting(level + 1)));
        one = new JsonRecordWriter.Target(
                values, encoding, framing, new JsonRecordWriter.Layout("", "", "", "null", indenting(level)));
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors)
            throws IOException {
        return new JsonRecordWriter(single ? one : list, output, goesOnAfterErrors);
    }

    private EnvelopeBytes frame(@Nullable Struct header, @Nullable Struct trailer) {
        return EnvelopeBytes.around(
                values.toJson(envelope.content(header, trailer), indenting(0)) + lineAt(0), encoding);
    }

    private String lineAt(int level) {
        return pretty ? newline + INDENT.repeat(level) : "";
    }

    private @Nullable DefaultPrettyPrinter indenting(int level) {
        if (!pretty) {
            return null;
        }
        DefaultIndenter indenter = new DefaultIndenter(INDENT, lineAt(level));
        Separators separators = Separators.createDefaultInstance()
                .withRootSeparator("")
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }
}
