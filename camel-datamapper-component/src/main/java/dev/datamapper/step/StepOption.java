package dev.datamapper.step;

import java.util.List;

/**
 * A key of a step: its verb, or one that may stand beside it.
 *
 * @param label a form's caption for it
 * @param description one or two sentences, for editors
 * @param example empty where the label says enough
 * @param choices of a {@link Kind#CHOICE}; the first holds when the key is left out
 */
public record StepOption(
        String key, Kind kind, String label, String description, String example, List<String> choices) {
    /** What its value is. */
    public enum Kind {
        FIELDS,
        EXPRESSION,
        CONDITION,
        /** One expression, or a list of them. */
        EXPRESSIONS,
        /** A whole number from 0. */
        COUNT,
        TEXT,
        /** Of a top-level field. */
        NAME,
        FILE,
        /** The name of an entry of {@code inputs}. */
        INPUT,
        /** Keys that two sides share, or a table of ours to theirs. */
        KEY_PAIRS,
        /** False when it is left out. */
        FLAG,
        CHOICE
    }

    StepOption(String key, Kind kind, String label, String description) {
        this(key, kind, label, description, "", List.of());
    }

    static StepOption choice(String key, String label, String description, String... choices) {
        return new StepOption(key, Kind.CHOICE, label, description, "", List.of(choices));
    }

    StepOption withExample(String text) {
        return new StepOption(key, kind, label, description, text, choices);
    }
}
