package dev.datamapper.format.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Rows;
import dev.datamapper.format.table.Spaces;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The rows that FastCSV finds in a text, with its faults in our words. */
final class CsvRows extends CsvCallbackHandler<Row> implements Rows {
    private final Row row = new Row();
    private final boolean trim;
    private final Limits limits;
    private final Iterator<Row> parser;
    private @Nullable Columns columns;
    private long rowLength;

    /** @param whole the text, where it is short enough to be at hand; it spares the parser its buffers */
    CsvRows(@Nullable String whole, Reader text, char separator, char quote, boolean trim, Limits limits) {
        this.trim = trim;
        this.limits = limits;
        CsvReader.CsvReaderBuilder builder = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .trimWhitespacesAroundQuotes(trim)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(limits.maxTextLength());
        parser = (whole != null ? builder.build(this, whole) : builder.build(this, text)).iterator();
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return parser.hasNext() ? parser.next() : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw Decoding.undecodable(row.line());
            }
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException ours ? ours : SourceException.atLine(row.line(), reason(e));
        }
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
    }

    private String reason(CsvParseException e) {
        String message = String.valueOf(e.getMessage());
        if (message.startsWith("Unclosed")) {
            return "a quote in cell " + (row.size() + 1) + " is never closed: the file may have been cut short";
        } else if (message.startsWith("Unexpected character")) {
            return "cell " + (row.size() + 1)
                    + " goes on after its closing quote: a quote inside a quoted cell must be doubled";
        }
        return limits.tooLong() + ", or a quote is never closed";
    }

    @Override
    protected void beginRecord(long line) {
        row.start(line);
        row.setBare(true);
        rowLength = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        rowLength += length;
        if (row.size() == limits.maxColumns() || rowLength > limits.maxTextLength()) {
            throw SourceException.atLine(
                    row.line(), row.size() == limits.maxColumns() ? limits.tooManyColumns() : limits.tooLong());
        }
        if (quoted) {
            row.setBare(false);
        }
        int start = offset;
        int end = offset + length;
        if (!quoted && trim) {
            while (start < end && Spaces.isSpace(buffer[start])) {
                start++;
            }
            while (end > start && Spaces.isSpace(buffer[end - 1])) {
                end--;
            }
        } else if (!quoted && length > 0 && buffer[end - 1] == Spaces.END_OF_FILE_MARK) {
            end--;
        }
        if (start == end) {
            row.add(quoted ? "" : null);
        } else {
            row.add(isRead(buffer[start], end - start) ? new String(buffer, start, end - start) : Row.UNREAD);
        }
    }

    private boolean isRead(char first, int length) {
        return columns == null || columns.reads(row.size()) || columns.resemblesName(row.size(), first, length);
    }

    @Override
    protected Row buildRecord() {
        return row;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return row.size();
    }

    @Override
    protected void setEmpty() {}

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}
}
