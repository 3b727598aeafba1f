package dev.datamapper.loader;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.TargetSectionReader;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.problem.RecordError;
import dev.datamapper.step.StepDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code targets}. */
final class TargetsSectionReader {
    /** Each is a file's name, too. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]{0,99}");

    private TargetsSectionReader() {}

    /**
     * @param override the format of each, whatever it says
     * @param stepReader reads a list of steps
     */
    static List<OutputDefinition> read(
            NodeReader reader,
            OptionSection top,
            FormatCatalog formats,
            @Nullable Format override,
            Function<List<Node>, List<StepDefinition>> stepReader) {
        top.refuse("target", "has no place beside targets: give it a name, and move it there");
        List<OutputDefinition> outputs = new ArrayList<>();
        for (Node.Entry entry : top.entries("targets")) {
            String name = entry.key().text();
            if (!NAME.matcher(name).matches()) {
                reader.problem(
                        entry.key().position(),
                        "a target's name holds letters and digits, with spaces, dots or dashes between them;"
                                + " fileName gives its file another");
            }
            OptionSection section = new OptionSection(reader, entry.value());
            section.text("description");
            List<StepDefinition> steps = stepReader.apply(section.items("steps")).stream()
                    .map(step -> step.labelled(RecordError.TARGETS + name + ", step '" + step.label() + "'"))
                    .toList();
            List<FieldDefinition> headers = section.node("headers")
                    .map(new FieldsReader(reader)::fields)
                    .orElse(List.of());
            outputs.add(new OutputDefinition(
                    name, steps, TargetSectionReader.read(reader, section, formats, override), headers));
        }
        if (outputs.isEmpty()) {
            top.refuse("targets", "needs at least one target, as in targets: {detail: {format: csv}}");
        }
        return List.copyOf(outputs);
    }
}
