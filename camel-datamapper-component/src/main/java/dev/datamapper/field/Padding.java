package dev.datamapper.field;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The options {@code width}, {@code pad}, {@code align} and {@code truncate}. */
final class Padding implements FieldConversion {
    private final int width;
    private final WidthUnit unit;
    private final String pad;
    private final int padLength;
    private final boolean zeros;
    private final @Nullable Boolean alignRight;
    private final boolean truncate;

    Padding(FieldOptions.Width options, WidthUnit unit) {
        this.unit = unit;
        width = options.characters();
        pad = options.pad();
        padLength = unit.length(pad);
        zeros = pad.equals("0");
        alignRight = options.alignRight();
        truncate = options.truncate();
    }

    @Override
    public Object apply(@Nullable Object value, Conversions conversions) {
        String text = Values.text(value);
        Object behind = value instanceof FormattedText formatted ? formatted.behind() : value;
        int missing = width - unit.length(text);
        boolean isText = !(behind instanceof BigDecimal || Values.isDate(behind));
        if (missing < 0 && truncate && isText) {
            text = unit.startOf(text, width);
            missing = width - unit.length(text);
        }
        if (missing < 0) {
            throw new ValueException(Values.describe(value) + " has " + (width - missing) + " " + unit
                    + ", but the width is " + width + (truncate ? ", and truncate cuts no number or date" : ""));
        } else if (missing % padLength != 0) {
            throw new ValueException(Values.describe(value) + " leaves " + missing + " " + unit
                    + " to fill, but the pad takes " + padLength);
        }
        String padded = text;
        if (missing > 0) {
            String fill = pad.repeat(missing / padLength);
            if (!(alignRight != null ? alignRight : zeros || behind instanceof BigDecimal)) {
                padded = text + fill;
            } else if (zeros && (text.startsWith("-") || text.startsWith("+") || text.startsWith("\u2212"))) {
                padded = text.charAt(0) + fill + text.substring(1);
            } else {
                padded = fill + text;
            }
        }
        if (behind instanceof String || behind == null) {
            return padded;
        }
        return isText ? SpeltText.like(padded, value) : new FormattedText(padded, behind);
    }
}
