package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names an input that is packed, encrypted or of another kind, which a reader would blame on its encoding or syntax. */
public final class ForeignContentCheck {
    /** How many bytes or characters tell. */
    public static final int START_LENGTH = 20;

    private static final String OLD_OFFICE_MARK = "\u00D0\u00CF\u0011\u00E0";
    private static final Pattern MARKUP =
            Pattern.compile("(?i)\\s*<(!doctype\\s|html[\\s>]|\\?xml\\s|[\\w-]+:Envelope)");

    private ForeignContentCheck() {}

    /** The same input, for a format that is text. Opening it fails if it is something else. */
    public static Input expectingText(Input input, boolean isTable) {
        if (input.content() instanceof Input.Text text && text.opener() instanceof Input.OfString string) {
            refuseAllButText(string.text().substring(0, Math.min(string.text().length(), START_LENGTH)), isTable);
            return input;
        } else if (input.content() instanceof Input.Text text) {
            return input.with(new Input.Text(() -> checked(text.opener().open(), isTable), text.repeatable()));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        byte[] array = bytes.array();
        if (array != null) {
            refuseAllButText(
                    new String(array, 0, Math.min(array.length, START_LENGTH), StandardCharsets.ISO_8859_1), isTable);
            return input;
        }
        return input.with(new Input.Bytes(
                () -> checked(bytes.opener().open(), isTable),
                bytes.charset(),
                bytes.repeatable(),
                null,
                bytes.file()));
    }

    /**
     * What an input is that no format reads, and what to do about it; null for any other.
     *
     * @param start one character for each byte
     */
    public static @Nullable String describe(String start) {
        if (start.startsWith("\u001F\u008B") || start.startsWith("\u001F\uFFFD")) {
            return "the input is compressed with gzip: unpack it first, such as with unmarshal().gzipDeflater()";
        } else if (start.startsWith("-----BEGIN PGP") || isPgpPacket(start)) {
            return "the input is a PGP message: decrypt it first, such as with Camel's PGP data format";
        } else if (start.startsWith(OLD_OFFICE_MARK)) {
            return "the file is an old .xls workbook, or is encrypted with a password: save it as a plain .xlsx";
        } else if (start.startsWith("%PDF-")) {
            return "the input is a PDF document: ask for the data as CSV, xlsx, JSON or XML";
        }
        boolean isOtherArchive = (start.startsWith("BZh") && start.startsWith("1AY&SY", 4))
                || start.startsWith("7z\u00BC\u00AF")
                || start.startsWith("\u00FD7zXZ")
                || start.startsWith("(\u00B5/\u00FD");
        return isOtherArchive ? "the input is compressed with bzip2, 7-Zip, xz or zstd: unpack it first" : null;
    }

    private static void refuseAllButText(String start, boolean isTable) {
        if (isTable && start.indexOf('<') >= 0 && MARKUP.matcher(start).lookingAt()) {
            throw new SourceException("the input is an html page or XML, such as a server's error reply, in place of a"
                    + " table; if it is the data, set source.format: xml");
        }
        String reason = start.startsWith("PK\3\4") || start.startsWith("PK\5\6")
                ? "the input is a zip archive: unzip it first, such as with unmarshal().zipFile(), or set"
                        + " source.format: xlsx if it is a workbook"
                : describe(start);
        if (reason != null) {
            throw new SourceException(reason);
        }
    }

    /** A message starts with a session key or with compressed data: a tag, a length, and a version that is no letter. */
    private static boolean isPgpPacket(String start) {
        if (start.length() < 4) {
            return false;
        }
        int version = switch (start.charAt(0)) {
            case 0xA3 -> start.charAt(1) <= 3 ? 3 : 0;
            case 0x84, 0x8C -> start.charAt(2);
            case 0x85 -> start.charAt(3);
            case 0xC1, 0xC3 -> start.charAt(start.charAt(1) < 192 ? 2 : 3);
            default -> 0;
        };
        return version == 3 || version == 4 || version == 6;
    }

    private static InputStream checked(InputStream bytes, boolean isTable) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(bytes, START_LENGTH);
        try {
            byte[] start = stream.readNBytes(START_LENGTH);
            refuseAllButText(new String(start, StandardCharsets.ISO_8859_1), isTable);
            stream.unread(start);
            return stream;
        } catch (IOException | RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    private static Reader checked(Reader text, boolean isTable) throws IOException {
        PushbackReader reader = new PushbackReader(text, START_LENGTH);
        try {
            char[] start = new char[START_LENGTH];
            int length = Math.max(0, reader.read(start));
            refuseAllButText(new String(start, 0, length), isTable);
            reader.unread(start, 0, length);
            return reader;
        } catch (IOException | RuntimeException e) {
            reader.close();
            throw e;
        }
    }
}
