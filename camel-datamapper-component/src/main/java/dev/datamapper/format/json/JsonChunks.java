package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.parallel.NeedsSequence;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Cuts a long array of objects between two of them. A chunk starts with the comma. */
final class JsonChunks implements ChunkFormat {
    /** A list inside a record is taken for the records' own only if it is longer than so many records. */
    private static final int RECORDS_TO_LOOK_BACK = 2;

    private final JsonParsers parsers;
    private final ReadingPass reading;
    private final JsonFieldPredictor place;
    private final int depth;
    private final byte[] firstKey;
    private final long lookBack;

    /**
     * @param depth how many arrays and objects are open, this array included
     * @param firstKey that of a record
     * @param recordLength the usual number of bytes
     */
    JsonChunks(
            JsonParsers parsers,
            ReadingPass reading,
            JsonFieldPredictor place,
            int depth,
            String firstKey,
            long recordLength) {
        this.parsers = parsers;
        this.reading = reading;
        this.place = place;
        this.depth = depth;
        this.firstKey = ('"' + firstKey + '"').getBytes(StandardCharsets.UTF_8);
        this.lookBack = RECORDS_TO_LOOK_BACK * recordLength;
    }

    /** Objects further inside may start with the same key, so of the last few places, the outermost wins. */
    @Override
    public int lastCut(byte[] bytes, int length) {
        int from = 0;
        for (int at = length - 1; at > 0 && (from == 0 || length - from < lookBack); at--) {
            if (bytes[at - 1] == '}' && startsRecord(bytes, at, length)) {
                from = at;
            }
        }
        int cut = from;
        int level = 0;
        int outermost = 0;
        for (int at = from; from > 0 && at < length; at++) {
            byte b = bytes[at];
            if (b == '"') {
                at = endOfText(bytes, at, length);
            } else if (b == '{' || b == '[') {
                level++;
            } else if ((b == '}' || b == ']')
                    && --level <= outermost
                    && b == '}'
                    && startsRecord(bytes, at + 1, length)) {
                outermost = level;
                cut = at + 1;
            }
        }
        return cut;
    }

    /** It stands as deep as in the input, so that the same limit holds. */
    @Override
    public Summary read(byte[] bytes, int length, ElementSink sink) throws IOException {
        Input document = Input.of(ChunkFormat.enclosed("[".repeat(depth) + "{}", bytes, length, "]".repeat(depth)));
        try (ParserInput input = ParserInput.ofJson(document, null);
                JsonParser parser = parsers.open(input)) {
            for (int token = 0; token < depth + 2; token++) {
                parser.nextToken();
            }
            new JsonPass(parser, parsers, reading.ofChunk(sink), 0).elements(place);
            for (int open = depth - 1; open > 0; open--) {
                if (parser.nextToken() != JsonToken.END_ARRAY) {
                    throw new NeedsSequence("the array ends in the chunk");
                }
            }
            long lines = parser.currentLocation().getLineNr() - 1L;
            JsonParsers.expectEnd(parser);
            return new Summary(lines);
        }
    }

    private boolean startsRecord(byte[] bytes, int from, int length) {
        int comma = afterSpace(bytes, from, length);
        int brace = comma < length && bytes[comma] == ',' ? afterSpace(bytes, comma + 1, length) : length;
        int key = brace < length && bytes[brace] == '{' ? afterSpace(bytes, brace + 1, length) : length;
        return Arrays.equals(bytes, key, Math.min(length, key + firstKey.length), firstKey, 0, firstKey.length);
    }

    private static int afterSpace(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length && bytes[at] >= 0 && bytes[at] <= ' ') {
            at++;
        }
        return at;
    }

    private static int endOfText(byte[] bytes, int quote, int length) {
        int at = quote + 1;
        while (at < length && bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return at;
    }
}
