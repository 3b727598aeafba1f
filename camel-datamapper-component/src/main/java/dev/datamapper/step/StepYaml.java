package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The YAML of one step, for its type to parse. Only the options that the type declares can be read. */
final class StepYaml {
    private final StepType type;
    private final OptionSection section;
    private final NodeReader reader;

    StepYaml(StepType type, OptionSection section, NodeReader reader) {
        this.type = type;
        this.section = section;
        this.reader = reader;
    }

    NodeReader reader() {
        return reader;
    }

    /** What stands after the verb. */
    Node argument() {
        return section.node(type.verb()).orElseThrow();
    }

    List<FieldDefinition> fields() {
        return new FieldsReader(reader).fields(argument());
    }

    Syntax expression() {
        return reader.expression(argument());
    }

    List<Syntax> expressions() {
        return reader.expressions(argument());
    }

    /** None when the key is left out. */
    List<Syntax> expressions(String key) {
        return section.node(declared(key, StepOption.Kind.EXPRESSIONS).key())
                .map(reader::expressions)
                .orElse(List.of());
    }

    /** The entries of a list, or the one value; none when the key is left out. */
    List<Node> items(String key, StepOption.Kind kind) {
        return section.items(declared(key, kind).key());
    }

    /** Plain paths, as the argument or an option. */
    List<Syntax.Path> paths(String key) {
        return section
                .items(
                        key.equals(type.verb())
                                ? key
                                : declared(key, StepOption.Kind.EXPRESSIONS).key())
                .stream()
                .flatMap(item -> reader.plainPath(item).stream())
                .toList();
    }

    boolean flag(String key) {
        return section.flag(declared(key, StepOption.Kind.FLAG).key(), false);
    }

    String choice(String key) {
        List<String> choices = declared(key, StepOption.Kind.CHOICE).choices();
        return section.node(key).flatMap(node -> reader.choice(node, choices)).orElse(choices.get(0));
    }

    @Nullable
    Positioned<String> text(String key) {
        return section.get(declared(key, StepOption.Kind.TEXT).key(), reader::placedText);
    }

    /** The name of an input, after the verb or an option; null when it is left out or is no text. */
    @Nullable
    Positioned<String> input(String key) {
        return section.get(
                key.equals(type.verb())
                        ? key
                        : declared(key, StepOption.Kind.INPUT).key(),
                reader::placedText);
    }

    @Nullable
    Positioned<String> name(String key) {
        return section.get(declared(key, StepOption.Kind.NAME).key(), this::topLevelName);
    }

    private Optional<Positioned<String>> topLevelName(Node node) {
        return reader.text(node).flatMap(text -> {
            List<PathSegment.Member> parts = reader.targetName((Node.Scalar) node);
            return parts.size() == 1
                    ? Optional.of(new Positioned<>(node.position(), parts.get(0).name()))
                    : reader.refuse(node, "expected a top-level name, without dots");
        });
    }

    private StepOption declared(String key, StepOption.Kind kind) {
        for (StepOption option : type.options()) {
            if (option.key().equals(key) && option.kind() == kind) {
                return option;
            }
        }
        throw new IllegalStateException(type.verb() + " declares no option " + key + " of the kind " + kind);
    }
}
