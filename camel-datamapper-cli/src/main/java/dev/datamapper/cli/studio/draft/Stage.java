package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.Place;
import org.jspecify.annotations.Nullable;

/**
 * The source, the target, or one step as the file has it. A {@code use} is one stage for several steps of the engine.
 *
 * @param index 0 for the source
 * @param verb also {@code source} and {@code target}; empty for a step without one
 * @param lines null for a section that the file leaves out
 * @param before how many of the engine's steps come before it
 * @param after the same with its own
 */
public record Stage(
        int index, String verb, Place place, @Nullable Lines lines, int before, int after) {
    public static final String SOURCE = "source";
    public static final String TARGET = "target";

    public boolean isStep() {
        return !verb.equals(SOURCE) && !verb.equals(TARGET);
    }

    /** Whether its verb takes fields. */
    public boolean hasFields() {
        return is("map") || is("set") || is("group");
    }

    public boolean is(String wanted) {
        return verb.equals(wanted);
    }

    /** Of what its verb takes. */
    public Place argument() {
        return place.child(verb);
    }
}
