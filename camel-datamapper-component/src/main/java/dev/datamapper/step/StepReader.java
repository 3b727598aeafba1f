package dev.datamapper.step;

import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import java.util.List;

/** Reads one step: finds its verb, and lets that verb's type parse the rest. */
public final class StepReader {
    private static final List<String> VERBS =
            StepTypes.all().stream().map(StepType::verb).toList();

    private StepReader() {}

    /** @param number from 1, within its file */
    public static StepDefinition read(NodeReader reader, OptionSection section, int number) {
        List<String> verbs = section.present(VERBS);
        String name = section.text("name");
        String description = section.text("description");
        String verb = verbs.isEmpty() ? "step" : verbs.get(0);
        if (verbs.size() > 1) {
            reader.problem(
                    section.positionOf(verbs.get(1)),
                    "a step has one verb, but this has " + String.join(" and ", verbs)
                            + ": start the next step with a dash");
        } else if (verbs.isEmpty() && section.refuseOthers("a step", "")) {
            reader.problem(section.position(), "a step needs a verb: " + String.join(", ", VERBS));
        }
        StepType type = verbs.size() == 1 ? StepTypes.named(verb).orElseThrow() : new UnreadableStep.Type(verb);
        ParsedStep parsed = type.parse(new StepYaml(type, section, reader));
        if (verbs.size() == 1) {
            section.refuseOthers(
                    "a " + verb + " step", type.makesFields() ? "fields are indented below " + verb + ":" : "");
        }
        return new StepDefinition(
                section.positionOf(verb), name != null ? name : number + " " + verb, type, description, parsed);
    }
}
