package dev.datamapper.format.edi;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one interchange. StAEDI's writer is of no use here: it takes the envelope before the records, cannot take back a
 * record, and fails on a value of over 500 characters.
 */
final class EdiFormatWriter implements FormatWriter {
    private final Standard standard;
    private final EdiWriteOptions options;
    private final DocumentEncoding encoding;
    private final @Nullable String newline;
    private final OutputPlace records;
    private final OutputPlace header;
    private final OutputPlace trailer;

    EdiFormatWriter(Standard standard, WriterPlan plan) {
        WriteOptions written = plan.options();
        this.standard = standard;
        this.options = (EdiWriteOptions)
                Objects.requireNonNull(written.values().byType().get(EdiWriteOptions.class));
        this.encoding = new DocumentEncoding(written.encoding(), written.bom());
        this.newline = written.newline();
        this.records = new OutputPlace(standard, plan.records(), List.of(), true);
        this.header = around(plan.header());
        this.trailer = around(plan.trailer());
    }

    private OutputPlace around(@Nullable OutputFields fields) {
        return new OutputPlace(standard, fields == null ? OutputFields.UNKNOWN : fields, List.of(), false);
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors) {
        return new Interchange(output, options.transactionPerRecord() ? workspace.newValueSpool() : null);
    }

    @Override
    public boolean repeatsHeader() {
        return options.transactionPerRecord();
    }

    private final class Interchange implements RecordWriter {
        private final Spool output;
        /** Each transaction's count and text, until the envelope is known; null where all records are one. */
        private final @Nullable ValueSpool transactions;

        private final SegmentText text = new SegmentText(options.delimiters(), encoding, newline);
        private long segments;

        Interchange(Spool output, @Nullable ValueSpool transactions) {
            this.output = output;
            this.transactions = transactions;
        }

        @Override
        public void write(@Nullable Object record) throws IOException {
            text.clear();
            records.write(record, text);
            if (transactions != null) {
                transactions.add(new Object[] {text.segments(), text.take()});
            } else {
                segments += text.segments();
                output.write(encoding.encode(text.take()));
            }
        }

        @Override
        public boolean mayHaveLostDetail() {
            return false;
        }

        @Override
        public void finish(@Nullable Struct first, @Nullable Struct last) {
            throw new IllegalStateException("an interchange needs its envelope");
        }

        @Override
        public void finish(@Nullable Struct first, @Nullable Struct last, @Nullable Struct own) throws IOException {
            text.clear();
            header.write(first, text);
            long around = text.segments();
            String before = text.take();
            trailer.write(last, text);
            around += text.segments();
            String after = text.take();
            Struct fields = Objects.requireNonNull(own);
            OutputEnvelope envelope = standard == Standard.X12
                    ? new X12Envelope(fields, text, text.hasRepeated())
                    : new EdifactEnvelope(fields, text, options);
            envelope.open();
            if (transactions == null) {
                envelope.openTransaction(0);
                output.prepend(encoding.encodeStart(text.take() + before));
                output.write(encoding.encode(after));
                envelope.closeTransaction(around + segments);
            } else {
                output.write(encoding.encodeStart(text.take()));
                long index = 0;
                for (Object kept : transactions) {
                    Object[] transaction = (Object[]) Objects.requireNonNull(kept);
                    envelope.openTransaction(index++);
                    output.write(encoding.encode(text.take() + before + transaction[1] + after));
                    envelope.closeTransaction(around + (Long) transaction[0]);
                }
            }
            envelope.close(transactions == null ? 1 : transactions.size());
            output.write(encoding.encode(text.take()));
            if (transactions != null) {
                transactions.close();
            }
        }
    }
}
