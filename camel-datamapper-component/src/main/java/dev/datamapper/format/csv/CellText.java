package dev.datamapper.format.csv;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.readback.LostInText;
import dev.datamapper.value.Characters;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The text of a value in a CSV cell. */
final class CellText implements LostInText.Cells {
    private final char decimalSeparator;
    private final boolean guardsFormulas;

    CellText(WriteOptions options) {
        Locale locale = options.locale();
        decimalSeparator =
                locale == null ? '.' : DecimalFormatSymbols.getInstance(locale).getDecimalSeparator();
        guardsFormulas = CsvWriteOptions.of(options).formulaGuard();
    }

    @Override
    public String of(@Nullable Object value) {
        if (value instanceof String text) {
            return guarded(text);
        } else if (value instanceof BigDecimal) {
            String digits = Values.text(value);
            return decimalSeparator == '.' ? digits : digits.replace('.', decimalSeparator);
        } else if (value instanceof byte[]) {
            return Values.text(value);
        }
        return guarded(Values.text(value));
    }

    /** Whether the cell that was made of a value says all that a next mapping needs of it. */
    @SuppressWarnings("ReferenceEquality") // Text that needs no guard is its own cell.
    boolean isExact(@Nullable Object value, String cell) {
        return value == cell || value == null || (value instanceof BigDecimal && !respellsNumbers());
    }

    @Override
    public boolean respellsNumbers() {
        return decimalSeparator != '.';
    }

    @Override
    public boolean isGuarded(String text) {
        return guardsFormulas && isFormula(text);
    }

    private String guarded(String text) {
        return isGuarded(text) ? "'" + text : text;
    }

    /** Whether a spreadsheet would run it. A sign alone makes no formula worth the name: {@code +49 (30) 1234}, {@code -5}. */
    private static boolean isFormula(String text) {
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c > ' ' && !Characters.isSpace(c)) {
                return c == '=' || ((c == '+' || c == '-' || c == '@') && reachesOut(text, index + 1));
            }
        }
        return false;
    }

    /** Whether it calls a function, or refers to another program or sheet. */
    private static boolean reachesOut(String text, int from) {
        boolean inName = false;
        for (int index = from; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c == '|' || c == '!' || (c == '(' && inName)) {
                return true;
            }
            inName = Character.isLetter(c) || (inName && (Character.isDigit(c) || c == '.' || c == '_'));
        }
        return false;
    }
}
