package dev.datamapper.format;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * An input as a JSON or XML parser takes it, without a byte order mark. UTF-8 stays bytes, which the parsers read
 * fastest; any other encoding is decoded as {@link Decoding#open} does.
 */
public sealed interface ParserInput extends Closeable {
    /** UTF-8 in memory, from an offset to the array's end. */
    @SuppressWarnings("ArrayRecordComponent")
    record Utf8Array(byte[] bytes, int offset) implements ParserInput {
        public int length() {
            return bytes.length - offset;
        }

        public InputStream stream() {
            return new ByteArrayInputStream(bytes, offset, length());
        }

        @Override
        public void close() {}
    }

    record Utf8Stream(InputStream stream) implements ParserInput {
        @Override
        public void close() throws IOException {
            stream.close();
        }
    }

    record OfText(Reader reader) implements ParserInput {
        @Override
        public void close() throws IOException {
            reader.close();
        }
    }

    static ParserInput ofJson(Input input, @Nullable Charset encoding) throws IOException {
        return ofJson(input, encoding, Chunks.NONE);
    }

    static ParserInput ofJson(Input input, @Nullable Charset encoding, Chunks chunks) throws IOException {
        return open(input, encoding, false, chunks);
    }

    /** Where neither the mapping nor the message gives an encoding, the XML declaration does. */
    static ParserInput ofXml(Input input, @Nullable Charset encoding, Chunks chunks) throws IOException {
        return open(input, encoding, true, chunks);
    }

    private static ParserInput open(Input input, @Nullable Charset encoding, boolean xml, Chunks chunks)
            throws IOException {
        if (!(input.content() instanceof Input.Bytes bytes)) {
            return new OfText(Decoding.open(input, encoding));
        }
        Charset given = encoding != null ? encoding : bytes.charset();
        byte[] array = bytes.array();
        if (array != null && !chunks.suit(array.length)) {
            return open(array, null, given, xml, chunks);
        }
        InputStream stream = bytes.opener().open();
        try {
            return open(stream.readNBytes(XmlDeclaration.MAX_LENGTH), stream, given, xml, chunks);
        } catch (IOException | RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    private static ParserInput open(
            byte[] start, @Nullable InputStream rest, @Nullable Charset given, boolean xml, Chunks chunks)
            throws IOException {
        Utf8Array head = new Utf8Array(start, Decoding.hasUtf8Mark(start) ? 3 : 0);
        String declared = xml ? XmlDeclaration.encoding(start, head.offset()) : null;
        Charset charset = Decoding.charsetOf(
                start,
                given != null || declared == null || head.offset() > 0 ? given : XmlDeclaration.charset(declared));
        // A parser that is given bytes goes by the declaration, even where something else overrules it.
        boolean plainUtf8 =
                charset.equals(StandardCharsets.UTF_8) && (declared == null || declared.equalsIgnoreCase("UTF-8"));
        if (!plainUtf8) {
            return new OfText(Decoding.open(start, rest, charset));
        }
        // By a zero byte at the start, the parsers know UTF-16 and UTF-32 without a mark.
        boolean wide = start.length > 1 && (start[0] == 0 || start[1] == 0);
        if (rest == null && (wide || Utf8Check.passes(start))) {
            return head;
        }
        InputStream all = rest == null ? head.stream() : new SequenceInputStream(head.stream(), rest);
        return new Utf8Stream(wide ? all : new Utf8Check(chunks.over(all, head.offset())));
    }
}
