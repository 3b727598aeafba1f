package dev.datamapper.format.xlsx;

import java.math.BigDecimal;

/** What a cell's number stands for. A workbook has no cells for dates or codes: only the number format tells. */
sealed interface CellFormat permits NumberStyle, ZeroPadding {
    static CellFormat of(String format) {
        ZeroPadding padding = ZeroPadding.of(format);
        return padding != null ? padding : NumberStyle.of(format);
    }

    /** The value of a stored number. */
    Object valueOf(BigDecimal stored, boolean from1904);
}
