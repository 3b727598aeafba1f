package dev.datamapper.cli.studio.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.datamapper.cli.studio.yaml.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One input of a panel.
 *
 * @param key what an edit calls it; mostly the key in the YAML
 * @param hint shown while it is empty
 */
public record Control(
        String key, String label, Kind kind, String value, String hint, List<Choice> choices, boolean wide) {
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

    static Control of(Kind kind, String key, String label, String hint) {
        return new Control(key, label, kind, "", hint, List.of(), false);
    }

    static Control flag(String key, String label) {
        return of(Kind.FLAG, key, label, "");
    }

    static Control choice(String key, String label, Stream<Choice> choices) {
        return new Control(key, label, Kind.CHOICE, "", "", choices.toList(), false);
    }

    /** @param unset what holds without a value */
    static Control choice(String key, String label, String unset, Stream<?> values) {
        return choice(
                key,
                label,
                Stream.concat(
                        Stream.of(Choice.of("", unset)),
                        values.map(String::valueOf).map(value -> Choice.of(value, value))));
    }

    Control widened() {
        return new Control(key, label, kind, value, hint, choices, true);
    }

    Control showing(String shown) {
        boolean needsLines = shown.contains("\n") && (kind == Kind.TEXT || kind == Kind.CODE);
        boolean unlisted = kind == Kind.CHOICE
                && choices.stream().noneMatch(choice -> choice.value().equals(shown));
        List<Choice> offered = unlisted
                ? Stream.concat(choices.stream(), Stream.of(Choice.of(shown, shown)))
                        .toList()
                : choices;
        return new Control(key, label, needsLines ? Kind.LINES : kind, shown, hint, offered, wide);
    }

    /** With what the YAML has there, if anything. */
    Control showing(Optional<Span> written) {
        return written.isPresent() && written.get().kind() != Span.Kind.SCALAR
                ? new Control(key, label, Kind.FIXED, "", "Edit it in the YAML", List.of(), wide)
                : showing(written.map(Span::text).orElse(""));
    }
}
