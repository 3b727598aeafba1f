package dev.datamapper.cli.studio.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;

/**
 * One input of a panel, or a group of them.
 *
 * @param key what an edit calls it: the keys and indexes that lead to it in the YAML, with slashes between them
 * @param hint shown while it is empty
 * @param help what the language says of it
 * @param choices of a text, they are only suggestions
 * @param rare whether it shows only among the further options
 */
public record PanelControl(
        String key,
        String label,
        Kind kind,
        String value,
        String hint,
        String help,
        List<PickOption> choices,
        boolean wide,
        boolean rare,
        List<PanelControl> controls) {
    /** Switches a step between {@code map} and {@code set}. */
    public static final String VERB = "verb";

    public static final String TARGET_PATH = "targetPath";
    public static final String ORIGIN = "origin";
    public static final String ORIGIN_TEXT = "originText";

    /** The name that the user gave an entry. */
    public static final String ENTRY_NAME = "entryName";

    /** {@link #KEY}, or the aggregate of a total. */
    public static final String ROLE = "role";

    public static final String KEY = "key";

    /** The calls around a field of {@code window}. */
    public static final String WINDOW_CALLS = "windowCalls";

    /** In the choice of an input, adds one. */
    public static final String NEW_INPUT = "+";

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
        FIXED,
        @JsonProperty("group")
        GROUP,
        /** A group of entries, to which the user adds. */
        @JsonProperty("list")
        LIST,
        /** A group that can be moved and removed. */
        @JsonProperty("entry")
        ENTRY
    }

    static PanelControl of(Kind kind, String key, String label) {
        return new PanelControl(key, label, kind, "", "", "", List.of(), false, false, List.of());
    }

    static PanelControl choice(String key, String label, Stream<PickOption> choices) {
        return of(Kind.CHOICE, key, label).offering(choices);
    }

    /** Stands for what no other control can show. */
    static PanelControl beyond(String key, String label) {
        return of(Kind.FIXED, key, label).hinting("The YAML holds more here").widened();
    }

    PanelControl offering(Stream<PickOption> offered) {
        return new PanelControl(key, label, kind, value, hint, help, offered.toList(), wide, rare, controls);
    }

    PanelControl labelled(String text) {
        return new PanelControl(key, text, kind, value, hint, help, choices, wide, rare, controls);
    }

    PanelControl hinting(String text) {
        return new PanelControl(key, label, kind, value, text, help, choices, wide, rare, controls);
    }

    PanelControl helping(String text) {
        return new PanelControl(key, label, kind, value, hint, text, choices, wide, rare, controls);
    }

    PanelControl widened() {
        return new PanelControl(key, label, kind, value, hint, help, choices, true, rare, controls);
    }

    PanelControl rareIf(boolean isRare) {
        return new PanelControl(key, label, kind, value, hint, help, choices, wide, isRare, controls);
    }

    PanelControl holding(List<PanelControl> parts) {
        return new PanelControl(key, label, kind, value, hint, help, choices, wide, rare, parts);
    }

    PanelControl showing(String shown) {
        boolean needsLines = shown.contains("\n") && (kind == Kind.TEXT || kind == Kind.CODE);
        boolean unlisted = kind == Kind.CHOICE
                && choices.stream().noneMatch(choice -> choice.value().equals(shown));
        List<PickOption> offered = unlisted
                ? Stream.concat(choices.stream(), Stream.of(PickOption.of(shown, shown)))
                        .toList()
                : choices;
        return new PanelControl(
                key, label, needsLines ? Kind.LINES : kind, shown, hint, help, offered, wide, rare, controls);
    }
}
