package dev.datamapper.loader;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.SourceSectionReader;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.StepDefinition;
import java.util.List;
import java.util.function.Function;

/** Reads one entry of {@code inputs}. */
final class InputSectionReader {

    private static final String BODY = "$body";

    private InputSectionReader() {}

    /** @param stepReader reads a list of steps */
    static InputDefinition read(
            NodeReader reader,
            Node.Entry entry,
            FormatCatalog formats,
            Function<List<Node>, List<StepDefinition>> stepReader) {
        Position position = entry.key().position();
        String name = entry.key().text();
        OptionSection section = new OptionSection(reader, entry.value());
        List<String> origins = section.present(List.of("from", "resource"));
        InputDefinition input = new InputDefinition(
                position,
                name,
                section.get("resource", reader::file),
                section.node("from")
                        .filter(node -> !(node instanceof Node.Scalar scalar
                                && scalar.text().strip().equals(BODY)))
                        .map(reader::expression)
                        .orElse(null),
                new SourceSectionReader(reader, section, formats).read(null),
                stepReader.apply(section.items("steps")).stream()
                        .map(step -> step.labelled(RecordError.INPUTS + name + ", step '" + step.label() + "'"))
                        .toList());
        section.text("description");
        if (section.refuseOthers("the input " + Wording.quote(name), "") && origins.size() != 1) {
            reader.problem(
                    position,
                    "an input takes its records from one of from and resource, as in from: $variables." + name);
        }
        if (input.source().options().format() == Format.NONE) {
            section.refuse("format", "cannot be none: an input is there to be read");
        }
        if (input.steps().isEmpty() && input.source().checks().isEmpty()) {
            section.refuse("firstYear", "holds only in the input's own steps: parse its dates there");
        }
        return input;
    }
}
