package dev.datamapper.run;

import dev.datamapper.context.Rejects;
import dev.datamapper.format.Input;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.step.RunningStep;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The named inputs of one run, and what they share. */
final class NamedInputs implements AutoCloseable {

    private final Plan plan;
    private final Input body;
    private final Rejects rejects;
    private final SensitivePaths sensitive;
    private final Map<String, RunningInput> byName = new LinkedHashMap<>();

    NamedInputs(Plan plan, Run run, Input body, Rejects rejects, SensitivePaths sensitive) {
        this.plan = plan;
        this.body = body;
        this.rejects = rejects;
        this.sensitive = sensitive;
        plan.namedInputs().forEach((name, planned) -> byName.put(name, new RunningInput(planned, this, run)));
    }

    /** Whether the body is read more than once. */
    static boolean readBody(Plan plan) {
        return plan.namedInputs().values().stream().anyMatch(input -> input.location() == null);
    }

    /** What the inputs call sensitive is so in the whole run. */
    static Stream<List<String>> sensitivePaths(Plan plan) {
        return plan.namedInputs().values().stream()
                .flatMap(input -> input.definition().source().sensitive().stream())
                .map(path -> SensitivePaths.folded(path.names()));
    }

    RunningInput named(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    Plan plan() {
        return plan;
    }

    Input body() {
        return body;
    }

    Rejects rejects() {
        return rejects;
    }

    SensitivePaths sensitive() {
        return sensitive;
    }

    /** Of those that have been read. */
    List<MissingPaths> missingPaths() {
        return byName.values().stream()
                .map(RunningInput::missingPaths)
                .filter(Objects::nonNull)
                .toList();
    }

    List<RunOutcome.InputCounts> counts() {
        return byName.values().stream().map(RunningInput::counts).toList();
    }

    /** How many records they had or made, as a limit on rejects counts them. */
    long records() {
        return counts().stream()
                .mapToLong(input -> input.read()
                        + input.steps().stream()
                                .mapToLong(RunningStep.Counts::added)
                                .sum())
                .sum();
    }

    @Override
    public void close() {
        byName.values().forEach(input -> input.run().close());
    }
}
