package dev.datamapper.format.fixed;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.LinePlan;
import dev.datamapper.format.table.LineWriter;
import dev.datamapper.format.table.TextOutput;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes fixed-width text. The fields have padded their values; this puts them in lines and checks that they fit. */
final class FixedFormatWriter implements FormatWriter {
    private static final String NEEDS_WIDTH = "fixed-width output needs a width for every field";

    private final WriteOptions options;
    private final FixedWriteOptions own;
    private final String newline;
    private final WidthUnit unit;
    private final LinePlan lines;

    FixedFormatWriter(WriterPlan plan) {
        options = plan.options();
        own = FixedWriteOptions.of(options);
        newline = Objects.requireNonNullElse(options.newline(), "\n");
        unit = options.widthUnit();
        lines = LinePlan.of(plan);
        checkWidths(plan.header(), plan.problems());
        checkWidths(plan.records(), plan.problems());
        checkWidths(plan.trailer(), plan.problems());
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors) {
        return new FixedLineWriter(new TextOutput(output, options));
    }

    private void checkWidths(@Nullable OutputFields declared, Problems problems) {
        if (declared == null) {
            return;
        }
        for (OutputFields.OutputField field : declared.fields()) {
            if (field.children() != null) {
                checkWidths(field.children(), problems);
            } else if (field.width() == 0) {
                problems.add(field.position(), "field " + field.name() + " has no width: " + NEEDS_WIDTH);
            }
        }
        List<OutputFields.OutputField> line = declared.fields().stream()
                .filter(field -> field.children() == null && !field.repeats())
                .toList();
        long length = line.stream().mapToLong(OutputFields.OutputField::width).sum();
        if (declared.complete()
                && !line.isEmpty()
                && line.stream().allMatch(field -> field.width() > 0)
                && !fits(length)) {
            problems.add(
                    line.get(0).position(),
                    "the line that starts with " + line.get(0).name() + wrongLength(length));
        }
    }

    private boolean fits(long length) {
        return own.recordLength() == 0 || own.recordLength() == length;
    }

    private String wrongLength(long length) {
        return " has " + length + " " + unit + ", but target.recordLength is " + own.recordLength();
    }

    private final class FixedLineWriter extends LineWriter {
        private long lineLength;
        private long longestLine;
        private long linesOfRecord;
        private long earlierLines;

        FixedLineWriter(TextOutput text) {
            super(lines, text);
        }

        @Override
        public void write(@Nullable Object record) throws IOException {
            super.write(record);
            earlierLines += linesOfRecord;
        }

        @Override
        protected void startRecord() {
            super.startRecord();
            lineLength = 0;
            linesOfRecord = 0;
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            super.finish(header, trailer);
            for (int left = own.fillersAfter(earlierLines + linesOfRecord); left > 0; left--) {
                text().write(own.blockFill().repeat((int) (longestLine / unit.length(" "))) + newline);
                text().endRecord();
            }
            flush();
        }

        @Override
        public @Nullable Continuation continuation() {
            return own.blockSize() > 1 ? null : part -> new FixedLineWriter(new TextOutput(part, options));
        }

        @Override
        public void cell(@Nullable Object value, OutputFields.@Nullable OutputField declared) {
            if (declared == null || declared.width() == 0) {
                throw new ValueException(NEEDS_WIDTH + ": end the steps with a map that gives each one");
            }
            String cell = Values.isEmpty(value) ? " ".repeat(declared.width() / unit.length(" ")) : Values.text(value);
            if (!text().tryWriteWithout(cell, '\n', '\r')) {
                throw new ValueException(Wording.quote(cell) + " holds a line break, which would split its line");
            }
            int length = unit.length(cell);
            if (length != declared.width()) {
                throw new ValueException(
                        Wording.quote(cell) + " has " + length + " " + unit + ", but the width is " + declared.width());
            }
            text().check(cell);
            lineLength += length;
        }

        @Override
        public void endLine() {
            if (!fits(lineLength)) {
                throw new ValueException("the line" + wrongLength(lineLength));
            }
            longestLine = Math.max(longestLine, lineLength);
            lineLength = 0;
            linesOfRecord++;
            text().write(newline);
        }
    }
}
