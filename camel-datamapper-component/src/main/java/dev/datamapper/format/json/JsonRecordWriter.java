package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.EnvelopeWriter;
import dev.datamapper.format.RecordBytes;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.value.Struct;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes the records of one output, with fixed text before, between and after them. */
final class JsonRecordWriter implements RecordWriter {
    /**
     * How the records of a target are laid out.
     *
     * @param first what comes before the first record
     * @param between what comes before each other one
     * @param last what comes after the last
     * @param none what stands for no records at all
     * @param indenting null for compact records
     */
    record Layout(
            SerializedString first,
            SerializedString between,
            String last,
            String none,
            @Nullable DefaultPrettyPrinter indenting) {
        Layout(String first, String between, String last, String none, @Nullable DefaultPrettyPrinter indenting) {
            this(new SerializedString(first), new SerializedString(between), last, none, indenting);
        }
    }

    /** All that a target decides on loading. */
    record Target(JsonValueWriter values, DocumentEncoding encoding, EnvelopeWriter framing, Layout layout) {}

    private final Target target;
    private final Spool output;

    private final RecordBytes bytes;

    private JsonGenerator json;
    private boolean empty = true;
    private boolean isExact;

    JsonRecordWriter(Target target, Spool output, boolean goesOnAfterErrors) throws IOException {
        this.target = target;
        this.output = output;
        this.bytes = new RecordBytes(output, target.encoding(), goesOnAfterErrors);
        target.framing().start(output);
        json = newGenerator();
    }

    private JsonRecordWriter(Target target, Spool part) throws IOException {
        this.target = target;
        this.output = part;
        this.bytes = new RecordBytes(part, target.encoding(), false);
        empty = false;
        json = newGenerator();
    }

    @Override
    public Continuation continuation() {
        return part -> new JsonRecordWriter(target, part);
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }

    @Override
    public void write(@Nullable Object record) throws IOException {
        bytes.begin();
        try {
            json.writeRaw(empty ? target.layout().first() : target.layout().between());
            isExact = target.values().write(record, json);
        } catch (ValueException e) {
            json.close();
            bytes.discard();
            json = newGenerator();
            throw e;
        }
        empty = false;
        bytes.commit(json);
    }

    @Override
    public boolean mayHaveLostDetail() {
        return !isExact;
    }

    @Override
    public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
        json.writeRaw(empty ? target.layout().none() : target.layout().last());
        bytes.commit(json);
        json.close();
        target.framing().finish(output, header, trailer);
    }

    private JsonGenerator newGenerator() throws IOException {
        DefaultPrettyPrinter indenting = target.layout().indenting();
        return JsonValueWriter.open(bytes.stream())
                .setPrettyPrinter(indenting == null ? null : indenting.createInstance());
    }
}
