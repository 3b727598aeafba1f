package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.format.json.JsonSyntaxScanner.GivenUp;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds what {@link JsonPass} would of a small message in which nothing streams, as for an expression. Most of such a
 * message is skipped. Where this pass gives up, it has changed nothing, and the parser reads the message and names any fault.
 */
final class SmallJsonPass {
    static final Object GIVEN_UP = new Object();

    private static final int MAX_LENGTH = 64 * 1024;
    private static final int MAX_LONG_DIGITS = 18;

    private final byte[] bytes;
    private final JsonSyntaxScanner json;
    private final ReadingPass reading;
    private final JsonParsers parsers;
    private final boolean wasText;

    private SmallJsonPass(byte[] bytes, int offset, ReadingPass reading, JsonParsers parsers) {
        this.bytes = bytes;
        this.json = new JsonSyntaxScanner(bytes, offset, parsers.limits());
        this.reading = reading;
        this.parsers = parsers;
        this.wasText = reading.input().content() instanceof Input.Text;
    }

    /** @return the document, or {@link #GIVEN_UP} */
    static @Nullable Object read(ParserInput input, ReadingPass reading, JsonFieldPredictor top, JsonParsers parsers)
            throws IOException {
        if (top.selection().streams() || top.selection().leadsToStream()) {
            return GIVEN_UP;
        }
        int maxLength = Math.min(MAX_LENGTH, parsers.limits().maxTextLength());
        if (input instanceof ParserInput.Utf8Array array && array.length() <= maxLength) {
            return new SmallJsonPass(array.bytes(), array.offset(), reading, parsers).document(top);
        } else if (reading.input().content() instanceof Input.Text text
                && text.opener() instanceof Input.OfString string
                && string.text().length() <= maxLength) {
            return new SmallJsonPass(string.text().getBytes(StandardCharsets.UTF_8), 0, reading, parsers).document(top);
        }
        return GIVEN_UP;
    }

    private @Nullable Object document(JsonFieldPredictor top) throws IOException {
        try {
            Object document = value(top);
            json.expectEnd();
            return document;
        } catch (GivenUp | ValueException | NumberFormatException e) {
            return GIVEN_UP;
        }
    }

    private @Nullable Object value(JsonFieldPredictor place) throws GivenUp, IOException {
        byte first = json.peek();
        int start = json.position();
        if (first == '{') {
            return object(place);
        } else if (first == '[') {
            List<@Nullable Object> list = new ArrayList<>();
            for (boolean more = json.enter(']'); more; more = json.hasMore(']')) {
                list.add(value(place));
            }
            return list;
        } else if (first == '"') {
            return reading.weighedText(json.skipText() ? unescaped(start) : text(start + 1, json.position() - 1));
        }
        json.skipValue();
        return switch (first) {
            case 't' -> true;
            case 'f' -> false;
            case 'n' -> null;
            default -> number(start, json.position());
        };
    }

    private Struct object(JsonFieldPredictor place) throws GivenUp, IOException {
        Selection selection = place.selection();
        StructBuilder object = selection.newStruct();
        JsonFieldPredictor field = null;
        for (boolean more = json.enter('}'); more; more = json.hasMore('}')) {
            field = nextField(place, field);
            if (field.member.selection() != null) {
                JsonSyntaxScanner.require(object.put(field.member, value(field)));
            } else {
                json.skipValue();
                if (selection.listsNames()) {
                    object.skipped(field.member);
                }
            }
        }
        return object.build();
    }

    private JsonFieldPredictor nextField(JsonFieldPredictor object, @Nullable JsonFieldPredictor previous)
            throws GivenUp {
        JsonFieldPredictor guess = previous == null ? object.firstField : previous.nextField;
return guess != null && guess.packedName != null && json.skipName(guess.packedName) ? guess : anyField(object, previous, guess);
}

private JsonFieldPredictor anyField(JsonFieldPredictor object, @Nullable JsonFieldPredictor previous, @Nullable JsonFieldPredictor guess) throws GivenUp {
json.peek(); int start = json.position() + 1; int end = json.skipName();
        if (guess != null) {
            byte[] name = guess.name.asUnquotedUTF8();
            if (Arrays.equals(bytes, start, end, name, 0, name.length)) {
                return guess;
            }
        }
        return object.field(text(start, end), previous);
    }

    /** A string's half of a surrogate pair became a question mark. */
    private String text(int start, int end) throws GivenUp {
        String text = new String(bytes, start, end - start, StandardCharsets.UTF_8);
        JsonSyntaxScanner.require(!wasText || text.indexOf('?') < 0);
        return text;
    }

    private String unescaped(int start) throws GivenUp, IOException {
        char[] quoted = text(start, json.position()).toCharArray();
        try (JsonParser parser = parsers.open(quoted, 0, quoted.length)) {
            parser.nextToken();
            return parser.getText();
        }
    }

    private BigDecimal number(int start, int end) throws GivenUp {
        boolean negative = bytes[start] == '-';
        boolean plain = end - start <= MAX_LONG_DIGITS;
        long digits = 0;
        int scale = 0;
        for (int at = negative ? start + 1 : start; plain && at < end; at++) {
            if (bytes[at] == '.') {
                scale = end - at - 1;
            } else {
                plain = bytes[at] <= '9';
                digits = digits * 10 + bytes[at] - '0';
            }
        }
        BigDecimal number =
                plain ? BigDecimal.valueOf(negative ? -digits : digits, scale) : new BigDecimal(text(start, end));
        JsonSyntaxScanner.require(parsers.limits().allows(number));
        return number;
    }
}
