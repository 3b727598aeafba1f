package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.step.StepOption;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what dropping an input field on a step does. A step that has no hint takes no field. */
public final class DropHint {
    private static final Map<String, String> BY_VERB = Map.of(
            "flatten",
            "Drop a list here to flatten it",
            "sort",
            "Drop a field here to sort by it",
            "distinct",
            "Drop a field here to make it a key",
            "changes",
            "Drop a field here to make it a key",
            "join",
            "Drop a field here to join by it",
            "drop",
            "Drop a field here to leave it out");

    private DropHint() {}

    public static @Nullable String of(DraftStage stage) {
        if (stage.hasFields()) {
            return "Drop a field here to add it";
        }
        return stage.takes(StepOption.Kind.CONDITION) ? "Drop a field here to test it" : BY_VERB.get(stage.verb());
    }
}
