package dev.datamapper.format.fixed;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.TableReadBack;
import dev.datamapper.value.WidthUnit;

/** Reads back fixed-width lines by the widths of the fields that made them. */
final class FixedReadBack extends TableReadBack {
    private final boolean wroteBytes;

    FixedReadBack(WriterPlan plan) {
        super(plan, ColumnMarks.WIDTHS);
        wroteBytes = plan.options().values().has(WidthUnit.class);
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
