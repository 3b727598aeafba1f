package dev.datamapper.format.xlsx;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Puts values in the cells of a sheet, each with its own type where a spreadsheet can hold it exactly, else as text. */
final class SheetCells {
    private static final int MAX_TEXT = 32_767;
    private static final int MAX_DIGITS = 15;
    private static final int MAX_DECIMALS = 30;

    /** The longest whole number that the general format shows without an exponent. */
    private static final int GENERAL_DIGITS = 11;

    /** Programs disagree about the days before this one. */
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);

    private static final int LAST_YEAR = 9999;

    private SheetCells() {}

    /**
     * The value as its cell will hold it.
     *
     * @throws ValueException when no cell can
     */
    static @Nullable Object cellOf(@Nullable Object value) {
        if (Values.isEmpty(value)) {
            return null;
        }
        return keepsType(value) ? value : checked(Values.text(value));
    }

    static void write(Worksheet sheet, int row, int column, @Nullable Object cell) {
        if (cell instanceof String text) {
            writeText(sheet, row, column, WorkbookPart.escape(text));
        } else if (cell instanceof BigDecimal number) {
            sheet.value(row, column, number);
            if (number.scale() > 0 || number.precision() - number.scale() > GENERAL_DIGITS) {
                String decimals = number.scale() > 0 ? "." + "0".repeat(number.scale()) : "";
                sheet.style(row, column).format("0" + decimals).set();
            }
        } else if (cell instanceof Boolean truth) {
            sheet.value(row, column, truth);
        } else if (cell instanceof LocalDate date) {
            sheet.value(row, column, date);
            sheet.style(row, column).format("yyyy-mm-dd").set();
        } else if (cell instanceof LocalDateTime time) {
            sheet.value(row, column, time);
            sheet.style(row, column).format("yyyy-mm-dd hh:mm:ss").set();
        }
    }

    /** Shared strings would all stay in memory, so text goes inline. Only a run of rich text keeps outer spaces there. */
    private static void writeText(Worksheet sheet, int row, int column, String text) {
        String stored = text.replace("\r", "_x000D_");
        if (stored.length() == stored.strip().length()) {
            sheet.inlineString(row, column, stored);
        } else {
            sheet.inlineString(row, column, RichText.builder().run(stored).end().build());
        }
    }

    private static boolean keepsType(@Nullable Object value) {
        if (value instanceof BigDecimal number) {
            return number.scale() <= MAX_DECIMALS
                    && number.precision() - number.scale() <= MAX_DIGITS
                    && (number.precision() <= MAX_DIGITS
                            || number.stripTrailingZeros().precision() <= MAX_DIGITS);
        } else if (value instanceof LocalDate date) {
            return !date.isBefore(FIRST_DAY) && date.getYear() <= LAST_YEAR;
        } else if (value instanceof LocalDateTime time) {
            return keepsType(time.toLocalDate())
                    && time.truncatedTo(ChronoUnit.MILLIS).equals(time);
        }
        return value instanceof Boolean;
    }

    private static String checked(String text) {
        if (text.length() > MAX_TEXT) {
            throw new ValueException(
                    "the text has " + text.length() + " characters, but an xlsx cell holds at most " + MAX_TEXT);
        }
        for (int index = 0; index < text.length(); ) {
            int c = text.codePointAt(index);
            boolean control = c < ' ' && c != '\t' && c != '\n' && c != '\r';
            if (control || c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE) {
                throw new ValueException(String.format("the text holds the character U+%04X, which xlsx cannot", c));
            }
            index += Character.charCount(c);
        }
        return text;
    }
}
