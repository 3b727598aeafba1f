package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.step.StepOption.Kind;

/** {@code use}: the steps of another file. It stays in a mapping only when the loader could not read that file. */
final class UseStep extends StepType {
    UseStep() {
        super(
                "The steps of another mapping",
                UnreadableStep.TRAITS,
                new StepOption("use", Kind.FILE, "Mapping file", "Another mapping, whose steps run here."));
    }

    @Override
    ParsedStep parse(StepYaml written) {
        return input -> new UnreadableStep(Outline.computed());
    }
}
