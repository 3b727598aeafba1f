package dev.datamapper.format.xml;

import dev.datamapper.format.Decoding;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Puts the parser's complaints into our words. */
final class XmlFaults {
    private static final int MAX_REASON = 160;
    private static final Pattern ENTITY = Pattern.compile("(?i)entity.reference \\(&?([^;)]*)");

    private XmlFaults() {}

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
        return message.startsWith("Invalid UTF-8")
                ? Decoding.undecodable(line)
                : SourceException.atLine(line, reason(message));
    }

    static boolean isEndBeforeAnyTag(XMLStreamException fault) {
        return firstLine(fault).equalsIgnoreCase("Unexpected end-of-input in prolog");
    }

    /** The error for a fault that follows the root element. */
    static SourceException afterTheRoot(XMLStreamException fault) throws XMLStreamException {
        if (fault.getLocation() == null) {
            throw fault;
        }
        return SourceException.atLine(
                fault.getLocation().getLineNumber(), "there is more after the end of the XML document");
    }

    private static String reason(String message) {
        String lowerCase = message.toLowerCase(Locale.ROOT);
        Matcher entity = ENTITY.matcher(message);
        if (entity.find()) {
            return "the XML uses the entity " + Wording.quote("&" + entity.group(1) + ";")
                    + ", and entities are never fetched or expanded: write the text itself in its place";
        } else if (lowerCase.contains("end-of-input") || lowerCase.contains("unexpected eof")) {
            return "the XML ends before it is complete: it may have been cut short";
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
