package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.datamapper.format.Decoding;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;

/** The lines of a text that are not blank, one at a time, as ranges of a buffer. */
public final class JsonLines {
    private static final int FIRST_SIZE = 4096;

    private final Reader reader;
    private final Limits limits;
    private char[] buffer = new char[FIRST_SIZE];
    private int filled;
    private int start;
    private int end = -1;
    private long number;
    private boolean afterCarriageReturn;

    public JsonLines(Reader reader, Limits limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /** Moves to the next line that holds more than white space. */
    public boolean next() throws IOException {
        while (nextLine()) {
            for (int i = start; i < end; i++) {
                if (!Character.isWhitespace(buffer[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The line's number, from 1. */
    public long number() {
        return number;
    }

    /** Counts lines that were cut out of the text. */
    void skipped(long lines) {
        number += lines;
    }

    public JsonParser parse(JsonParsers parsers) throws IOException {
        return parsers.open(buffer, start, end - start);
    }

    String text() {
        return new String(buffer, start, end - start);
    }

    private boolean nextLine() throws IOException {
        start = Math.min(end + 1, filled);
        end = start;
        number++;
        if (end == filled && !fill()) {
            return false;
        }
        if (afterCarriageReturn && buffer[start] == '\n') {
            end = ++start;
            if (end == filled && !fill()) {
                return false;
            }
        }
        do {
            end = lineEnd(end);
            if (end - start > limits.maxTextLength()) {
                throw SourceException.atLine(number, limits.tooLong());
            }
        } while (end == filled && fill());
        afterCarriageReturn = end < filled && buffer[end] == '\r';
        return true;
    }

    private int lineEnd(int from) {
        int index = from;
        while (index < filled && buffer[index] != '\n' && buffer[index] != '\r') {
            index++;
        }
        return index;
    }

    /** Moves the unfinished line to the front and reads on. */
    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            filled -= start;
            end -= start;
            start = 0;
        } else if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * filled, limits.maxTextLength() + 1L));
        }
        try {
            int count = reader.read(buffer, filled, buffer.length - filled);
            filled += Math.max(count, 0);
            return count >= 0;
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(number);
        }
    }
}
