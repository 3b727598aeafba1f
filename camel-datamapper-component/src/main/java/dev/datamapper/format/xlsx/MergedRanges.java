package dev.datamapper.format.xlsx;

import dev.datamapper.format.table.Worksheet;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The merged cells of a sheet. They are listed after its last row, so finding them takes a pass of its own. That one only
 * searches the bytes: parsing all rows twice would double the time.
 */
final class MergedRanges implements Worksheet.Merges {
    private static final int MAX_RANGES = 1_000_000;
    private static final int CHUNK_BYTES = 32 * 1024;
    private static final int MAX_TAG_LENGTH = 1_024;
    private static final Pattern TAG = Pattern.compile("<(?:\\w{1,20}:)?mergeCell\\s[^<>]{0,200}?\\bref\\s*=\\s*[\"']"
            + "\\$?([A-Za-z]{1,3})\\$?(\\d{1,7}):\\$?([A-Za-z]{1,3})\\$?(\\d{1,7})[\"']");

    /** A range is one number, by which ranges sort: its first line and column, then the further lines and columns. */
    private static final int LINE_BITS = 20;

    private static final int COLUMN_BITS = 14;
    private static final int WIDTH_BITS = 9;

    private long[] ranges = new long[16];
    private int count;

    MergedRanges(InputStream sheet) throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        int length = sheet.readNBytes(chunk, 0, chunk.length);
        while (length > 0) {
            String text = new String(chunk, 0, length, StandardCharsets.ISO_8859_1);
            int lastTag = text.lastIndexOf('<');
            int end = length == chunk.length && lastTag >= length - MAX_TAG_LENGTH ? lastTag : length;
            if (text.contains("mergeCell")) {
                for (Matcher tag = TAG.matcher(text).region(0, end); tag.find(); ) {
                    add(tag);
                }
            }
            System.arraycopy(chunk, end, chunk, 0, length - end);
            length = length - end + sheet.readNBytes(chunk, length - end, chunk.length - length + end);
        }
        Arrays.sort(ranges, 0, count);
    }

    @Override
    public long lastLine(long line, int column) {
        return line + (extentAt(line, column) >> WIDTH_BITS);
    }

    @Override
    public int lastColumn(long line, int column) {
        return column + (int) (extentAt(line, column) & ((1 << WIDTH_BITS) - 1));
    }

    private long extentAt(long line, int column) {
        long start = startOf(line, column);
        int found = Arrays.binarySearch(ranges, 0, count, start);
        int index = found >= 0 ? found : -found - 1;
        long extent = index < count ? ranges[index] - start : 0;
        return extent >> (LINE_BITS + WIDTH_BITS) == 0 ? extent : 0;
    }

    private void add(Matcher tag) {
        long line = Long.parseLong(tag.group(2));
        int column = CellAddress.columnOf(tag.group(1));
        if (count == MAX_RANGES) {
            throw new SourceException("the sheet has more than the limit of " + MAX_RANGES
                    + " merged cells: source.merged: first reads it without them");
        } else if (count == ranges.length) {
            ranges = Arrays.copyOf(ranges, count * 2);
        }
        ranges[count++] = startOf(line, column)
                | within(Long.parseLong(tag.group(4)) - line, LINE_BITS) << WIDTH_BITS
                | within(CellAddress.columnOf(tag.group(3)) - (long) column, WIDTH_BITS);
    }

    private static long startOf(long line, int column) {
        return (within(line - 1, LINE_BITS) << COLUMN_BITS | within(column, COLUMN_BITS)) << (LINE_BITS + WIDTH_BITS);
    }

    private static long within(long number, int bits) {
        return Math.max(0, Math.min(number, (1L << bits) - 1));
    }
}
