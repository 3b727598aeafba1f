package dev.datamapper.format.fixed;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.TableReadBack;
import dev.datamapper.value.WidthUnit;

/** Reads back fixed-width lines by the widths of the fields that made them. */
final class FixedReadBack extends TableReadBack {
    private final boolean wroteBytes;
    private final FixedWriteOptions written;
    private final boolean hasLinePerRecord;

    FixedReadBack(WriterPlan plan) {
        super(plan, ColumnMarks.WIDTHS);
        wroteBytes = plan.options().values().has(WidthUnit.class);
        written = FixedWriteOptions.of(plan.options());
        hasLinePerRecord =
                plan.records().fields().stream().noneMatch(field -> field.repeats() || field.children() != null);
    }

    @Override
    protected int linesBelow(Contents output) {
        int trailer = super.linesBelow(output);
        return trailer
                + (hasLinePerRecord
                        ? written.fillersAfter(output.records() + trailer + (output.hasHeader() ? 1 : 0))
                        : 0);
    }

    @Override
    public OptionValues readOptions(OptionValues stated, Contents output) {
        FixedReadOptions own = FixedReadOptions.of(stated);
        return super.readOptions(stated, output)
                .with(
                        FixedReadOptions.class,
                        new FixedReadOptions(own.recordLength(), own.widthsInBytes() || wroteBytes));
    }
}
