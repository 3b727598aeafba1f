package dev.datamapper.run;

import dev.datamapper.context.Rejects;
import dev.datamapper.format.Input;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedNamedInput;
import dev.datamapper.source.RepeatableInputs;
import dev.datamapper.step.RunningStep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The named inputs of one run, and what they share. */
final class NamedInputs implements AutoCloseable {

    private final Plan plan;
    private final Rejects rejects;
    private final Input body;
    private final Map<String, RunningInput> byName = new LinkedHashMap<>();

    /** Finds them all in the message, and reads none yet. */
    @SuppressWarnings({"IdentityHashMapUsage", "ReferenceEquality"}) // Two inputs may read the very same stream.
    NamedInputs(Plan plan, Run run, RunRequest request, Rejects rejects) throws IOException {
        this.plan = plan;
        this.rejects = rejects;
        boolean readsBodyAgain = plan.namedInputs().values().stream().anyMatch(input -> input.location() == null);
        this.body = readsBodyAgain
                ? RepeatableInputs.repeatable(request.input(), run.workspace(), plan.limits())
                : request.input();
        Input bodyAgain = new Input(
                body.content(),
                body.contentType(),
                body.fileName(),
                request.earlier() != null && request.earlier().output() != null ? request.earlier() : null);
        for (PlannedNamedInput planned : plan.namedInputs().values()) {
            byName.put(planned.definition().name(), new RunningInput(planned, this, run, bodyAgain));
        }
        Map<Input, List<RunningInput>> readers = new IdentityHashMap<>();
        byName.values()
                .forEach(input -> readers.computeIfAbsent(input.content(), unused -> new ArrayList<>())
                        .add(input));
        for (Map.Entry<Input, List<RunningInput>> shared : readers.entrySet()) {
            if (shared.getValue().size() > 1 && shared.getKey() != bodyAgain) {
                Input copy = RepeatableInputs.repeatable(shared.getKey(), run.workspace(), plan.limits());
                shared.getValue().forEach(input -> input.readFrom(copy));
            }
        }
    }

    /** To be read in place of the request's. */
    Input body() {
        return body;
    }

    /** The runs whose results they are. */
    Stream<EarlierResult> earlierResults() {
        return byName.values().stream().flatMap(input -> EarlierResult.behind(input.content()).stream());
    }

    /** What is sensitive in one input is so in the whole run. */
    Stream<List<String>> sensitivePaths() {
        return byName.values().stream().flatMap(RunningInput::sensitivePaths);
    }

    RunningInput named(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    Plan plan() {
        return plan;
    }

    Rejects rejects() {
        return rejects;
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
