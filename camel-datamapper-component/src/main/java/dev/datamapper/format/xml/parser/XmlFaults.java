package dev.datamapper.format.xml.parser;

import dev.datamapper.format.Decoding;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** Puts the parser's complaints into our words. */
final class XmlFaults {
    private static final int MAX_REASON = 160;
    private static final Pattern ENTITY = Pattern.compile("(?i)entity.reference \\(&?([\\p{L}\\p{N}_.:-]+);?\\)");

    /** Aalto takes some bytes that are not UTF-8 for characters from 128 to 255, all of which XML allows. */
    private static final Pattern UNDECODABLE =
            Pattern.compile("Invalid UTF-8|Illegal XML character .*code (12[89]|1[3-9]\\d|2\\d\\d)\\b");

    private XmlFaults() {}

    static SourceException explain(Exception fault, XMLStreamReader2 parser, long linesSkipped) throws IOException {
        long line = linesSkipped + parser.getLocationInfo().getCurrentLocation().getLineNumber();
        if (parser.getEventType() == XMLStreamConstants.DTD && firstLine(fault).endsWith("DTD")) {
            return SourceException.atLine(
                    parser.getLocation().getLineNumber(),
                    "the DOCTYPE has no end: the XML was cut short, or a comment inside the DOCTYPE holds a lone quote");
        }
        return explain(fault, line);
    }

    /** @throws IOException when it is the input that failed, not the document */
    static SourceException explain(Exception fault, long line) throws IOException {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof CharacterCodingException) {
                return Decoding.undecodable(line);
            } else if (cause instanceof IOException failure) {
                throw failure;
            }
        }
        String message = firstLine(fault);
        return UNDECODABLE.matcher(message).lookingAt()
                ? Decoding.undecodable(line)
                : SourceException.atLine(line, reason(message));
    }

    static boolean isEndBeforeAnyTag(XMLStreamException fault) {
        return firstLine(fault).equalsIgnoreCase("Unexpected end-of-input in prolog");
    }

    /** The error for a fault that follows the root element. */
    static SourceException afterTheRoot(XMLStreamException fault, long linesSkipped) throws XMLStreamException {
        if (fault.getLocation() == null) {
            throw fault;
        }
        return SourceException.atLine(
                linesSkipped + fault.getLocation().getLineNumber(), "there is more after the end of the XML document");
    }

    private static String reason(String message) {
        String lowerCase = message.toLowerCase(Locale.ROOT);
        Matcher entity = ENTITY.matcher(message);
        if (entity.find()) {
            return "the XML uses the entity " + Wording.quote("&" + entity.group(1) + ";")
                    + ", and entities are never fetched or expanded: write the text itself in its place";
        } else if (lowerCase.contains("entity reference") || lowerCase.startsWith("invalid name start")) {
            return "the XML is malformed: an & or < that stands for itself must be written &amp; or &lt;";
        } else if (lowerCase.contains("end-of-input") || lowerCase.contains("unexpected eof")) {
            // After a lone &, Aalto reads on for a semicolon as far as the end.
            return "the XML ends before it is complete: it may have been cut short, or hold an & that is not written &amp;";
        } else if (lowerCase.contains("processing instruction target")) {
            return "the XML is malformed: nothing may come before <?xml ...?>, not even a blank line";
        }
        return "the XML is malformed: " + Wording.shorten(message, MAX_REASON);
    }

    /** The parser adds the position on a second line. */
    private static String firstLine(Exception fault) {
        return String.valueOf(fault.getMessage()).lines().findFirst().orElse("").strip();
    }
}
