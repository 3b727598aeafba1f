package dev.datamapper.tooling;

import java.util.List;

/**
 * What one step of a mapping does, as far as that is known without data.
 *
 * @param label its name, else its number and verb
 * @param reads all that it reads
 * @param fields those that this step and earlier ones have given the records that leave it
 * @param passesSourceFields whether those records have fields of the source too
 */
public record StepOutline(
        String label, int line, StepForm form, Reads reads, List<OutlinedField> fields, boolean passesSourceFields) {
    /** @param repeats whether the mapping makes it a list */
    public record OutlinedField(String name, Role role, boolean repeats, Reads reads, List<OutlinedField> fields) {}

    /** The part that a field plays in its step. */
    public enum Role {
        PLAIN,
        KEY,
        TOTAL
    }

    /**
     * @param sourcePaths where the values come from, through all earlier steps
     * @param inputPaths the same among the fields that enter the step, each as its names
     */
    public record Reads(List<String> sourcePaths, List<List<String>> inputPaths, List<String> lookups) {}
}
