package dev.datamapper.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One of each {@link StepType}. A verb that is not here is refused when a mapping is loaded. */
public final class StepTypes {
    private static final List<StepType> ALL = createAll();

    /** The loader puts the steps of another file in its place. */
    public static final StepType USE = named("use").orElseThrow();

    private StepTypes() {}

    private static List<StepType> createAll() {
        List<StepType> types = new ArrayList<>();
        for (Class<?> type : StepType.class.getPermittedSubclasses()) {
            try {
                if (type != UnreadableStep.Type.class) {
                    types.add(type.asSubclass(StepType.class)
                            .getDeclaredConstructor()
                            .newInstance());
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(type.getName() + " needs a constructor without arguments", e);
            }
        }
        return List.copyOf(types);
    }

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
