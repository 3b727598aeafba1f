package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.sample.DocumentWalker;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.FieldName;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one JSON document. */
public final class JsonFormatReader implements FormatReader, DocumentWalker {
    private final @Nullable Charset encoding;

    private final JsonParsers parsers;
    private final Function<Selection, JsonFieldPredictor> newTop;

    public JsonFormatReader(ReadOptions options, Limits limits) {
        FieldName.Matching matching = JsonReadBack.matching(options);
        this.newTop = document -> new JsonFieldPredictor(document, matching);
        this.encoding = options.encoding();

        parsers = new JsonParsers(limits);
    }

    @Override
    public @Nullable Object read(ReadingPass reading, Selection document) throws IOException {
        return read(reading, document, null);
    }

    @Override
    public @Nullable Object walk(ReadingPass reading, Selection document, SampleTree top) throws IOException {
        return read(reading, document, top);
    }

    private @Nullable Object read(ReadingPass reading, Selection document, @Nullable SampleTree tree)
            throws IOException {
        try (ParserInput input = ParserInput.ofJson(reading.input(), encoding, reading.chunks());
                JsonParser parser = parsers.open(input)) {
            return read(parser, reading, document.notesOf(this, newTop), tree);
        } catch (CharacterCodingException | CharConversionException e) {
            throw Decoding.undecodable(1);
        }
    }

    private @Nullable Object read(
            JsonParser parser, ReadingPass reading, JsonFieldPredictor top, @Nullable SampleTree tree)
            throws IOException {
        try {
            JsonToken first = parser.nextToken();
            if (first == null) {
                return NO_DOCUMENT;
            }
            JsonPass pass = new JsonPass(parser, parsers, reading, 0);
            Object document = tree != null
                    ? new JsonSampleWalker(parser, pass, top).add(first, tree)
                    : first == JsonToken.START_ARRAY ? pass.elements(top) : pass.value(first, top);
            JsonParsers.expectEnd(parser);
            return document;
        } catch (JsonProcessingException e) {
            throw parsers.explain(e, parser, reading.chunks().linesSkipped());
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(
                    reading.chunks().linesSkipped() + parser.currentLocation().getLineNr());
        }
    }
}
