package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.ParserInput;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes parsers that keep to the limits, and puts their complaints into our words. */
public final class JsonParsers {
    static final String MORE_AFTER_THE_END = "there is more after the end of the JSON document";

    /** Jackson counts an exponent's digits towards a number's length. */
    private static final int EXPONENT_DIGITS = 10;

    private static final int MAX_REASON = 160;
    private static final Pattern ADVICE_FOR_PROGRAMMERS =
            Pattern.compile("(: enable `| \\(not recognized as one| \\(for \\w+ starting at| \\(start marker at).*");

    private final Limits limits;
    private final JsonFactory factory;

    public JsonParsers(Limits limits) {
        this.limits = limits;
        factory = JsonFactory.builder()
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(limits.maxDepth())
                        .maxStringLength(limits.maxTextLength())
                        .maxNameLength(limits.maxTextLength())
                        .maxNumberLength((int) Math.min(Integer.MAX_VALUE, (long) limits.maxDigits() + EXPONENT_DIGITS))
                        .build())
                .build();
    }

    Limits limits() {
        return limits;
    }

    /** A parser that leaves it to the caller to close the input. */
    public JsonParser open(ParserInput input) throws IOException {
        if (input instanceof ParserInput.Utf8Array array) {
            return factory.createParser(array.bytes(), array.offset(), array.length());
        } else if (input instanceof ParserInput.Utf8Stream bytes) {
            return factory.createParser(bytes.stream());
        }
        return factory.createParser(((ParserInput.OfText) input).reader());
    }

    public JsonParser open(char[] text, int offset, int length) throws IOException {
        return factory.createParser(text, offset, length);
    }

    /** Parses a whole document, only to see that it is sound. */
    public static void skipDocument(JsonParser parser) throws IOException {
        parser.nextToken();
        parser.skipChildren();
        expectEnd(parser);
    }

    /** Refuses anything but white space after the document. */
    public static void expectEnd(JsonParser parser) throws IOException {
        int lastLine = parser.currentLocation().getLineNr();
        try {
            if (parser.nextToken() == null) {
                return;
            }
        } catch (JsonProcessingException e) {
            throw new Excess(parser, "", e);
        }
        boolean startsLine = parser.currentToken().isStructStart()
                && parser.currentTokenLocation().getLineNr() > lastLine;
        throw new Excess(parser, startsLine ? ": if it is JSON Lines, set source.format: jsonl" : "", null);
    }

    /** The source error for what a parser threw. */
    public SourceException explain(JsonProcessingException fault, JsonParser parser) {
        return explain(fault, parser, 0);
    }

    /** @param linesBefore the lines of the input that come before the parser's text */
    public SourceException explain(JsonProcessingException fault, JsonParser parser, long linesBefore) {
        JsonLocation location = fault.getLocation() != null ? fault.getLocation() : parser.currentLocation();
        long line = linesBefore + location.getLineNr();
        return fault.getOriginalMessage().startsWith("Invalid UTF-8")
                ? Decoding.undecodable(line)
                : SourceException.atLine(line, reason(fault));
    }

    String reason(JsonProcessingException fault) {
        String message = fault.getOriginalMessage();
        if (fault instanceof Excess) {
            return message;
        } else if (fault instanceof StreamConstraintsException) {
            if (message.startsWith("Document nesting")) {
                return limits.tooDeep();
            }
            return message.startsWith("Number") ? limits.tooManyDigits() : limits.tooLong();
        } else if (fault instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the JSON ends before it is complete: it may have been cut short";
        }
        return "the JSON is malformed: "
                + Wording.shorten(ADVICE_FOR_PROGRAMMERS.matcher(message).replaceFirst(""), MAX_REASON);
    }

    private static final class Excess extends JsonProcessingException {
        Excess(JsonParser parser, String advice, @Nullable Throwable cause) {
            super(MORE_AFTER_THE_END + advice, parser.currentLocation(), cause);
        }
    }
}
