package dev.datamapper.format.csv;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.table.CellTrimming;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows that FastCSV finds in a text, with its faults in our words. */
final class CsvRows extends CsvCallbackHandler<Row> implements RowSource {
    /** FastCSV needs a quote and a separator, so where there is none it gets characters that no text holds. */
    static final char NO_QUOTE = 0xFFFF;

    static final String NO_SEPARATOR = "\uFFFE";

    /** The parser doubles its buffer of two bytes a character, so an unclosed quote could fill a small heap. */
    private static final long LONGEST_CELL_IN_HEAP = Runtime.getRuntime().maxMemory() / 10;

    private static final String QUOTE_OPTION = "; if quotes are ordinary text here, set source.quote: none";

    /** The strict parser met a cell that the lenient one may read. */
    static final class NeedsLeniency extends RuntimeException {
        NeedsLeniency() {
            super(null, null, false, false);
        }
    }

    private final Row row = new Row();
    private final TableOptions options;
    private final Limits limits;
    private final boolean trim;
    private final boolean notesUntrimmed;
    private final @Nullable String comment;
    private final char quote;
    private final boolean isOnTrial;
    private final @Nullable Escapes escapes;
    private final @Nullable DittoMarkCheck dittoMarks;
    /** Null for a short text, and where cells are changed in the parser's buffer. */
    private final @Nullable LatestBlock block;

    private final CsvReader<Row> reader;
    private final Iterator<Row> parser;
    private final Deque<Long> unparsedLines = new ArrayDeque<>(0);
    private int linesToPass;
    private @Nullable Columns columns;
    private final boolean takesCellsAsTheyAre;
    private long rowLength;

    /** Those that the parser does not see: escaped, or cut out as chunks. */
    private long hiddenLines;

    private boolean countsBreaks;
    private int breaksInRow;

    /**
     * @param whole the text, where it is short enough to be at hand; it spares the parser its buffers
     * @param topLines how many lines at the top need not be CSV; they come as comments
     * @param lenient whether spaces may stand around quotes; if not, these raise {@link NeedsLeniency}
     */
    CsvRows(
            @Nullable String whole,
            Reader text,
            String separator,
            int topLines,
            boolean lenient,
            TableOptions options,
            CsvDialect dialect,
            Limits limits) {
        this.options = options;
        this.limits = limits;
        linesToPass = topLines;
        trim = options.trim();
        notesUntrimmed = !options.layouts().isEmpty()
                && options.layouts().stream().anyMatch(layout -> layout.form().hasRest());
        comment = options.comment();
        isOnTrial = trim && !lenient;

        quote = Objects.requireNonNullElse(dialect.quote(), NO_QUOTE);
        Character escape = dialect.escape();
        takesCellsAsTheyAre = escape == null && comment == null;
        escapes = escape == null ? null : new Escapes(escape, quote, separator.charAt(0));
        dittoMarks = dialect.quoteIsStated() || options.verbatim() ? null : new DittoMarkCheck(separator);
        CsvReader.CsvReaderBuilder builder = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .trimWhitespacesAroundQuotes(trim && lenient)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(longestCell());
        if (comment != null && comment.length() == 1 && !separator.startsWith(comment) && comment.charAt(0) != quote) {
            builder.commentStrategy(CommentStrategy.READ).commentCharacter(comment.charAt(0));
        }
        block = whole == null && escapes == null ? new LatestBlock(text, row::keepUnread) : null;
        if (escapes != null) {
            reader = builder.build(
                    this, escapes.hiddenIn(whole != null ? new StringReader(whole) : new BufferedReader(text)));
        } else {
            reader = block != null ? builder.build(this, block) : builder.build(this, Objects.requireNonNull(whole));
        }
        parser = reader.iterator();
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            if (linesToPass > 0) {
                passTopLines();
            }
            if (!unparsedLines.isEmpty()) {
                row.start(unparsedLines.remove());
                markAsComment();
                return row;
            }
            return parser.hasNext() ? parser.next() : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw Decoding.undecodable(row.line());
            }
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            } else if (isOnTrial && String.valueOf(e.getMessage()).startsWith("Unexpected character")) {
                throw new NeedsLeniency();
            }
            throw e.getCause() instanceof RuntimeException ours ? ours : SourceException.atLine(row.line(), reason(e));
        }
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
    }

    /** The line on which the row starts that is being read, or was read last. At the end, one past the last. */
    long line() {
        return row.line();
    }

    /** From now on, it knows the {@link #nextLine}. */
    void countLines() {
        countsBreaks = true;
    }

    long nextLine() {
        return row.line() + breaksInRow + 1;
    }

    void skipped(long lines) {
        hiddenLines += lines;
    }

    private void countBreaks(char[] buffer, int start, int end) {
        for (int at = start; at < end; at++) {
            breaksInRow +=
                    buffer[at] == '\r' || (buffer[at] == '\n' && (at == start || buffer[at - 1] != '\r')) ? 1 : 0;
        }
    }

    private void passTopLines() {
        int count = linesToPass;
        linesToPass = 0;
        row.start(1);
        try {
            reader.skipLines(
                    line -> {
                        if (row.line() <= count && !CellTrimming.isBlank(line)) {
                            unparsedLines.add(row.line());
                        }
                        row.start(row.line() + 1);
                        return row.line() > count + 1;
                    },
                    count + 1);
        } catch (CsvParseException e) {
            if (!(e.getCause() instanceof EOFException)) {
                throw e;
            }
        }
    }

    private int longestCell() {
        return (int) Math.min(limits.maxTextLength(), LONGEST_CELL_IN_HEAP);
    }

    private String reason(CsvParseException e) {
        String message = String.valueOf(e.getMessage());
        String cell = "cell " + (row.size() + 1);
        if (message.startsWith("Unclosed")) {
            return "a quote in " + cell + " is never closed: the file may have been cut short" + QUOTE_OPTION;
        } else if (message.startsWith("Unexpected character")) {
            return cell + " goes on after its closing quote: a quote inside a quoted cell must be doubled, or"
                    + " follow the character that source.escape names" + QUOTE_OPTION;
        } else if (longestCell() < limits.maxTextLength()) {
            return "a quote in " + cell + " is never closed, or the cell is longer than the limit of " + longestCell()
                    + " characters that this heap sets below maxTextLength";
        }
        return limits.tooLong() + ", or a quote is never closed";
    }

    @Override
    protected void beginRecord(long line) {
        row.start(line + hiddenLines);
        breaksInRow = 0;
        row.setBare(true);
        rowLength = 0;
    }

    /**
     * One long method on purpose: the JIT compiler then leaves it out of the parser's loop over the characters, which
     * otherwise runs out of registers and takes twice as long.
     */
    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        rowLength += length;
        if (row.size() == limits.maxColumns() || rowLength > limits.maxTextLength()) {
            throw SourceException.atLine(
                    row.line(), row.size() == limits.maxColumns() ? limits.tooManyColumns() : limits.tooLong());
        }
        int start = offset;
        int end = offset + length;
        if (!quoted && length > 0 && takesCellsAsTheyAre && isPlain(buffer[start]) && isPlain(buffer[end - 1])) {
            addPlain(buffer, offset, length);
            return;
        } else if (quoted) {
            row.setBare(false);
            if (countsBreaks) {
                countBreaks(buffer, start, end);
            }
            if (row.isComment() && new String(buffer, offset, length).lines().count() > 1) {
                throw SourceException.atLine(
                        row.line(), "a quote in a comment takes in the lines below it" + QUOTE_OPTION);
            }
            if (dittoMarks != null && length > 0) {
                dittoMarks.look(buffer, offset, length, row.size());
            }
        } else if (trim) {
            if (notesUntrimmed && length > 0) {
                row.noteUntrimmed(row.size(), new String(buffer, offset, length));
            }
            while (start < end && CellTrimming.isSpace(buffer[start])) {
                start++;
            }
            if (start > offset && start < end && isOnTrial && buffer[start] == quote) {
                throw new NeedsLeniency();
            }
            while (end > start && CellTrimming.isSpace(buffer[end - 1])) {
                end--;
            }
        } else if (length > 0 && buffer[end - 1] == CellTrimming.END_OF_FILE_MARK && !options.verbatim()) {
            end--;
        }
        if (start == end) {
            row.add(quoted ? "" : null);
        } else {
            addText(buffer, start, end, quoted);
        }
    }

    /** Neither a space of any kind, nor the start of a formula. */
    private static boolean isPlain(char c) {
        return c > ' ' && c < 0x7F && c != '=';
    }

    private void addPlain(char[] buffer, int offset, int length) {
        if (isRead()) {
            row.add(new String(buffer, offset, length));
        } else if (block != null && block.holds(buffer, offset)) {
            row.addUnreadInPlace(block.characters, block.indexOf(offset), length);
        } else {
            row.addUnread(buffer, offset, length);
        }
    }

    private void addText(char[] buffer, int start, int end, boolean quoted) {
        if (escapes != null) {
            hiddenLines += escapes.restore(buffer, start, end);
        }
        if (comment != null
                && !quoted
                && row.size() == 0
                && new String(buffer, start, end - start).startsWith(comment)) {
            row.markAsComment();
        }
        if (buffer[start] == '=' && !options.verbatim() && isTextFormula(buffer, start, end)) {
            row.add(end - start == 3 ? null : new String(buffer, start + 2, end - start - 3));
        } else if (isRead()) {
            row.add(new String(buffer, start, end - start));
        } else {
            row.addUnread(buffer, start, end - start);
        }
    }

    private boolean isRead() {
        return columns == null || columns.reads(row.size());
    }

    /** Whether it is {@code ="00123"}, which keeps a spreadsheet from dropping the zeros. */
    private static boolean isTextFormula(char[] buffer, int start, int end) {
        String cell = new String(buffer, start, end - start);
        return cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
    }

    private void markAsComment() {
        row.add(Row.UNREAD);
        row.markAsComment();
    }

    @Override
    protected Row buildRecord() {
        if (dittoMarks != null && dittoMarks.joinedRows(row.size())) {
            throw SourceException.atLine(
                    row.line(),
                    "two cells that hold only a quote have whole rows between them: set source.quote: none if they"
                            + " are ditto marks, or quote: '\"' if they enclose one cell");
        }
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
    protected void setComment(char[] buffer, int offset, int length) {
        markAsComment();
    }
}
