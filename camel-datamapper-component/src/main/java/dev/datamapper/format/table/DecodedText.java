package dev.datamapper.format.table;

import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An input's text, which fails only when reading gets to the very bytes that do not decode, so their line is known. */
public final class DecodedText extends Reader {
    /** No text holds this one. */
    private static final char UNWRITTEN = 0xFFFF;

    private final Reader text;
    private boolean started;
    private @Nullable CharacterCodingException undecodable;

    private DecodedText(Reader text) {
        this.text = text;
    }

    public static Reader open(Input input, @Nullable Charset encoding) throws IOException {
        try {
            return new DecodedText(Decoding.open(input, encoding));
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(1);
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (undecodable != null) {
            throw undecodable;
        }
        // A read that fails has filled the buffer up to the fault, but does not say how far that is.
        Arrays.fill(buffer, offset, offset + length, UNWRITTEN);
        try {
            int count = text.read(buffer, offset, length);
            if (!started && count > 1 && (buffer[offset] == 0) != (buffer[offset + 1] == 0)) {
                throw SourceException.atLine(
                        1, "the text holds zero bytes, as UTF-16 does: set source.encoding, such as UTF-16LE");
            }
            started = true;
            return count;
        } catch (CharacterCodingException e) {
            undecodable = e;
            int count = 0;
            while (count < length && buffer[offset + count] != UNWRITTEN) {
                count++;
            }
            if (count == 0) {
                throw e;
            }
            return count;
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
