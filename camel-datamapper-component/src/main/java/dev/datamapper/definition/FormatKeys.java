package dev.datamapper.definition;

import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which formats have which keys, either in a source or in a target. */
public final class FormatKeys {
    /** What a source, a lookup or an input has whatever its format. */
    static final Set<String> OF_EVERY_SOURCE = Set.of(
            "format",
            "records",
            "parts",
            "allowEmpty",
            "strict",
            "checks",
            "locale",
            "nulls",
            "encoding",
            "firstYear",
            "schema",
            "sample",
            "validate",
            "namespaces",
            "sensitive",
            "values",
            "resource",
            "from",
            "key",
            "many",
            "steps",
            "description");

    static final Set<String> OF_EVERY_TARGET = Set.of(
            "format",
            "split",
            "fileName",
            "single",
            "header",
            "trailer",
            "omitEmpty",
            "schema",
            "locale",
            "encoding",
            "bom",
            "newline",
            "template",
            "steps",
            "headers",
            "description");

    private final Map<String, Set<Format>> formatsByKey = new LinkedHashMap<>();

    private FormatKeys() {}

    static FormatKeys ofSources(List<Format> formats) {
        FormatKeys keys = new FormatKeys();
        for (Format format : formats) {
            keys.add(format, List.of("encoding"), format.description().sourceOptions());
        }
        return keys;
    }

    static FormatKeys ofTargets(List<Format> formats) {
        FormatKeys keys = new FormatKeys();
        for (Format format : formats) {
            keys.add(
                    format,
                    List.of("encoding", "bom", "newline"),
                    format.description().targetOptions());
        }
        return keys;
    }

    /** The keys that some formats have in a source, or in a target, and this one has not. */
    public static List<String> foreignTo(Format format, boolean inTarget) {
        FormatCatalog catalog = FormatCatalog.of(null);
        FormatKeys keys = inTarget ? ofTargets(catalog.targets()) : ofSources(catalog.all());
        return keys.formatsByKey.entrySet().stream()
                .filter(key -> !key.getValue().contains(format))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A key that one format claims is refused beside all others, so it must not be one that they all have. */
    static void refuseCommonKeys(FormatDescription provider) {
        refuseCommon(provider, "source", provider.sourceOptions(), OF_EVERY_SOURCE);
        refuseCommon(provider, "target", provider.targetOptions(), OF_EVERY_TARGET);
    }

    private static void refuseCommon(
            FormatDescription provider, String section, List<FormatOption> own, Set<String> common) {
        for (FormatOption option : own) {
            if (common.contains(option.key())) {
                throw new DataMapperException(provider.getClass().getName() + " lists " + section + "." + option.key()
                        + " as an option of its own, but that key is common to all formats: leave it out of " + section
                        + "Options(), or give the option another name");
            }
        }
    }

    private void add(Format format, List<String> ofAllText, List<FormatOption> own) {
        List<String> keys = new ArrayList<>(format.isText() ? ofAllText : List.of());
        for (FormatOption option : own) {
            keys.add(option.key());
        }
        for (String key : keys) {
            formatsByKey.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(format);
        }
    }

    List<String> all() {
        return List.copyOf(formatsByKey.keySet());
    }

    /**
     * Reports options that the format does not have, or that no one format has together, rather than ignore them.
     *
     * @param formats those that the section could be used with
     */
    void refuseForeign(OptionSection section, List<Format> formats) {
        Set<Format> possible = new HashSet<>(formats);
        String narrowedBy = null;
        for (String key : section.present(all())) {
            Set<Format> having = Objects.requireNonNull(formatsByKey.get(key));
            if (!Collections.disjoint(possible, having)) {
                narrowedBy = possible.retainAll(having) ? key : narrowedBy;
            } else if (formats.size() == 1) {
                section.refuse(
                        key,
                        "does not apply to the format " + formats.get(0)
                                + (section.has("format") ? "" : ", which it is unless format names another"));
            } else if (Collections.disjoint(formats, having)) {
                section.refuse(
                        key,
                        "has no effect without "
                                + having.iterator().next().description().selector());
            } else {
                section.refuse(key, "has no effect beside " + narrowedBy + ": no format has both");
            }
        }
    }
}
