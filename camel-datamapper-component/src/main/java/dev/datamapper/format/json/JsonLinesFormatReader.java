package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.FormatReader;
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
        try (Reader text = Decoding.open(reading.input(), encoding)) {
            JsonLines lines = new JsonLines(text, limits);
            if (!lines.next()) {
                return NO_DOCUMENT;
            }
            long firstLine = lines.number();
            do {
                try {
                    readLine(lines, top, reading, records);
                } catch (StreamConstraintsException e) {
                    throw SourceException.atLine(lines.number(), parsers.reason(e));
                } catch (JsonProcessingException e) {
                    if (lines.number() == firstLine
                            && opensDocument(lines.text().strip())) {
                        throw SourceException.atLine(
                                firstLine,
                                "this is one JSON document over several lines, not JSON Lines: set source.format: json");
                    }
                    reading.sink().malformed(lines.text(), lines.number(), parsers.reason(e));
                }
            } while (lines.next());
            return records.remainder();
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(1);
        }
    }

    private static boolean opensDocument(String line) {
        return line.equals("{") || line.equals("[") || (line.startsWith("[{") && line.endsWith("},"));
    }

    private void readLine(JsonLines line, JsonFieldPredictor top, ReadingPass reading, StreamedElements records)
            throws IOException {
        if (top.selection().leadsToStream()) {
            checkAhead(line);
        }
        try (JsonParser parser = line.parse(parsers)) {
            JsonPass pass = new JsonPass(parser, reading, limits, line.number() - 1);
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
