package dev.datamapper.definition;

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
final class FormatKeys {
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
