package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.problem.Wording;
import java.nio.charset.Charset;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the options that sources and targets have in common. */
final class FormatOptions {
    private final NodeReader reader;
    private final OptionSection section;

    FormatOptions(NodeReader reader, OptionSection section) {
        this.reader = reader;
        this.section = section;
    }

    @Nullable
    Format format(List<Format> choices) {
        return section.get("format", node -> reader.choice(node, choices));
    }

    @Nullable
    Charset encoding() {
        return section.get(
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
        return section.get(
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

    Map<String, String> namespaces() {
        Map<String, String> namespaces = new LinkedHashMap<>();
        for (Node.Entry entry : section.entries("namespaces")) {
            reader.text(entry.value())
                    .ifPresent(uri -> namespaces.put(entry.key().text(), uri));
        }
        return Collections.unmodifiableMap(namespaces);
    }

    @Nullable
    String separator() {
        String separator = section.get(
                "separator",
                node -> reader.text(node)
                        .map(FormatOptions::withTabs)
                        .flatMap(text -> !text.isEmpty() && isOneLine(text)
                                ? Optional.of(text)
                                : reader.refuse(node, "separator is text of one line in quotes, or the word tab")));
        Character quote = quote();
        if (separator != null && quote != null && separator.indexOf(quote) >= 0) {
            section.refuse("separator", "must differ from the quote");
        }
        return separator;
    }

    /** Null for {@code none}. */
    @Nullable
    Character quote() {
        if ("none".equalsIgnoreCase(section.text("quote"))) {
            return null;
        }
        return Objects.requireNonNullElse(character("quote", ", or the word none"), '"');
    }

    boolean widthsInBytes() {
        return "bytes".equals(section.get("widths", node -> reader.choice(node, List.of("characters", "bytes"))));
    }

    @Nullable
    Character character(String key, String otherwise) {
        return section.get(
                key,
                node -> reader.text(node)
                        .flatMap(text -> text.length() == 1 && isOneLine(text)
                                ? Optional.of(text.charAt(0))
                                : reader.refuse(node, key + " is one character in quotes" + otherwise)));
    }

    private static String withTabs(String text) {
        return text.equalsIgnoreCase("tab") || text.equals("\\t") ? "\t" : text;
    }

    static boolean isOneLine(String text) {
        return text.indexOf('\n') < 0 && text.indexOf('\r') < 0;
    }

    /**
     * Reports options that the format does not have, or that no one format has together, rather than ignore them.
     *
     * @param formats those that the section could be used with
     */
    void refuseForeign(Set<Format> formats, Map<String, Set<Format>> formatsByKey) {
        Set<Format> possible = EnumSet.copyOf(formats);
        String narrowedBy = null;
        for (String key :
                section.present(formatsByKey.keySet().stream().sorted().toList())) {
            Set<Format> having = Objects.requireNonNull(formatsByKey.get(key));
            if (!Collections.disjoint(possible, having)) {
                narrowedBy = possible.retainAll(having) ? key : narrowedBy;
            } else if (formats.size() == 1) {
                section.refuse(
                        key,
                        "does not apply to the format " + formats.iterator().next()
                                + (section.has("format") ? "" : ", which it is unless format names another"));
            } else if (Collections.disjoint(formats, having)) {
                section.refuse(key, "has no effect without columns that have widths");
            } else {
                section.refuse(key, "has no effect beside " + narrowedBy + ": no format has both");
            }
        }
    }
}
