package dev.datamapper.format.table;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Encodes a text one record at a time, so that a record which cannot be written leaves no trace. For one thread. */
public final class TextOutput extends Writer {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int FLUSH_SIZE = 8 * 1024;

    private final Spool output;
    private final CharsetEncoder encoder;
    private final boolean marked;

    /** The encoding holds all characters below this one. */
    private final int surelyEncodable;

    private CharBuffer record = CharBuffer.allocate(256);
    private char[] characters = record.array();
    private int length;
    private ByteBuffer encoded = ByteBuffer.allocate(512);

    public TextOutput(Spool output, WriteOptions options) {
        this.output = output;
        // Java's UTF-16 writes a mark of its own, which would end up behind a header that is put in front.
        boolean marksItself = options.encoding().equals(StandardCharsets.UTF_16);
        encoder = (marksItself ? StandardCharsets.UTF_16BE : options.encoding()).newEncoder();
        surelyEncodable = options.encoding().equals(StandardCharsets.UTF_8) ? Character.MIN_SURROGATE : 0x80;
        marked = marksItself || (options.bom() && encoder.canEncode(BYTE_ORDER_MARK));
    }

    /** @throws ValueException when the encoding cannot hold the text */
    public void check(String text) {
        int index = 0;
        while (index < text.length() && text.charAt(index) < surelyEncodable) {
            index++;
        }
        if (index == text.length() || encoder.reset().canEncode(text)) {
            return;
        }
        int character = text.codePoints()
                .filter(c -> !encoder.canEncode(Character.toString(c)))
                .findFirst()
                .orElse(text.codePointAt(index));
        String code = String.format("U+%04X", character);
        throw new ValueException(
                Character.getType(character) == Character.SURROGATE
                        ? "the text holds half of a character (" + code + "), which no encoding can write"
                        : Wording.quote(text) + " holds " + Wording.quote(Character.toString(character)) + " (" + code
                                + "), which the encoding " + encoder.charset() + " cannot write");
    }

    @Override
    public void write(int character) {
        reserve(1);
        characters[length++] = (char) character;
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void write(String text, int offset, int count) {
        reserve(count);
        text.getChars(offset, offset + count, characters, length);
        length += count;
    }

    @Override
    public void write(char[] text, int offset, int count) {
        reserve(count);
        System.arraycopy(text, offset, characters, length, count);
        length += count;
    }

    /** Writes the text unless it holds one of the two characters, or a line break. */
    public boolean tryWriteWithout(String text, char one, char other) {
        // The usual separators and quotes come before all digits and letters.
        char highest = (char) Math.max('\r', Math.max(one, other));
        reserve(text.length());
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c <= highest && (c == one || c == other || c == '\n' || c == '\r')) {
                return false;
            }
            characters[length + index] = c;
        }
        length += text.length();
        return true;
    }

    /** Between two quotes, with each quote in it doubled. */
    public void writeQuoted(String text, char quote) {
        write(quote);
        int from = 0;
        for (int at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
            write(text, from, at + 1 - from);
            from = at;
        }
        write(text, from, text.length() - from);
        write(quote);
    }

    /** Forgets what was written of the current record. */
    void discardRecord() {
        length = 0;
    }

    /** Keeps the current record, or else returns false because the encoding cannot hold it. */
    public boolean tryEndRecord() throws IOException {
        if (encoded.position() >= FLUSH_SIZE) {
            flush();
        }
        int start = encoded.position();
        record.limit(length).position(0);
        length = 0;
        CoderResult result = encoder.reset().encode(record, encoded, true);
        while (result.isOverflow()) {
            encoded = ByteBuffer.allocate(encoded.capacity() * 2).put(encoded.flip());
            result = encoder.encode(record, encoded, true);
        }
        if (result.isError()) {
            encoded.position(start);
        }
        return !result.isError();
    }

    /** Keeps the current record, whose texts were {@linkplain #check checked}. */
    public void endRecord() throws IOException {
        if (!tryEndRecord()) {
            throw new ValueException("the encoding " + encoder.charset() + " cannot write the record");
        }
    }

    /** Writes out the records so far, so that the next ones can be {@linkplain #putInFront put in front}. */
    @Override
    public void flush() throws IOException {
        output.write(encoded.array(), 0, encoded.position());
        encoded.clear();
    }

    /** Ends the output with what was written since the last record, which goes before everything else. */
    void putInFront() throws IOException {
        flush();
        String front = (marked ? BYTE_ORDER_MARK : "") + new String(characters, 0, length);
        length = 0;
        output.prepend(front.getBytes(charset()));
    }

    public Charset charset() {
        return encoder.charset();
    }

    @Override
    public void close() {}

    private void reserve(int count) {
        if (count > characters.length - length) {
            characters = Arrays.copyOf(characters, Math.max(length + count, characters.length * 2));
            record = CharBuffer.wrap(characters);
        }
    }
}
