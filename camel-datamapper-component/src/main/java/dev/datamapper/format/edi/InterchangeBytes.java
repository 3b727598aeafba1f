package dev.datamapper.format.edi;

import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * One interchange after another, each in the form that StAEDI takes: without line breaks, with an {@code ISA} of full
 * width, and in bytes that it passes through unchanged. It cannot decode a character beyond 16 bits, or change its encoding
 * between interchanges, so values are decoded after it.
 */
final class InterchangeBytes extends InputStream {
    /** How characters beyond ASCII come out, unless the text stands for undecoded bytes. */
    static final Charset TRANSPORT = StandardCharsets.UTF_8;

    /** Of the elements of {@code ISA}. */
    static final List<Integer> ISA_WIDTHS = List.of(2, 10, 2, 10, 2, 15, 2, 15, 6, 4, 1, 5, 9, 1, 1, 1);

    private static final String BETWEEN_INTERCHANGES = " \t\r\n\f\0\u001A\uFEFF\u00EF\u00BB\u00BF";
    private static final int UNA_CHARACTERS = 6;
    private static final int UNA_RELEASE = 3;
    private static final char FIRST_STAND_IN = 0x80;

    /** No value that reaches StAEDI holds it. */
    private static final char UNUSED_DELIMITER = '\r';

    /** It must differ from the delimiters. StAEDI drops this one from values in any case. */
    private static final char UNUSED_RELEASE = 0x7F;

    private final Reader text;
    private final boolean undecoded;
    private final char[] buffer = new char[4096];
    private int at;
    private int end;
    private long line = 1;
    private int latest;

    private String pending = "";
    private int pendingAt;
    /** The delimiters beyond ASCII, each of which comes out as one byte. */
    private String wideDelimiters = "";

    private int terminator;
    private boolean afterTerminator;
    private boolean paused;
    private boolean ended;
    private boolean decimalComma;

    /** @param undecoded whether each character of the text stands for one byte */
    InterchangeBytes(Reader text, boolean undecoded) {
        this.text = text;
        this.undecoded = undecoded;
    }

    /** That of the last character that StAEDI has read. */
    long line() {
        return isLineBreak(latest) && line > 1 ? line - 1 : line;
    }

    /** Whether a comma between digits is a decimal mark in this interchange. */
    boolean hasDecimalComma() {
        return decimalComma;
    }

    /** Whether StAEDI has asked for more than there is. */
    boolean hasEnded() {
        return ended;
    }

    private boolean isAtEnd() throws IOException {
        return peek() < 0;
    }

    /** Moves to the next interchange; false where only padding and spare terminators are left. */
    boolean next(Standard standard, long segmentsBefore) throws IOException {
        while (peek() >= 0 && (BETWEEN_INTERCHANGES.indexOf(peek()) >= 0 || peek() == terminator)) {
            take();
        }
        if (isAtEnd()) {
            return false;
        }
        wideDelimiters = "";
        paused = false;
        afterTerminator = false;
        decimalComma = false;
        String place = "segment " + (segmentsBefore + 1);
        String tag = openingTag(standard, place);
        if (standard == Standard.X12 && tag.equals("ISA")) {
            queue(isa(place + ", ISA"));
        } else if (standard == Standard.EDIFACT && (tag.equals("UNA") || tag.equals("UNB"))) {
            queue(tag.equals("UNA") ? una(place) : unb());
        } else {
            throw SourceException.atLine(
                    line,
                    place + ": an " + standard.title + " interchange starts with " + standard.interchange.opening()
                            + ", but here stands " + Wording.quote(tag));
        }
        return true;
    }

    /** An input that ends within it is cut short only if an interchange could have started so. */
    private String openingTag(Standard standard, String place) throws IOException {
        String opening = standard.interchange.opening();
        StringBuilder tag = new StringBuilder();
        while (tag.length() < opening.length() && (opening.startsWith(tag.toString()) || peek() >= ' ')) {
            tag.append(headerCharacter(place));
        }
        return tag.toString();
    }

    private String isa(String place) throws IOException {
        char separator = headerCharacter(place);
        List<String> elements = new ArrayList<>();
        for (int width : ISA_WIDTHS.subList(0, ISA_WIDTHS.size() - 1)) {
            StringBuilder element = new StringBuilder();
            for (char c = headerCharacter(place); c != separator; c = headerCharacter(place)) {
                if (element.length() < width) {
                    element.append(c);
                } else if (c != ' ') {
                    throw SourceException.atLine(
                            line,
                            place + ": " + new ElementName("ISA", elements.size() + 1, 1) + " is longer than its "
                                    + width + " characters");
                }
            }
            elements.add(element + " ".repeat(width - element.length()));
        }
        char component = headerCharacter(place);
        elements.add(String.valueOf(delimiter(component)));
        terminator = terminatorOfHeader(place);
        String delimiters = "" + separator + component + (char) terminator;
        if (delimiters.chars().distinct().count() < delimiters.length()
                || delimiters.chars().anyMatch(c -> c < FIRST_STAND_IN && Character.isLetterOrDigit(c))) {
            throw SourceException.atLine(
                    line,
                    place + ": its delimiters must be three different marks, but are " + Wording.quote(delimiters));
        }
        afterTerminator = true;
        return withStandIns(
                "ISA" + separator + String.join(String.valueOf(separator), elements) + (char) terminator,
                delimiters + elements.get(10),
                place);
    }

    /** A line break ends segments, unless a mark follows it: then it only wraps the line. */
    private int terminatorOfHeader(String place) throws IOException {
        if (!isLineBreak(peek())) {
            return headerCharacter(place);
        }
        while (isLineBreak(peek())) {
            take();
        }
        return isAtEnd() || Character.isLetter(peek()) || peek() == ' ' ? '\n' : take();
    }

    private String una(String place) throws IOException {
        StringBuilder marks = new StringBuilder();
        while (marks.length() < UNA_CHARACTERS - 1) {
            char mark = headerCharacter(place);
            marks.append(mark == ' ' && marks.length() == UNA_RELEASE ? UNUSED_RELEASE : delimiter(mark));
        }
        terminator = terminatorOfHeader(place);
        marks.append((char) terminator);
        decimalComma = marks.charAt(2) == ',';
        afterTerminator = true;
        String header = "UNA" + marks;
        return undecoded ? header : withStandIns(header, marks.toString(), place);
    }

    /** Without {@code UNA}, either decimal mark may be used, and level B may have its own delimiters. */
    private String unb() throws IOException {
        boolean levelB = peek() == 0x1D;
        terminator = levelB ? 0x1C : '\'';
        decimalComma = true;
        return levelB ? "UNA\u001F\u001D," + UNUSED_RELEASE + UNUSED_DELIMITER + "\u001CUNB" : "UNB";
    }

    /** A space says that there is no such delimiter, but StAEDI would take it for one. */
    private static char delimiter(char declared) {
        return declared == ' ' ? UNUSED_DELIMITER : declared;
    }

    /** Bytes that no UTF-8 holds stand in, so that they cannot be part of a value. */
    private String withStandIns(String header, String delimiters, String place) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < header.length(); i++) {
            char c = header.charAt(i);
            if (c >= FIRST_STAND_IN && delimiters.indexOf(c) < 0) {
                throw SourceException.atLine(line, place + ": it may hold only ASCII, apart from its delimiters");
            } else if (c >= FIRST_STAND_IN && wideDelimiters.indexOf(c) < 0) {
                wideDelimiters += c;
            }
            plain.append(c < FIRST_STAND_IN ? c : standIn(wideDelimiters.indexOf(c)));
        }
        return plain.toString();
    }

    private static char standIn(int index) {
        return (char) (0xFF - index);
    }

    /** The delimiter for which this value of {@code ISA} stands in, or else the value. */
    String withoutStandIn(String value) {
        int index = value.length() == 1 ? 0xFF - value.charAt(0) : wideDelimiters.length();
        return index < wideDelimiters.length() ? wideDelimiters.substring(index, index + 1) : value;
    }

    private char headerCharacter(String place) throws IOException {
        int c = take();
        while (isLineBreak(c)) {
            c = take();
        }
        if (c < 0) {
            throw SourceException.atLine(line, place + ": the input is cut short: it ends within this segment");
        }
        return (char) c;
    }

    @Override
    public int read() throws IOException {
        if (paused) {
            return -1;
        } else if (pendingAt < pending.length()) {
            return pending.charAt(pendingAt++);
        }
        int c = take();
        while (c < ' ' && (isLineBreak(c) || c < 0)) {
            if (terminator == '\n' && !afterTerminator) {
                c = '\n';
                break;
            } else if (c < 0) {
                ended = true;
                return -1;
            }
            c = take();
        }
        afterTerminator = c == terminator;
        return c < FIRST_STAND_IN || undecoded ? c : beyondAscii((char) c);
    }

    private int beyondAscii(char c) throws IOException {
        if (wideDelimiters.indexOf(c) >= 0) {
            return standIn(wideDelimiters.indexOf(c));
        }
        // The encoder takes no half of a pair.
        String character = Character.isHighSurrogate(c) && peek() >= 0 ? "" + c + (char) take() : String.valueOf(c);
        queue(new String(character.getBytes(TRANSPORT), StandardCharsets.ISO_8859_1));
        return read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return super.read(into, offset, Math.min(length, 1));
    }

    /** So that StAEDI reads nothing ahead. */
    @Override
    public boolean markSupported() {
        return true;
    }

    /** StAEDI sets a mark only to look past the end of an interchange, where it is to find nothing. */
    @Override
    public void mark(int limit) {
        paused = true;
    }

    @Override
    public void reset() {}

    private void queue(String bytes) {
        pending = bytes;
        pendingAt = 0;
    }

    private static boolean isLineBreak(int c) {
        return c == '\n' || c == '\r';
    }

    private int peek() throws IOException {
        if (at == end) {
            end = Math.max(0, text.read(buffer));
            at = 0;
        }
        return at < end ? buffer[at] : -1;
    }

    private int take() throws IOException {
        int c = peek();
        if (c >= 0) {
            at++;
            line += c == '\r' || (c == '\n' && latest != '\r') ? 1 : 0;
            latest = c;
        }
        return c;
    }
}
