package dev.datamapper.format.edi;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The character sets that {@code UNB01} names. */
final class SyntaxIdentifier {
    private static final Map<String, String> CHARSETS = Map.ofEntries(
            Map.entry("UNOC", "ISO-8859-1"),
            Map.entry("UNOD", "ISO-8859-2"),
            Map.entry("UNOE", "ISO-8859-5"),
            Map.entry("UNOF", "ISO-8859-7"),
            Map.entry("UNOG", "ISO-8859-3"),
            Map.entry("UNOH", "ISO-8859-4"),
            Map.entry("UNOI", "ISO-8859-6"),
            Map.entry("UNOJ", "ISO-8859-8"),
            Map.entry("UNOK", "ISO-8859-9"),
            Map.entry("UNOL", "ISO-8859-15"),
            Map.entry("UNOW", "UTF-8"),
            Map.entry("UNOY", "UTF-8"));

    private SyntaxIdentifier() {}

    /** Null for one that names ASCII, or none that is known. */
    static @Nullable Charset charsetOf(String identifier) {
        String name = CHARSETS.get(identifier);
        return name == null || !Charset.isSupported(name) ? null : Charset.forName(name);
    }

    /** Null where there is none for it. */
    static @Nullable String of(Charset charset) {
        if (charset.equals(StandardCharsets.US_ASCII)) {
            return "UNOB";
        }
        return CHARSETS.keySet().stream()
                .filter(identifier -> charset.equals(charsetOf(identifier)))
                .max(Comparator.naturalOrder())
                .orElse(null);
    }
}
