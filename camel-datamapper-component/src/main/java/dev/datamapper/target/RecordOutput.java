package dev.datamapper.target;

import dev.datamapper.context.Progress;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.Format;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.EmptyFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file or sheet being written: writes the records, and adds up what the header, the trailer and the headers need. */
public final class RecordOutput implements TargetOutput {
    private final TargetContext shared;
    private final TargetPlan target;
    private final StepContext context;

    private final Progress progress;
    private final @Nullable Scope dropping;
    private final OutputTotals summaries;
    private final boolean omitEmpty;
    private final @Nullable Spool bytes;
    private final @Nullable List<@Nullable Object> objects;
    private final @Nullable ValueSpool spooled;
    private @Nullable RecordWriter writer;
    private @Nullable ValueSpool lost;
    private @Nullable Struct header;
    private @Nullable Struct trailer;
    private boolean started;
    private boolean single;
    private long records;
    private long rejected;

    /** @param sheet writes the records where they are one sheet of a workbook */
    RecordOutput(TargetContext shared, @Nullable RecordWriter sheet) {
        this.shared = shared;
        this.target = shared.plan();
        this.context = shared.run();
        this.progress = shared.progress();
        this.summaries = new OutputTotals(sheet == null ? target.summaries() : target.headerAndTrailer(), context);
        this.omitEmpty = target.definition.omitEmpty();
        this.dropping = target.dropped == null ? null : new Scope(context.run());
        this.writer = sheet;
        OutputForm form = shared.form();
        this.bytes = sheet == null && (form == OutputForm.BYTES || target.validator != null)
                ? context.workspace().newSpool().asResult()
                : null;
        this.objects = form == OutputForm.OBJECTS ? new ArrayList<>() : null;
        this.spooled = form == OutputForm.ITERABLE ? context.workspace().newValueSpool() : null;
    }

    @Override
    public long records() {
        return records;
    }

    @Override
    public long rejected() {
        return rejected;
    }

    /** Not before the first record: only then is it known whether the source is a list. */
    private void start() throws IOException {
        started = true;
        Boolean asked = target.definition.single();
        single = target.template == null
                && (asked != null
                        ? asked
                        : target.keepsOneRecord()
                                && shared.sourceIsWholeDocument().getAsBoolean());
        if (bytes != null && target.writer != null) {
            writer = target.writer.open(bytes, context.workspace(), single, context.keepsRejects());
        }
    }

    @Override
    public void accept(@Nullable Object found, RecordOrigin origin) {
        try {
            if (!started) {
                start();
            }
            if (single && records > 0) {
                throw notOneRecord("several");
            }
            summaries.prepare(found, origin);
            Object record = dropping == null ? found : target.withoutKey(dropping.atRecord(found, records + 1, origin));
            write(omitEmpty ? EmptyFields.omitWithin(record) : record);
            summaries.commit();
            records++;
            progress.recordWritten();
        } catch (ValueException e) {
            shared.reject(found, origin, e);
            rejected++;
            summaries.abandon();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void takeColumnsOf(Struct blank) {
        try {
            if (!started) {
                start();
            }
            if (writer != null) {
                writer.takeColumnsOf(blank);
            }
        } catch (ValueException e) {
            throw shared.failure(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable EncodedRecords newPart() {
        boolean takesBytes = writer != null && records > 0 && !single && objects == null && spooled == null;
        RecordWriter.Continuation continuation =
                takesBytes ? Objects.requireNonNull(writer).continuation() : null;
        return continuation == null ? null : new EncodedRecords(target, continuation);
    }

    @Override
    public void append(EncodedRecords part, Object @Nullable [] totals) {
        part.lost.forEach(entry -> noteWhatIsLost(records + (Long) entry[0], entry[1]));
        try {
            makeWayFor(part.records, totals).append(part.bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Spool makeWayFor(long count, Object @Nullable [] totals) throws IOException {
        try {
            if (totals != null) {
                summaries.add(totals, count);
            }
        } catch (ValueException tooLarge) {
            throw new SourceException(shared.error(tooLarge, RecordOrigin.NONE).toString());
        }
        Objects.requireNonNull(writer).flush();
        records += count;
        progress.recordsWritten(count);
        return Objects.requireNonNull(bytes);
    }

    @Override
    public void checkTotals(Object[] partial, Conversions trial) {
        summaries.checkPartial(partial, trial);
    }

    @Override
    public void mergeTotals(Object[] partial, Runnable writing) {
        try {
            summaries.merge(partial, writing);
        } catch (ValueException tooLarge) {
            throw new SourceException(shared.error(tooLarge, RecordOrigin.NONE).toString());
        }
    }

    private void write(@Nullable Object record) throws IOException {
        if (writer != null) {
            writer.write(record);
        }
        if (objects != null) {
            objects.add(JavaValues.toJava(record));
        } else if (spooled != null) {
            spooled.add(record);
        } else if (writer != null) {
            noteWhatIsLost(records, target.lostBy(writer, record));
        }
    }

    private void noteWhatIsLost(long record, @Nullable Object detail) {
        if (detail != null) {
            lost = lost != null ? lost : context.workspace().newValueSpool();
            lost.add(new Object[] {record, detail});
        }
    }

    @Override
    public Written complete(boolean anyRejected) throws IOException {
        if (!started) {
            start();
        }
        if (single && records == 0 && !anyRejected) {
            throw notOneRecord("none");
        }
        Format format = target.format();
        Charset charset = target.charset();
        Map<String, @Nullable Object> headers = Map.of();
        String fileName = null;
        try {
            if (!single || records > 0) {
                completeBytes();
                headers = target.message.headers(summaries);
                fileName = target.message.fileName(summaries, context.run());
            }
        } catch (ValueException e) {
            throw shared.failure(e);
        }
        boolean isBytes = objects == null && spooled == null;

        return new Written(
                isBytes ? bytes : null,
                objects,
                spooled,
                null,
                single,
                format,
                charset,
                headers,
                fileName,
                target.template != null ? null : layout(isBytes),
                lost);
    }

    @Override
    public void discard() {
        if (bytes != null) {
            bytes.close();
        }
        Stream.of(spooled, lost).filter(Objects::nonNull).forEach(ValueSpool::close);
    }

    /** Once its writer has finished. */
    WrittenOutput layout(boolean isBytes) {
        return new WrittenOutput(target, isBytes, single, records, header, trailer, lost);
    }

    /** Also where the output is records, if there is a schema to check. */
    Spool bytes() {
        return Objects.requireNonNull(bytes);
    }

    /** Writes the header and the trailer. */
    void finishWriter() throws IOException {
        header = pruned(summaries.result(target.header));
        trailer = pruned(summaries.result(target.trailer));
        Objects.requireNonNull(writer).finish(header, trailer, summaries.result(target.formatFields));
    }

    private void completeBytes() throws IOException {
        Spool output = bytes;
        if (output == null) {
            return;
        }
        if (writer != null) {
            finishWriter();
        } else if (target.template != null) {
            Map<String, @Nullable Object> parameters =
                    context.run().parameters().toMap();
            target.template.write(parameters::get, output);
        }
    }

    private @Nullable Struct pruned(@Nullable Struct fields) {
        return omitEmpty && fields != null ? EmptyFields.omitFrom(fields) : fields;
    }

    private SourceException notOneRecord(String found) {
        return new SourceException(new RecordError(
                        target.positionOf(null),
                        target.name(),
                        null,
                        "single needs exactly one record, but there are " + found,
                        0,
                        0)
                .toString());
    }
}
