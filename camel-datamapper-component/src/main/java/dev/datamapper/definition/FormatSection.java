package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.PathName;
import java.nio.charset.Charset;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code source} or {@code target} section as formats see it: they read their keys from it, and put in the result. */
public final class FormatSection {
    private final NodeReader reader;
    private final OptionSection keys;
    private List<PathName> recordPath = List.of();
    private OptionValues values = OptionValues.EMPTY;

    FormatSection(NodeReader reader, OptionSection keys) {
        this.reader = reader;
        this.keys = keys;
    }

    public OptionSection keys() {
        return keys;
    }

    /** Reads the values that are more than a text, flag or number, and takes the mapping errors. */
    public NodeReader reader() {
        return reader;
    }

    /** The names in a source's {@code records}; empty in a target. */
    public List<PathName> recordPath() {
        return recordPath;
    }

    void setRecordPath(List<PathName> names) {
        recordPath = names;
    }

    public OptionValues values() {
        return values;
    }

    /** Leaves a value for the format's reader or writer. In a target, a {@link Charset} becomes the output's encoding. */
    public <T> void put(Class<T> type, T value) {
        values = values.with(type, value);
    }

    /** The names with which a path starts, in their namespaces. */
    public List<PathName> names(Syntax.Path path) {
        Map<String, String> namespaces = namespaces();
        return path.leadingNames().stream()
                .map(member -> member.resolve(namespaces))
                .toList();
    }

    /** XML namespace URIs by prefix. */
    public Map<String, String> namespaces() {
        Map<String, String> namespaces = new LinkedHashMap<>();
        for (Node.Entry entry : keys.entries("namespaces")) {
            reader.text(entry.value())
                    .ifPresent(uri -> namespaces.put(entry.key().text(), uri));
        }
        return Collections.unmodifiableMap(namespaces);
    }

    /** Null where none is stated. */
    public @Nullable Charset encoding() {
        return keys.get(
                "encoding",
                node -> reader.text(node).flatMap(name -> {
                    try {
                        return Optional.of(Charset.forName(name));
                    } catch (IllegalArgumentException e) {
                        return reader.refuse(
                                node,
                                "unknown encoding " + Wording.quote(name)
                                        + ": common ones are UTF-8, UTF-16, windows-1252 and ISO-8859-1");
                    }
                }));
    }

    @Nullable
    Locale locale() {
        return keys.get(
                "locale",
                node -> reader.text(node).flatMap(tag -> {
                    Locale locale = Locale.forLanguageTag(tag.replace('_', '-'));
                    boolean known = !locale.getLanguage().isEmpty()
                            && Arrays.stream(NumberFormat.getAvailableLocales())
                                    .anyMatch(other -> other.getLanguage().equals(locale.getLanguage()))
                            && (!locale.getCountry().matches("[A-Z]{2}")
                                    || Arrays.asList(Locale.getISOCountries()).contains(locale.getCountry()));
                    return known
                            ? Optional.of(locale)
                            : reader.refuse(
                                    node,
                                    "unknown locale " + Wording.quote(tag)
                                            + ": write a language and a country, such as de-DE or en-GB");
                }));
    }
}
