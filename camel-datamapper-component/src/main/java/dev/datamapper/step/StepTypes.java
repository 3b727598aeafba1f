package dev.datamapper.step;

import java.util.List;
import java.util.Optional;

/** The table of steps. A verb that is not here is refused when a mapping is loaded. */
public final class StepTypes {
    /** The loader puts the steps of another file in its place. */
    public static final StepType USE = new UseStep();

    private static final List<StepType> ALL = List.of(
            new MapStep.Type(),
            new SetStep.Type(),
            new DropStep.Type(),
            new FilterStep.Type(),
            new ValidateStep.Type(),
            new FlattenStep.Type(),
            new JoinStep.Type(),
            new AppendStep.Type(),
            new GroupStep.Type(),
            new WindowStep.Type(),
            new SortStep.Type(),
            new DistinctStep.Type(),
            new ChangesStep.Type(),
            new LimitStep.Type(),
            new UpdateStep.Type(),
            USE);

    private StepTypes() {}

    public static List<StepType> all() {
        return ALL;
    }

    static Optional<StepType> named(String verb) {
        for (StepType type : ALL) {
            if (type.verb().equals(verb)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }
}
