package dev.datamapper.cli.studio.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One input of a panel.
 *
 * @param key what an edit calls it; mostly the key in the YAML
 * @param hint shown while it is empty
 */
public record PanelControl(
        String key, String label, Kind kind, String value, String hint, List<PickOption> choices, boolean wide) {
    /** Switches a step between {@code map} and {@code set}. */
    public static final String VERB = "verb";

    public static final String TARGET_PATH = "targetPath";
    public static final String ORIGIN = "origin";
    public static final String ORIGIN_TEXT = "originText";

    /** {@link #KEY}, or the aggregate of a total. */
    public static final String ROLE = "role";

    public static final String KEY = "key";

    public enum Kind {
        @JsonProperty("text")
        TEXT,
        @JsonProperty("code")
        CODE,
        @JsonProperty("lines")
        LINES,
        @JsonProperty("choice")
        CHOICE,
        @JsonProperty("flag")
        FLAG,
        /** Only the YAML editor changes it. */
        @JsonProperty("fixed")
        FIXED
    }

    static PanelControl of(Kind kind, String key, String label, String hint) {
        return new PanelControl(key, label, kind, "", hint, List.of(), false);
    }

    static PanelControl flag(String key, String label) {
        return of(Kind.FLAG, key, label, "");
    }

    static PanelControl choice(String key, String label, Stream<PickOption> choices) {
        return new PanelControl(key, label, Kind.CHOICE, "", "", choices.toList(), false);
    }

    /** @param unset what holds without a value */
    static PanelControl choice(String key, String label, String unset, Stream<?> values) {
        return choice(
                key,
                label,
                Stream.concat(
                        Stream.of(PickOption.of("", unset)),
                        values.map(String::valueOf).map(value -> PickOption.of(value, value))));
    }

    PanelControl widened() {
        return new PanelControl(key, label, kind, value, hint, choices, true);
    }

    PanelControl showing(String shown) {
        boolean needsLines = shown.contains("\n") && (kind == Kind.TEXT || kind == Kind.CODE);
        boolean unlisted = kind == Kind.CHOICE
                && choices.stream().noneMatch(choice -> choice.value().equals(shown));
        List<PickOption> offered = unlisted
                ? Stream.concat(choices.stream(), Stream.of(PickOption.of(shown, shown)))
                        .toList()
                : choices;
        return new PanelControl(key, label, needsLines ? Kind.LINES : kind, shown, hint, offered, wide);
    }

    /** With what the YAML has there, if anything. */
    PanelControl showing(Optional<YamlSpan> written) {
        return written.isPresent() && written.get().kind() != YamlSpan.Kind.SCALAR
                ? new PanelControl(key, label, Kind.FIXED, "", "Edit it in the YAML", List.of(), wide)
                : showing(written.map(YamlSpan::text).orElse(""));
    }
}
