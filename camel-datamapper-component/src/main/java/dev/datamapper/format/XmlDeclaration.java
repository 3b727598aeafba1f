package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The encoding that an XML document declares in its first bytes. */
public final class XmlDeclaration {
    static final int MAX_LENGTH = 256;

    private static final String COMMON = "<?xml version=\"1.0\" encoding=\"UTF-8\"";
    private static final String COMMON_WITH_APOSTROPHES = COMMON.replace('"', '\'');
    private static final Pattern ENCODING = Pattern.compile("<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([^\"'>]*)[\"']");

    private XmlDeclaration() {}

    /** The name of the encoding; null where there is none, or the declaration is not spelled in ASCII. */
    public static @Nullable String encoding(byte[] bytes, int offset) {
        int length = Math.min(bytes.length - offset, MAX_LENGTH);
        if (length < 2 || bytes[offset + 1] != '?') {
            return null;
        }
        String start = new String(bytes, offset, length, StandardCharsets.ISO_8859_1);
        if (start.startsWith(COMMON) || start.startsWith(COMMON_WITH_APOSTROPHES)) {
            return "UTF-8";
        }
        Matcher declaration = ENCODING.matcher(start);
        return declaration.lookingAt() ? declaration.group(1) : null;
    }

    /** The charset for a name that {@link #encoding} gave. */
    public static Charset charset(String name) {
        Charset charset;
        try {
            charset = Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw SourceException.atLine(
                    1, "the XML declares the unknown encoding " + Wording.quote(name) + ": set source.encoding");
        }
        // A declaration that reads as ASCII is not in UTF-16, though .NET says so of text that it saves as UTF-8.
        return charset.name().startsWith("UTF-16") ? StandardCharsets.UTF_8 : charset;
    }
}
