package dev.datamapper.format.fixed;

import dev.datamapper.format.Decoding;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Rows;
import dev.datamapper.format.table.Spaces;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each as a row of one cell. The cell is null where the line is blank. */
final class TextLines implements Rows {
    private final Reader text;
    private final int recordLength;
    private final Limits limits;
    private final Row row = new Row();
    private final char[] buffer = new char[2048];

    private int position;
    private int end;
    private long line;
    private boolean afterCarriageReturn;

    /** @param recordLength 0 where line breaks end the lines */
    TextLines(Reader text, int recordLength, Limits limits) {
        this.text = text;
        this.recordLength = recordLength;
        this.limits = limits;
    }

    @Override
    public @Nullable Row next() throws IOException {
        row.start(++line);
        String next = recordLength > 0 ? nextRecord() : nextLine();
        if (next == null) {
            return null;
        }
        row.add(Spaces.isBlank(next) ? null : next);
        return row;
    }

    private @Nullable String nextLine() throws IOException {
        if (afterCarriageReturn && hasMore() && buffer[position] == '\n') {
            position++;
        }
        afterCarriageReturn = false;
        // Unlike a builder that doubles, pieces take no more room than the line itself, which may never end.
        StringJoiner start = null;
        while (hasMore()) {
            int from = position;
            int stop = from;
            while (stop < end && !isBreak(buffer[stop])) {
                stop++;
            }
            String piece = new String(buffer, from, stop - from);
            checkLength((long) piece.length() + (start == null ? 0 : start.length()));
            if (stop < end) {
                afterCarriageReturn = buffer[stop] == '\r';
                position = stop + 1;
                return start == null ? piece : start.add(piece).toString();
            }
            start = (start == null ? new StringJoiner("") : start).add(piece);
            position = stop;
        }
        return start == null ? null : withoutEndMark(start.toString());
    }

    /** Line breaks between records do no harm, so the same mapping reads a file that was saved with them. */
    private @Nullable String nextRecord() throws IOException {
        while (hasMore() && isBreak(buffer[position])) {
            position++;
        }
        StringBuilder pieces = new StringBuilder();
        int characters = 0;
        while (hasMore() && !isBreak(buffer[position])) {
            char c = buffer[position];
            if (!Character.isLowSurrogate(c) && characters++ == recordLength) {
                return pieces.toString();
            }
            checkLength(pieces.length() + 1L);
            pieces.append(c);
            position++;
        }
        String record = pieces.toString();
        if (characters < recordLength && !Spaces.isBlank(record)) {
            throw SourceException.atLine(
                    line,
                    "the record has only " + characters + " of the " + recordLength
                            + " characters that recordLength gives: the file may have been cut short");
        }
        return characters == 0 && !hasMore() ? null : record;
    }

    private void checkLength(long length) {
        if (length > limits.maxTextLength()) {
            throw SourceException.atLine(line, limits.tooLong());
        }
    }

    private boolean hasMore() throws IOException {
        if (position == end) {
            try {
                end = Math.max(0, text.read(buffer, 0, buffer.length));
            } catch (CharacterCodingException e) {
                throw Decoding.undecodable(line);
            }
            position = 0;
        }
        return position < end;
    }

    private static String withoutEndMark(String last) {
        return last.charAt(last.length() - 1) == Spaces.END_OF_FILE_MARK ? last.substring(0, last.length() - 1) : last;
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
