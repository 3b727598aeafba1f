package dev.datamapper.format.xml.parser;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ParserInput;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.LocationInfo;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/**
 * Stops the input of a parser that is still inside one text, tag or comment when that has passed the limit. Aalto has no
 * such limit, and would gather an endless text until the memory is full.
 */
final class TokenLimit {
    /** What the parser may have read beyond the token's end, and the markup around it. */
    private static final int READ_AHEAD = 16 * 1024;

    private static final int BUFFER_SIZE = 32 * 1024;

    private final Limits limits;
    private final Chunks chunks;
    private @Nullable LocationInfo position;
    private @Nullable ParserNameLimit names;
    private long tokenStart = -1;
    private long characters;

    TokenLimit(Limits limits, Chunks chunks) {
        this.chunks = chunks;
        this.limits = limits;
    }

    XMLStreamReader2 open(XMLInputFactory factory, ParserInput input) throws XMLStreamException {
        XMLStreamReader2 parser = (XMLStreamReader2)
                (input instanceof ParserInput.OfText text
                        ? factory.createXMLStreamReader(watched(text.reader()))
                        : factory.createXMLStreamReader(watched(bytesOf(input))));
        position = parser.getLocationInfo();
        return parser;
    }

    /** Also stops a tag that brings ever more names. */
    void watch(ParserNameLimit parserNames) {
        names = parserNames;
    }

    /**
     * Aalto holds a tag in one array that it doubles, which a small heap may refuse shortly before the limit is reached.
     * Any other lack of memory is passed on.
     */
    SourceException explain(OutOfMemoryError lack) {
        if (characters < limits.maxTextLength() / 2) {
            throw lack;
        }
        return SourceException.atLine(
                line(), "a tag or text of " + characters + " characters so far does not fit in memory (maxTextLength)");
    }

    private static InputStream bytesOf(ParserInput input) {
        return input instanceof ParserInput.Utf8Array array
                ? array.stream()
                : new BufferedInputStream(((ParserInput.Utf8Stream) input).stream(), BUFFER_SIZE);
    }

    private InputStream watched(InputStream utf8) {
        return new FilterInputStream(utf8) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                if (isInSameToken()) {
                    int starts = 0;
                    for (int i = offset; i < offset + count; i++) {
                        starts += (bytes[i] & 0xC0) == 0x80 ? 0 : 1;
                    }
                    add(starts);
                }
                return count;
            }
        };
    }

    private Reader watched(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] chars, int offset, int length) throws IOException {
                int count = in.read(chars, offset, length);
                if (isInSameToken()) {
                    add(count);
                }
                return count;
            }
        };
    }

    private boolean isInSameToken() {
        // Only one of the offsets is known, by the kind of input; the other is -1.
        long start =
                position == null ? 0 : Math.max(position.getStartingByteOffset(), position.getStartingCharOffset());
        if (names != null) {
            names.watchTag(start == tokenStart);
        }
        if (start == tokenStart) {
            return true;
        }
        tokenStart = start;
        characters = 0;
        return false;
    }

    private void add(int count) {
        characters += count;
        if (characters - READ_AHEAD > limits.maxTextLength()) {
            throw SourceException.atLine(line(), limits.tooLong());
        }
    }

    private long line() {
        return position == null
                ? 1
                : chunks.linesSkipped() + position.getStartLocation().getLineNumber();
    }
}
