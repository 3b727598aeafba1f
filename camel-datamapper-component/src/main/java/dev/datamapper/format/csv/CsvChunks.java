package dev.datamapper.format.csv;

import dev.datamapper.format.LineChunks;
import java.nio.charset.Charset;

/** Cuts CSV between rows: behind a line that has the cells of a whole row, else where the quotes before it pair up. */
final class CsvChunks extends LineChunks {
    private static final int LINES_TO_TRY = 8;

    private final char separator;
    private final char quote;
    private final int width;

    CsvChunks(Charset charset, String separator, char quote, int width, TextReader reader) {
        super(charset, reader);
        this.separator = separator.charAt(0);
        this.quote = quote;
        this.width = width;
    }

    @Override
    public int lastCut(byte[] bytes, int length) {
        int last = super.lastCut(bytes, length);
        int cut = last;
        for (int tried = 0; tried < LINES_TO_TRY && cut > 0; tried++) {
            int start = super.lastCut(bytes, cut);
            if (isWholeRow(bytes, start, cut)) {
                return cut;
            }
            cut = start;
        }
        boolean inQuotes = hasOddQuotes(bytes, 0, last);
        for (cut = last; inQuotes && cut > 0; ) {
            int start = super.lastCut(bytes, cut);
            inQuotes = !hasOddQuotes(bytes, start, cut);
            cut = start;
        }
        // An inch mark in a bare cell upsets the pairs.
        return cut > 0 ? cut : last;
    }

    private boolean isWholeRow(byte[] bytes, int from, int to) {
        boolean inQuotes = false;
        int cells = 1;
        for (int at = from; at < to; at++) {
            inQuotes ^= bytes[at] == quote;
            cells += !inQuotes && bytes[at] == separator ? 1 : 0;
        }
        return !inQuotes && cells == width && width > 1;
    }

    private boolean hasOddQuotes(byte[] bytes, int from, int to) {
        boolean odd = false;
        for (int at = from; at < to; at++) {
            odd ^= bytes[at] == quote;
        }
        return odd;
    }
}
