package dev.datamapper.target;

import dev.datamapper.context.Progress;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.field.EmptyFields;
import dev.datamapper.format.Input;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.format.template.RequestTemplate;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.Redaction;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The target during one run: writes the records, and adds up what the header, the trailer and the headers need. */
public final class RecordOutput implements RecordConsumer {
    /**
     * The output, in one of three forms.
     *
     * @param layout null where a template was given out
     */
    public record Written(
            @Nullable Spool bytes,
            @Nullable List<@Nullable Object> records,
            @Nullable ValueSpool spooledRecords,
            boolean single,
            Format format,
            Charset charset,
            Map<String, @Nullable Object> headers,
            @Nullable WrittenOutput layout) {}

    private final TargetPlan target;
    private final StepContext context;
    private final BooleanSupplier sourceIsWholeDocument;
    private final Progress progress;
    private final Redaction redaction;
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

    public RecordOutput(
            TargetPlan target,
            OutputForm output,
            StepContext context,
            BooleanSupplier sourceIsWholeDocument,
            Progress progress,
            Redaction redaction) {
        this.target = target;
        this.redaction = redaction;
        this.context = context;
        this.sourceIsWholeDocument = sourceIsWholeDocument;
        this.progress = progress;
        this.summaries = new OutputTotals(target.summaries(), context);
        this.omitEmpty = target.definition.omitEmpty();
        OutputForm form = target.template != null ? OutputForm.BYTES : output;
        this.bytes = form == OutputForm.BYTES || target.validator != null
                ? context.workspace().newSpool()
                : null;
        this.objects = form == OutputForm.OBJECTS ? new ArrayList<>() : null;
        this.spooled = form == OutputForm.ITERABLE ? context.workspace().newValueSpool() : null;
    }

    public long records() {
        return records;
    }

    public long rejected() {
        return rejected;
    }

    /** Not before the first record: only then is it known whether the source is a list. */
    private void start() throws IOException {
        started = true;
        Boolean asked = target.definition.single();
        single = target.template == null
                && (asked != null ? asked : target.keepsOneRecord() && sourceIsWholeDocument.getAsBoolean());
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
            write(omitEmpty ? EmptyFields.omitWithin(found) : found);
            summaries.commit();
            records++;
            progress.recordWritten();
        } catch (ValueException e) {
            RecordError error = error(e, origin);
            if (e.failsRun()) {
                throw new SourceException(error.toString());
            }
            rejected++;
            summaries.abandon();
            context.reject(error, redaction.record(found));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For records that come after those written so far. Null while only this output itself can write them. */
    public @Nullable EncodedRecords newPart() {
        boolean takesBytes = writer != null && records > 0 && !single && objects == null && spooled == null;
        RecordWriter.Continuation continuation =
                takesBytes ? Objects.requireNonNull(writer).continuation() : null;
        return continuation == null ? null : new EncodedRecords(target, continuation);
    }

    /** @param totals those of its records, which have passed {@link #checkTotals}; null for a target that has none */
    public void append(EncodedRecords part, Object @Nullable [] totals) {
        try {
            if (totals != null) {
                summaries.add(totals, part.records);
            }
            Objects.requireNonNull(writer).flush();
            Objects.requireNonNull(bytes).append(part.bytes);
        } catch (ValueException tooLarge) {
            throw new SourceException(error(tooLarge, RecordOrigin.NONE).toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        part.lost.forEach(entry -> noteWhatIsLost(records + (Long) entry[0], entry[1]));
        records += part.records;
        progress.recordsWritten(part.records);
    }

    /** Throws unless the {@link PartialOutputTotals} of a partition can stand for its records. Changes nothing. */
    public void checkTotals(Object[] partial, Conversions trial) {
        summaries.checkPartial(partial, trial);
    }

    /** @param writing gives it the records that are behind the totals */
    public void mergeTotals(Object[] partial, Runnable writing) {
        try {
            summaries.merge(partial, writing);
        } catch (ValueException tooLarge) {
            throw new SourceException(error(tooLarge, RecordOrigin.NONE).toString());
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
        } else if (writer != null && writer.mayHaveLostDetail()) {
            noteWhatIsLost(records, target.lostDetail().of(record));
        }
    }

    private void noteWhatIsLost(long record, @Nullable Object detail) {
        if (detail != null) {
            lost = lost != null ? lost : context.workspace().newValueSpool();
            lost.add(new Object[] {record, detail});
        }
    }

    /** Writes what comes after the records, and validates the output. */
    public Written complete(boolean anyRejected) throws IOException {
        if (!started) {
            start();
        }
        if (single && records == 0 && !anyRejected) {
            throw notOneRecord("none");
        }
        RequestTemplate template = target.template;
        Format format = template != null
                ? template.format()
                : target.definition.options().format();
        Charset charset = template != null
                ? template.charset()
                : target.definition.options().encoding();
        Map<String, @Nullable Object> headers = new LinkedHashMap<>();
        try {
            if (!single || records > 0) {
                completeBytes(format, charset);
                addHeaders("", target.headerNames, summaries.result(target.headers), headers);
            }
        } catch (ValueException e) {
            throw new RecordException(error(e, RecordOrigin.NONE));
        }
        boolean isBytes = objects == null && spooled == null;
        return new Written(
                isBytes ? bytes : null,
                objects,
                spooled,
                single,
                format,
                charset,
                headers,
                template != null ? null : new WrittenOutput(target, isBytes, single, records, header, trailer, lost));
    }

    private void completeBytes(Format format, Charset charset) throws IOException {
        Spool output = bytes;
        if (output == null) {
            return;
        }
        if (writer != null) {
            header = pruned(summaries.result(target.header));
            trailer = pruned(summaries.result(target.trailer));
            writer.finish(header, trailer);
        } else if (target.template != null) {
            Map<String, @Nullable Object> parameters =
                    context.run().parameters().toMap();
            target.template.write(parameters::get, output);
        }
        FileReference schema = target.definition.schema();
        if (target.validator != null && schema != null) {
            try {
                target.validator.validate(
                        Input.of(new Input.Bytes(output::open, charset, true, null, null)), format, charset);
            } catch (ValueException e) {
                throw new ValueException("the output is not valid: " + e.reason()).at(schema.position());
            }
        }
    }

    private @Nullable Struct pruned(@Nullable Struct fields) {
        return omitEmpty && fields != null ? EmptyFields.omitFrom(fields) : fields;
    }

    /** A dot is part of a header's name, as in {@code kafka.KEY}. */
    private static void addHeaders(
            String prefix,
            List<FieldDefinition> names,
            @Nullable Struct values,
            Map<String, @Nullable Object> headers) {
        if (values == null) {
            return;
        }
        values.toMap().forEach((name, value) -> {
            FieldOrigin origin = names.stream()
                    .filter(field -> field.name().equals(name) && field.isImplied())
                    .map(FieldDefinition::origin)
                    .findFirst()
                    .orElse(null);
            if (origin instanceof FieldOrigin.Fields parts && value instanceof Struct nested) {
                addHeaders(prefix + name + ".", parts.fields(), nested, headers);
            } else {
                headers.put(prefix + name, JavaValues.toJava(value));
            }
        });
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

    private RecordError error(ValueException cause, RecordOrigin origin) {
        Position position = cause.position() != null ? cause.position() : target.positionOf(cause.field());
        return origin.error(position, target.name(), cause.field(), redaction.reason(cause));
    }
}
