package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text, strictly. */
public final class Decoding {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final int UTF8_MARK_BYTES = 3;

    private Decoding() {}

    /**
     * The input's characters, without a byte order mark. The mark decides the encoding, else the mapping, else the
     * message, else it is UTF-8. Bytes that do not decode raise a {@link CharacterCodingException}.
     */
    public static Reader open(Input input, @Nullable Charset encoding) throws IOException {
        return open(input, encoding, Chunks.NONE);
    }

    /** The same for a text that can be cut between lines. */
    public static Reader open(Input input, @Nullable Charset encoding, Chunks chunks) throws IOException {
        if (input.content() instanceof Input.Text text) {
            return withoutMark(text.opener().open());
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        Charset declared = encoding != null ? encoding : bytes.charset();
        if (bytes.array() != null && !chunks.suit(bytes.array().length)) {
            return open(bytes.array(), null, declared);
        }
        InputStream stream = bytes.opener().open();
        try {
            byte[] start = stream.readNBytes(UTF8_MARK_BYTES);
            boolean cuts = chunks != Chunks.NONE && LineChunks.canCut(charsetOf(start, declared));
            return open(start, cuts ? chunks.over(stream, start.length) : stream, declared);
        } catch (IOException | RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    /** @param rest what follows the start; null when that is all */
    static Reader open(byte[] start, @Nullable InputStream rest, @Nullable Charset declared) {
        Charset charset = charsetOf(start, declared);
        if (start.length > 1
                && (start[0] == 0) != (start[1] == 0)
                && !charset.name().matches(".*UTF-(16|32).*")) {
            throw SourceException.atLine(
                    1, "the text holds zero bytes, as UTF-16 does: set source.encoding, such as UTF-16LE");
        }
        int mark = hasUtf8Mark(start) ? UTF8_MARK_BYTES : 0;
        return new StrictReader(charset, ByteBuffer.wrap(start, mark, start.length - mark), rest);
    }

    /** The encoding of what {@link #open} gave. For text that came decoded: the mapping's, else UTF-8. */
    public static Charset charsetOf(Reader opened, @Nullable Charset encoding) {
        return opened instanceof StrictReader decoding
                ? decoding.charset()
                : Objects.requireNonNullElse(encoding, StandardCharsets.UTF_8);
    }

    /** The error for bytes that do not decode, on or after a line. */
    public static SourceException undecodable(long line) {
        return SourceException.atLine(
                line,
                "the bytes are not valid in the encoding that they are read in: set source.encoding, such as windows-1252");
    }

    /** The encoding that a byte order mark at the start gives, else the declared one, else UTF-8. */
    static Charset charsetOf(byte[] start, @Nullable Charset declared) {
        if (hasUtf8Mark(start)) {
            return StandardCharsets.UTF_8;
        }
        int mark = start.length < 2 ? 0 : (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE
                ? StandardCharsets.UTF_16
                : Objects.requireNonNullElse(declared, StandardCharsets.UTF_8);
    }

    static boolean hasUtf8Mark(byte[] start) {
        return start.length >= 3 && start[0] == (byte) 0xEF && start[1] == (byte) 0xBB && start[2] == (byte) 0xBF;
    }

    private static Reader withoutMark(Reader reader) throws IOException {
        PushbackReader text = new PushbackReader(reader);
        int first = text.read();
        if (first >= 0 && first != BYTE_ORDER_MARK) {
            text.unread(first);
        }
        return text;
    }
}
