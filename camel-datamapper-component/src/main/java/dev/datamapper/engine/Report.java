package dev.datamapper.engine;

import dev.datamapper.format.LeftOut;
import dev.datamapper.problem.Masking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What became of every record of a run.
 *
 * @param recordsOut those of all targets together
 * @param recordsRejected by the source, the inputs, the steps and the target together
 * @param rowsLeftOut the rows of a table that are not records, such as titles and totals
 * @param missingPaths the source paths that the mapping reads and no record had
 * @param parameters the new values of the parameters that changed, as plain Java values; a sensitive one is hidden
 * @param targets empty for a mapping with one target
 * @param files how many a mapping with {@code split} or {@code targets} gave; else 0
 */
public record Report(
        long recordsIn,
        long recordsOut,
        long recordsRejected,
        long rejectedBySource,
        long rejectedByTarget,
        Map<LeftOut, Long> rowsLeftOut,
        List<StepCounts> steps,
        List<String> missingPaths,
        Map<String, Object> parameters,
        long bytesSpilled,
        List<InputCounts> inputs,
        List<TargetCounts> targets,
        long files,
        List<ChangeCounts> changes) {
    /**
     * What a changes step found. Its {@link StepCounts} have the removed records as added, and the unchanged ones as
     * filtered.
     *
     * @param notRemoved earlier records that the feed lacks, but that stay because it may be incomplete
     */
    public record ChangeCounts(String step, long added, long changed, long removed, long unchanged, long notRemoved) {
        @Override
        public String toString() {
            return step + " found: " + added + " added, " + changed + " changed, " + removed + " removed, " + unchanged
                    + " unchanged" + part(notRemoved, "missing but not removed");
        }
    }

    /**
     * The records of an entry of {@code targets}.
     *
     * @param recordsIn those that entered its steps
     * @param rejectedByTarget those that left its steps, and were not written
     */
    public record TargetCounts(
            String name, long recordsIn, List<StepCounts> steps, long recordsOut, long rejectedByTarget, long files) {
        @Override
        public String toString() {
            List<String> lines = new ArrayList<>();
            steps.forEach(step -> lines.add(step.toString()));
            lines.add("targets." + name + ": " + written(recordsOut, files, rejectedByTarget));
            return String.join("\n", lines);
        }
    }

    /**
     * The records of an entry of {@code inputs}.
     *
     * @param recordsOut those that left its steps
     * @param rejectedLater of those, rejected by a step that read them, as the orphans of a {@code join} are
     * @param ignored of those, left unused by such a step. Each step counts its own
     */
    public record InputCounts(
            String name,
            long recordsIn,
            long rejectedBySource,
            Map<LeftOut, Long> rowsLeftOut,
            List<StepCounts> steps,
            long recordsOut,
            long rejectedLater,
            long ignored) {

        @Override
        public String toString() {
            List<String> lines = new ArrayList<>();
            lines.add("inputs." + name + ": " + recordsIn + " read" + part(rejectedBySource + rejectedLater, "rejected")
                    + part(ignored, "ignored"));
            addLeftOut(rowsLeftOut, lines);
            steps.forEach(step -> lines.add(step.toString()));
            return String.join("\n", lines);
        }
    }

    /**
     * The records of one step: {@code in + added = out + filtered + merged + rejected}.
     *
     * @param step its name, else its number and verb
     * @param added the further records that {@code flatten} made or another input brought, or the total of no records
     * @param filtered left out by {@code filter} or {@code limit}, or by {@code flatten} for having no elements
     * @param merged folded into another record by {@code group} or {@code distinct}
     */
    public record StepCounts(String step, long in, long out, long rejected, long added, long filtered, long merged) {
        @Override
        public String toString() {
            return step + ": " + in + " in, " + out + " out" + part(added, "added") + part(filtered, "filtered")
                    + part(merged, "merged") + part(rejected, "rejected");
        }
    }

    /** The counts, one step a line, then the missing paths and the new parameter values. */
    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        lines.add("source: " + recordsIn + " read" + part(rejectedBySource, "rejected"));
        addLeftOut(rowsLeftOut, lines);
        inputs.forEach(input -> lines.add(input.toString()));
        steps.forEach(step -> lines.add(step.toString()));
        targets.forEach(target -> lines.add(target.toString()));
        lines.add((targets.isEmpty() ? "target: " : "all targets: ") + written(recordsOut, files, rejectedByTarget));
        changes.forEach(found -> lines.add(found.toString()));
        if (!missingPaths.isEmpty()) {
            lines.add("no record had: " + String.join(", ", missingPaths));
        }
        parameters.forEach((name, value) -> lines.add("$$" + name + " = " + Masking.value(String.valueOf(value))));
        return String.join("\n", lines);
    }

    private static String written(long records, long files, long rejected) {
        return records + " written" + (files == 0 ? "" : " in " + files + (files == 1 ? " file" : " files"))
                + part(rejected, "rejected");
    }

    private static void addLeftOut(Map<LeftOut, Long> rowsLeftOut, List<String> lines) {
        if (!rowsLeftOut.isEmpty()) {
            lines.add("left out: "
                    + rowsLeftOut.entrySet().stream()
                            .map(rows -> rows.getKey().count(rows.getValue()))
                            .collect(Collectors.joining(", ")));
        }
    }

    private static String part(long count, String label) {
        return count == 0 ? "" : ", " + count + " " + label;
    }
}
