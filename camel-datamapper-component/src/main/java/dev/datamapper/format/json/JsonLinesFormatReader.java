package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.LineChunks;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StreamedElements;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.FieldName;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines as a list. Each line has a parser of its own, so a malformed one does not spoil the next. */
final class JsonLinesFormatReader implements FormatReader {
    private final @Nullable Charset encoding;
    private final Limits limits;
    private final JsonParsers parsers;
    private final Function<Selection, JsonFieldPredictor> newTop;

    JsonLinesFormatReader(ReadOptions options, Limits limits) {
        FieldName.Matching matching = JsonReadBack.matching(options);
        this.newTop = document -> new JsonFieldPredictor(document, matching);
        this.encoding = options.encoding();
        this.limits = limits;
        parsers = new JsonParsers(limits);
    }

    @Override
    public Object read(ReadingPass reading, Selection document) throws IOException {
        JsonFieldPredictor top = document.notesOf(this, newTop);
        StreamedElements records = new StreamedElements(document, reading.sink(), reading.kept());
        Chunks chunks = records.onlyStream() ? reading.chunks() : Chunks.NONE;
        try (Reader text = Decoding.open(reading.input(), encoding, chunks)) {
            JsonLines lines = new JsonLines(text, limits);
            if (!lines.next()) {
                return NO_DOCUMENT;
            }
            // The lines know their own numbers, so the pass over each must add nothing to them.
            ReadingPass ofLine = reading.with(Chunks.NONE);
            readLine(lines, true, top, ofLine, records);
            while (lines.next()) {
                readLine(lines, false, top, ofLine, records);
                if (chunks.isAtCut()) {
                    lines.skipped(chunks.skip(top, lines.number() + 1));
                } else if (chunks.wantsFormat(0)) {
                    chunks.cutBy(
                            top,
                            new LineChunks(
                                    Decoding.charsetOf(text, encoding),
                                    (chunk, sink) -> readChunk(chunk, top, reading.ofChunk(sink))));
                }
            }
            return records.remainder();
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(1);
        }
    }

    private ChunkFormat.Summary readChunk(Reader text, JsonFieldPredictor top, ReadingPass reading) throws IOException {
        StreamedElements records = new StreamedElements(top.selection(), reading.sink(), reading.kept());
        JsonLines lines = new JsonLines(text, limits);
        while (lines.next()) {
            readLine(lines, false, top, reading, records);
        }
        return new ChunkFormat.Summary(lines.number() - 1);
    }

    private void readLine(
            JsonLines line, boolean isFirst, JsonFieldPredictor top, ReadingPass reading, StreamedElements records)
            throws IOException {
        try {
            parse(line, top, reading, records);
        } catch (StreamConstraintsException e) {
            throw SourceException.atLine(line.number(), parsers.reason(e));
        } catch (JsonProcessingException e) {
            if (isFirst && opensDocument(line.text().strip())) {
                throw SourceException.atLine(
                        line.number(),
                        "this is one JSON document over several lines, not JSON Lines: set source.format: json");
            }
            reading.sink().malformed(line.text(), line.number(), parsers.reason(e));
        }
    }

    private static boolean opensDocument(String line) {
        return line.equals("{") || line.equals("[") || (line.startsWith("[{") && line.endsWith("},"));
    }

    private void parse(JsonLines line, JsonFieldPredictor top, ReadingPass reading, StreamedElements records)
            throws IOException {
        if (top.selection().leadsToStream()) {
            checkAhead(line);
        }
        try (JsonParser parser = line.parse(parsers)) {
            JsonPass pass = new JsonPass(parser, parsers, reading, line.number() - 1);
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_ARRAY && records.streamsInnerLists()) {
                records.keep(pass.elements(top));
            } else {
                Object record = pass.value(first, top);
                JsonParsers.expectEnd(parser);
                records.add(record, line.number());
            }
        }
    }

    /** What streams from inside a line cannot be taken back, so the line must be known to be sound first. */
    private void checkAhead(JsonLines line) throws IOException {
        try (JsonParser parser = line.parse(parsers)) {
            JsonParsers.skipDocument(parser);
        }
    }
}
