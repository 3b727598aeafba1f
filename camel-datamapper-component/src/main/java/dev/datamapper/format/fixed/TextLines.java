package dev.datamapper.format.fixed;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.LineChunks;
import dev.datamapper.format.table.CellTrimming;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.WidthUnit;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each as a row of one cell. The cell is null where the line is blank. */
final class TextLines implements RowSource {
    /** More than any encoding takes for one character, with the shifts around it. */
    private static final int MAX_BYTES = 12;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String FORM_FEED = "\f";

    private final Reader text;
    private final TableOptions options;
    private final int recordLength;
    private final WidthUnit unit;
    private final Limits limits;
    private final Chunks chunks;
    private final Row row = new Row();
    private final char[] buffer = new char[2048];

    private int position;
    private int end;
    private long line;
    private long lineWithoutEnd;
    private boolean afterCarriageReturn;

    TextLines(Reader text, TableOptions options, int recordLength, WidthUnit unit, Limits limits, Chunks chunks) {
        this.chunks = chunks;
        this.text = text;
        this.options = options;
        this.recordLength = recordLength;
        this.unit = unit;
        this.limits = limits;
    }

    @Override
    public @Nullable Row next() throws IOException {
        row.start(++line);
        String next = recordLength > 0 ? nextRecord() : nextLine();
        if (next == null) {
            return null;
        }
        if (next.startsWith(BYTE_ORDER_MARK) || (recordLength == 0 && next.startsWith(FORM_FEED))) {
            // Where files were joined or a page starts, it would shift the line's columns.
            next = next.substring(1);
        }
        row.add(CellTrimming.isBlank(next) ? null : next);
        if (options.comment() != null && next.startsWith(options.comment())) {
            row.markAsComment();
        }
        return row;
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        LineChunks.TextReader ofChunk = (chunk, sink) -> {
            TextLines own = new TextLines(chunk, options, recordLength, unit, limits, Chunks.NONE);
            Object findings = reader.read(own, sink);
            return new ChunkFormat.Summary(own.line - 1, findings);
        };
        chunks.cutBy(this, new LineChunks(Decoding.charsetOf(text, null), ofChunk) {
            @Override
            public void accept(Summary chunk, long linesBefore) {
                if (chunk.findings() != null) {
                    reader.accept(chunk.findings(), linesBefore);
                }
            }
        });
    }

    @Override
    public void skipChunks(boolean sparesLast) {
        line += chunks.skip(this, line + 1, sparesLast);
    }

    @Override
    public boolean isNextChunkSound() {
        return chunks.isNextSound(this);
    }

    /** Whether the text ends in this line, with neither a line break nor the mark for the end of a file. */
    boolean lacksLineEnd(long number) {
        return number == lineWithoutEnd;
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
        while (hasMore() && (isBreak(buffer[position]) || buffer[position] == BYTE_ORDER_MARK.charAt(0))) {
            position++;
        }
        StringBuilder pieces = new StringBuilder();
        String record = "";
        int length = 0;
        // In bytes, only the encoder knows the length, so the record is approached in steps that cannot overshoot it.
        while (length < recordLength
                && append(pieces, unit.countsBytes() ? (recordLength - length) / MAX_BYTES : recordLength)) {
            record = pieces.toString();
            length = unit.length(record);
        }
        if (length > recordLength) {
            throw SourceException.atLine(
                    line, "the record ends inside a character: check source.recordLength and source.encoding");
        } else if (length < recordLength && !CellTrimming.isBlank(record) && !options.ragged()) {
            throw SourceException.atLine(
                    line,
                    "the record has only " + length + " of the " + recordLength + " " + unit
                            + " that recordLength gives: the file may have been cut short");
        }
        return length == 0 && !hasMore() ? null : record;
    }

    /** Adds at least one character and at most so many; false where the line has no more. */
    private boolean append(StringBuilder pieces, int most) throws IOException {
        int characters = 0;
        while (hasMore() && !isBreak(buffer[position])) {
            char c = buffer[position];
            if (!Character.isLowSurrogate(c) && characters++ == Math.max(1, most)) {
                return true;
            }
            checkLength(pieces.length() + 1L);
            pieces.append(c);
            position++;
        }
        return characters > 0;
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

    private String withoutEndMark(String last) {
        if (last.charAt(last.length() - 1) == CellTrimming.END_OF_FILE_MARK) {
            return last.substring(0, last.length() - 1);
        }
        lineWithoutEnd = line;
        return last;
    }

    private static boolean isBreak(char c) {
        return c <= '\r' && (c == '\n' || c == '\r');
    }
}
