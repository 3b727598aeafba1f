package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StreamedElements;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the selected values of one JSON text. Each method starts on a value's first token and ends on its last. */
final class JsonPass {
    private final JsonParser parser;
    private final JsonParsers parsers;
    private final ReadingPass reading;
    private final Limits limits;
    private final long linesBefore;

    /** @param linesBefore the lines of the input that come before the parser's text */
    JsonPass(JsonParser parser, JsonParsers parsers, ReadingPass reading, long linesBefore) {
        this.parsers = parsers;
        this.parser = parser;
        this.reading = reading;
        this.limits = parsers.limits();
        this.linesBefore = linesBefore;
    }

    /** Reads a value without streaming it, though places below it may stream. */
    @Nullable
    Object value(JsonToken token, JsonFieldPredictor place) throws IOException {
        return switch (token) {
            case VALUE_STRING -> reading.weighedText(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(place);
            case START_OBJECT -> object(place);
            case START_ARRAY -> list(place);
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            default -> null;
        };
    }

    /** Reads an array, streaming its elements if the place does. */
    List<@Nullable Object> elements(JsonFieldPredictor place) throws IOException {
        StreamedElements elements = new StreamedElements(place.selection(), reading.sink(), reading.kept());
        Chunks chunks = elements.onlyStream() ? reading.chunks() : Chunks.NONE;
        long start = chunks.position();
        long objects = 0;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_ARRAY && elements.streamsInnerLists()) {
                elements.keep(elements(place));
            } else {
                long line = line();
                elements.add(value(token, place), line);
            }
            if (token == JsonToken.START_OBJECT && chunks.isOn()) {
                skipChunks(place, start, ++objects);
            }
        }
        return elements.remainder();
    }

    private void skipChunks(JsonFieldPredictor place, long start, long objects) {
        Chunks chunks = reading.chunks();
        int depth = parser.getParsingContext().getNestingDepth();
        JsonFieldPredictor first = place.firstField;
        if (chunks.isAtCut()) {
            chunks.skip(List.of(place, depth), line());
        } else if (objects > 1 && first != null && chunks.wantsFormat(start)) {
            long length = (chunks.position() - start) / objects;
            chunks.cutBy(
                    List.of(place, depth),
                    new JsonChunks(parsers, reading, place, depth, first.name.getValue(), length));
        }
    }

    private List<@Nullable Object> list(JsonFieldPredictor place) throws IOException {
        List<@Nullable Object> list = new ArrayList<>(8);
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            reading.kept().add(HeapSizes.MEMBER);
            list.add(value(token, place));
        }
        reading.kept().add(HeapSizes.CONTAINER);
        return list;
    }

    private Struct object(JsonFieldPredictor place) throws IOException {
        Selection selection = place.selection();
        StructBuilder object = selection.newStruct();
        for (JsonFieldPredictor field = nextField(place, null); field != null; field = nextField(place, field)) {
            JsonToken token = parser.nextToken();
            Selection wanted = field.member.selection();
            if (wanted != null) {
                put(object, selection, field.member, wanted.streams() ? streamed(token, field) : value(token, field));
            } else {
                field.skip(token, parser);
                if (selection.listsNames()) {
                    object.skipped(field.member);
                }
            }
        }
        return reading.kept().addObject(object.build());
    }

    /** Moves to the next name; null at the object's end. */
    private @Nullable JsonFieldPredictor nextField(JsonFieldPredictor object, @Nullable JsonFieldPredictor previous)
            throws IOException {
        JsonFieldPredictor guess = previous == null ? object.firstField : previous.nextField;
        if (guess == null) {
            parser.nextToken();
        } else if (parser.nextFieldName(guess.name)) {
            return guess;
        }
        return parser.currentToken() == JsonToken.FIELD_NAME ? object.field(parser.currentName(), previous) : null;
    }

    private @Nullable Object streamed(JsonToken token, JsonFieldPredictor place) throws IOException {
        if (token == JsonToken.START_ARRAY) {
            return elements(place);
        }
        long line = line();
        return StreamedElements.ofOne(place.selection(), reading.sink(), value(token, place), line);
    }

    private void put(StructBuilder object, Selection selection, Selection.Member member, @Nullable Object value) {
        try {
            if (!object.put(member, value) && selection.reads(member)) {
                throw comesTwice(member.key().name());
            }
        } catch (ValueException e) {
            throw fault(e.reason());
        }
    }

    private Object number(JsonFieldPredictor place) throws IOException {
        reading.kept().add(HeapSizes.NUMBER);
        try {
            BigDecimal number =
                    new BigDecimal(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
            if (limits.allows(number)) {
                return number;
            }
        } catch (NumberFormatException exponentBeyondAnInt) {
            return tooLarge(place);
        }
        return tooLarge(place);
    }

    /** A number that is only shown, as in a reject, must not fail a run that would skip it otherwise. */
    private String tooLarge(JsonFieldPredictor place) throws IOException {
        if (place.selection().reads(place.member)) {
            throw fault(limits.tooManyDigits());
        }
        return parser.getText();
    }

    SourceException comesTwice(String key) {
        return fault("the key " + Wording.quote(key) + " comes twice in one object");
    }

    private long line() {
        return linesBefore
                + reading.chunks().linesSkipped()
                + parser.currentTokenLocation().getLineNr();
    }

    private SourceException fault(String reason) {
        return SourceException.atLine(line(), reason);
    }
}
