package dev.datamapper.format.edi;

import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.SourceException;
import io.xlate.edi.stream.EDIInputFactory;
import io.xlate.edi.stream.EDIStreamEvent;
import io.xlate.edi.stream.EDIStreamException;
import io.xlate.edi.stream.EDIStreamReader;
import io.xlate.edi.stream.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives the segments of an input one by one, through StAEDI, whose own checks and messages are not used. */
final class SegmentParser implements Closeable {
    private static final EDIInputFactory FACTORY = factory();
    private static final int MAX_VALUES = 10_000;
    private static final Pattern UTF8_READ_AS_BYTES = Pattern.compile("[\u00C2-\u00C5][\u0080-\u00BF]|\u00E2\u0080");
    private static final Pattern NO_TEXT_IN_ISO_8859 = Pattern.compile("[\\x80-\\x9F]");

    private final Standard standard;
    private final Reader text;
    private final InterchangeBytes bytes;
    private final boolean namesOwnCharset;
    private final Charset usualCharset;
    private final Segment segment = new Segment();
    private CharsetDecoder decoder;
    private @Nullable EDIStreamReader events;
    private @Nullable String separatorInTexts;
    private boolean inSegment;
    private long segmentsBefore;

    private SegmentParser(Standard standard, Reader text, @Nullable Charset unlessNamed) {
        this.standard = standard;
        this.text = text;
        this.namesOwnCharset = unlessNamed != null;
        this.bytes = new InterchangeBytes(text, namesOwnCharset);
        this.usualCharset = unlessNamed != null ? unlessNamed : InterchangeBytes.TRANSPORT;
        this.decoder = usualCharset.newDecoder();
    }

    /** A byte order mark or the mapping decides the encoding, else {@code UNB}, else the message. */
    static SegmentParser open(Standard standard, Input input, @Nullable Charset encoding) throws IOException {
        if (standard == Standard.X12 || encoding != null || !(input.content() instanceof Input.Bytes content)) {
            return new SegmentParser(standard, Decoding.open(input, encoding), null);
        }
        Charset declared = Objects.requireNonNullElse(content.charset(), StandardCharsets.UTF_8);
        boolean extendsAscii = Arrays.equals("UNB".getBytes(declared), "UNB".getBytes(StandardCharsets.US_ASCII));
        Reader text = Decoding.open(input, extendsAscii ? StandardCharsets.ISO_8859_1 : declared);
        boolean undecoded = Decoding.charsetOf(text, null).equals(StandardCharsets.ISO_8859_1);
        return new SegmentParser(standard, text, undecoded ? declared : null);
    }

    private static EDIInputFactory factory() {
        EDIInputFactory factory = EDIInputFactory.newFactory();
        factory.setProperty(EDIInputFactory.EDI_VALIDATE_CONTROL_STRUCTURE, false);
        return factory;
    }

    boolean hasDecimalComma() {
        return bytes.hasDecimalComma();
    }

    /** The component separator, where the standard gives a text no way to release it; else null. */
    @Nullable
    String separatorInTexts() {
        return separatorInTexts;
    }

    /** Null after the last interchange. It holds until the next call. */
    @Nullable
    Segment next() throws IOException {
        try {
            while (events != null || startInterchange()) {
                EDIStreamReader reader = Objects.requireNonNull(events);
                EDIStreamEvent event = reader.next();
                if (event == EDIStreamEvent.END_INTERCHANGE) {
                    events = null;
                } else if (event == EDIStreamEvent.START_SEGMENT && readSegment(reader)) {
                    return segment;
                }
            }
            return null;
        } catch (EDIStreamException e) {
            throw fault(e.getCause());
        } catch (CharacterCodingException e) {
            throw Decoding.undecodable(bytes.line());
        }
    }

    private boolean startInterchange() throws IOException {
        segmentsBefore = segment.position();
        if (!bytes.next(standard, segmentsBefore)) {
            return false;
        }
        try {
            events = FACTORY.createEDIStreamReader(bytes, StandardCharsets.ISO_8859_1.name());
        } catch (EDIStreamException e) {
            throw new IllegalStateException(e);
        }
        return true;
    }

    /** False for {@code UNA}, which only names the delimiters. */
    private boolean readSegment(EDIStreamReader reader) throws EDIStreamException, CharacterCodingException {
        String tag = reader.getText();
        if (standard == Standard.EDIFACT && tag.equals("UNA")) {
            return false;
        }
        segment.start(tag, bytes.line());
        inSegment = true;
        boolean opens = tag.equals(standard.interchange.opening());
        Location place = reader.getLocation();
        for (EDIStreamEvent event = reader.next(); event != EDIStreamEvent.END_SEGMENT; event = reader.next()) {
            if (event != EDIStreamEvent.ELEMENT_DATA) {
                continue;
            }
            int element = place.getElementPosition();
            int component = Math.max(1, place.getComponentPosition());
            if (Math.max(element, component) > ElementName.MAX_POSITION || segment.size() == MAX_VALUES) {
                throw segment.fault("it has more than " + ElementName.MAX_POSITION + " elements or components, or "
                        + MAX_VALUES + " values: are segments ended as " + standard.interchange.opening() + " says?");
            }
            String value = reader.getText();

            if (opens && segment.size() == 0 && namesOwnCharset) {
                decoder = Objects.requireNonNullElse(SyntaxIdentifier.charsetOf(value), usualCharset)
                        .newDecoder();
            }
            segment.add(
                    element,
                    component,
                    Math.max(0, place.getElementOccurrence() - 1),
                    opens && standard == Standard.X12 ? bytes.withoutStandIn(value.stripTrailing()) : decoded(value));
        }
        if (opens && standard == Standard.X12) {
            separatorInTexts = segment.text(InterchangeBytes.ISA_WIDTHS.size());
        }
        inSegment = false;
        return true;
    }

    private String decoded(String value) throws CharacterCodingException {
        for (int i = 0; i < value.length(); i++) {
            if (value.charAt(i) > Byte.MAX_VALUE) {
                checkCharset(value);
                return decoder.decode(ByteBuffer.wrap(value.getBytes(StandardCharsets.ISO_8859_1)))
                        .toString();
            }
        }
        return value;
    }

    /** Any bytes can be decoded as ISO 8859, so a wrong name shows only in what they give. */
    private void checkCharset(String undecoded) {
        Charset charset = decoder.charset();
        if (charset.equals(StandardCharsets.ISO_8859_1)
                && UTF8_READ_AS_BYTES.matcher(undecoded).find()) {
            throw segment.fault("the interchange is said to be in ISO-8859-1, but its bytes look like UTF-8:"
                    + " set source.encoding to one of the two");
        } else if (charset.name().startsWith("ISO-8859")
                && NO_TEXT_IN_ISO_8859.matcher(undecoded).find()) {
            throw segment.fault("the interchange is said to be in " + charset + ", but has a byte that is no text"
                    + " there: set source.encoding, such as windows-1252 or UTF-8");
        }
    }

    private SourceException fault(@Nullable Throwable cause) throws IOException {
        if (cause instanceof CharacterCodingException) {
            return Decoding.undecodable(bytes.line());
        } else if (cause instanceof IOException failed) {
            throw failed;
        } else if (cause instanceof DataMapperException ours) {
            throw ours;
        }
        String reason;
        if (cause instanceof BufferOverflowException) {
            reason = "an element is longer than 4096 bytes";
        } else if (bytes.hasEnded()) {
            reason = "the input is cut short: it ends before a whole " + standard.interchange.closing();
        } else if (inSegment) {
            reason = "it holds a character that cannot stand there";
        } else {
            reason = segment.position() == segmentsBefore
                    ? "an interchange starts with UNB and its character set and version, as in UNB+UNOC:3"
                    : "it does not start with a tag of two or three letters and digits: look for a stray terminator";
        }
        return inSegment
                ? segment.fault(reason)
                : SourceException.atLine(bytes.line(), "segment " + (segment.position() + 1) + ": " + reason);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
