package dev.datamapper.value;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/**
 * A name in a path: what a mapping asks for.
 *
 * @param written as the mapping spells it, without backticks: {@code @wd:type}
 * @param local the same without a declared prefix: {@code @type}
 * @param namespace the URI that the prefix stands for
 * @param exact whether it stood in backticks
 */
public record PathName(
        String written, String local, @Nullable String namespace, boolean exact) {
    /** The namespaces that a path may use without declaring them. */
    public static final Map<String, String> BUILT_IN_PREFIXES =
            Map.of("xsi", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "xml", XMLConstants.XML_NS_URI);

    private static final Pattern PLAIN =
            Pattern.compile("#text|@?[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*(:[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*)?");
    private static final Set<String> KEYWORDS =
            Set.of("and", "or", "not", "in", "is", "null", "true", "false", "distinct");

    public enum Match {
        NONE,
        LOOSE,
        EXACT
    }

    public static PathName of(String name) {
        return new PathName(name, name, null, false);
    }

    public static PathName exactly(String name) {
        return new PathName(name, name, null, true);
    }

    /** How a path must spell a field's name: in backticks, unless it is a plain word. */
    public static String spell(String name) {
        boolean plain = PLAIN.matcher(name).matches()
                && name.indexOf(':') < 0
                && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
        return plain ? name : "`" + name.replace("`", "``") + "`";
    }

    public Match match(FieldName key) {
        if (namespace != null && !namespace.equals(key.namespace())) {
            return key.namespace() == null && written.equals(key.name()) ? Match.EXACT : Match.NONE;
        }
        if (local.equals(key.local()) || written.equals(key.name())) {
            return Match.EXACT;
        }
        boolean loose = !exact
                && switch (key.matching()) {
                    case EXACT -> false;
                    case ANY_CASE -> local.equalsIgnoreCase(key.local());
                    case COLUMN -> fold(local).equals(fold(key.local()));
                };
        return loose ? Match.LOOSE : Match.NONE;
    }

    /** What is left of a name without everything that the loosest match ignores. */
    public static String fold(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        StringBuilder folded = new StringBuilder(composed.length());
        for (int i = 0; i < composed.length(); i++) {
            char c = composed.charAt(i);
            if (c != '_' && c != '-' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                folded.append(Character.toLowerCase(Character.toUpperCase(c)));
            }
        }
        return folded.toString();
    }

    public boolean isAttribute() {
        return local.startsWith("@");
    }

    public boolean isText() {
        return local.equals(FieldName.TEXT);
    }

    @Override
    public String toString() {
        return exact ? spell(written) : written;
    }
}
