package dev.datamapper.loader;

import dev.datamapper.definition.DeclarationsReader;
import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.definition.SourceSectionReader;
import dev.datamapper.definition.TargetSectionReader;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.definition.yaml.YamlParser;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.StepDefinition;
import dev.datamapper.step.StepReader;
import dev.datamapper.step.StepTypes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a mapping file and the files that it uses. Faults go to the problems, and as much as possible is still read. */
public final class DefinitionLoader {
    /** Each step costs stack, and files that use others twice over multiply. */
    private static final int MAX_STEPS = 500;

    private final FormatCatalog formats;
    private final Limits limits;
    private final Problems problems;
    private final Map<String, String> locationsByFileName = new HashMap<>();
    private final List<String> using = new ArrayList<>();
    private final Map<String, InputDefinition> inputs = new LinkedHashMap<>();
    private final Map<String, ParameterDefinition> parameters = new LinkedHashMap<>();
    private final Map<String, LookupDefinition> lookups = new LinkedHashMap<>();
    private final Map<String, NamedExpression> definitions = new LinkedHashMap<>();
    private int stepsRead;

    private DefinitionLoader(FormatCatalog formats, Limits limits, Problems problems) {
        this.formats = formats;
        this.limits = limits;
        this.problems = problems;
    }

    /**
     * @param sourceFormat overrides the mapping's
     * @param targetFormat overrides the mapping's
     * @return empty when the file cannot be read as YAML
     */
    public static Optional<MappingDefinition> load(
            Resource file,
            @Nullable Format sourceFormat,
            @Nullable Format targetFormat,
            FormatCatalog formats,
            Limits limits,
            Problems problems) {
        DefinitionLoader loader = new DefinitionLoader(formats, limits, problems);
        return loader.read(new FileReference(new Position(file.fileName(), 1, 1), file), sourceFormat, targetFormat);
    }

    private Optional<MappingDefinition> read(
            FileReference file, @Nullable Format sourceFormat, @Nullable Format targetFormat) {
        Resource resource = file.resource();
        return text(file)
                .flatMap(text -> YamlParser.parse(shownName(resource), text, limits, problems))
                .map(root -> {
                    using.add(resource.location());
                    MappingDefinition definition = mapping(resource, root, sourceFormat, targetFormat);
                    using.remove(using.size() - 1);
                    return definition;
                });
    }

    private Optional<String> text(FileReference file) {
        try (InputStream stream = file.resource().open()) {
            byte[] bytes = stream.readNBytes(Math.min(limits.maxMappingSize(), Integer.MAX_VALUE - 16) + 1);
            if (bytes.length <= limits.maxMappingSize()) {
                return Optional.of(StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString());
            }
            problems.add(file.position(), YamlParser.tooLarge(limits));
        } catch (CharacterCodingException e) {
            problems.add(file.position(), file.resource().fileName() + " is not valid UTF-8: save it in that encoding");
        } catch (IOException e) {
            problems.add(file.position(), file.unreadable(e));
        }
        return Optional.empty();
    }

    /** A file goes by its bare name, unless another one has that name already. */
    private String shownName(Resource file) {
        return locationsByFileName
                        .computeIfAbsent(file.fileName(), name -> file.location())
                        .equals(file.location())
                ? file.fileName()
                : file.location();
    }

    private MappingDefinition mapping(
            Resource file, Node root, @Nullable Format sourceFormat, @Nullable Format targetFormat) {
        NodeReader reader = new NodeReader(file, limits, problems);
        OptionSection top = new OptionSection(reader, root);
        String name =
                Objects.requireNonNullElse(top.text("name"), file.fileName().replaceFirst("\\.[^.]*$", ""));
        String description = top.text("description");
        OptionSection sourceSection = top.section("source");
        SourceDefinition source = new SourceSectionReader(reader, sourceSection, formats).read(sourceFormat);
        sourceSection.refuseOthers("source");
        declare(reader, top);
        List<StepDefinition> steps = steps(reader, top.items("steps"));

        List<FieldDefinition> headers =
                top.node("headers").map(new FieldsReader(reader)::fields).orElse(List.of());
        List<OutputDefinition> outputs = outputs(reader, top, targetFormat, headers);
        ZoneId zone = top.node("zone").flatMap(node -> zone(reader, node)).orElse(ZoneOffset.UTC);
        top.refuseOthers("a mapping");
        return new MappingDefinition(
                name,
                description,
                source,
                List.copyOf(inputs.values()),
                steps,
                outputs,
                List.copyOf(parameters.values()),
                List.copyOf(lookups.values()),
                List.copyOf(definitions.values()),
                headers,
                zone);
    }

    private List<OutputDefinition> outputs(
            NodeReader reader, OptionSection top, @Nullable Format override, List<FieldDefinition> headers) {
        List<OutputDefinition> named = top.has("targets")
                ? TargetsSectionReader.read(reader, top, formats, override, items -> steps(reader, items))
                : List.of();
        return !named.isEmpty()
                ? named
                : List.of(new OutputDefinition(
                        null,
                        List.of(),
                        TargetSectionReader.read(reader, top.section("target"), formats, override),
                        headers));
    }

    private static Optional<ZoneId> zone(NodeReader reader, Node node) {
        return reader.text(node).flatMap(name -> {
            try {
                return Optional.of(ZoneId.of(name));
            } catch (DateTimeException e) {
                return reader.refuse(
                        node,
                        "unknown time zone " + Wording.quote(name) + ": write one such as Europe/Berlin or +01:00"
                                + Wording.didYouMean(name, ZoneId.getAvailableZoneIds()));
            }
        });
    }

    /** A parameter that is declared again keeps its first declaration, so the using mapping can set another default. */
    private void declare(NodeReader reader, OptionSection top) {
        DeclarationsReader declarations = new DeclarationsReader(reader, formats);
        top.entries("parameters").stream()
                .map(declarations::parameter)
                .forEach(parameter -> parameters.putIfAbsent(parameter.name(), parameter));
        for (Node.Entry entry : top.entries("lookups")) {
            LookupDefinition lookup = declarations.lookup(entry);
            refuseSecond(
                    "the lookup " + lookup.name(),
                    lookup.position(),
                    lookups.computeIfAbsent(lookup.name(), name -> lookup).position());
        }
        for (Node.Entry entry : top.entries("inputs")) {
            InputDefinition input = InputSectionReader.read(reader, entry, formats, items -> steps(reader, items));
            refuseSecond(
                    "the input " + input.name(),
                    input.position(),
                    inputs.computeIfAbsent(input.name(), name -> input).position());
        }
        for (Node.Entry entry : top.entries("define")) {
            declarations
                    .definition(entry)
                    .ifPresent(named -> refuseSecond(
                            named.name() + "()",
                            named.position(),
                            definitions
                                    .computeIfAbsent(Functions.normalize(named.name()), name -> named)
                                    .position()));
        }
    }

    private void refuseSecond(String subject, Position position, Position first) {
        if (!position.equals(first)) {
            problems.add(position, subject + " is already defined at " + first);
        }
    }

    private List<StepDefinition> steps(NodeReader reader, List<Node> items) {
        List<StepDefinition> steps = new ArrayList<>();

        for (int i = 0; i < items.size() && stepsRead <= MAX_STEPS; i++) {
            OptionSection section = new OptionSection(reader, items.get(i));
            StepDefinition step = StepReader.read(reader, section, i + 1);
            if (++stepsRead > MAX_STEPS) {
                problems.add(
                        step.position(), "a mapping has at most " + MAX_STEPS + " steps, those that it uses included");
            } else {
                steps.addAll(section.node(StepTypes.USE.verb())
                        .flatMap(reader::file)
                        .flatMap(this::use)
                        .map(MappingDefinition::steps)
                        .orElse(List.of(step)));
            }
        }
        return List.copyOf(steps);
    }

    private Optional<MappingDefinition> use(FileReference file) {
        int earlier = using.indexOf(file.resource().location());
        if (earlier >= 0 || using.size() >= limits.maxDepth()) {
            problems.add(
                    file.position(),
                    earlier < 0
                            ? limits.tooDeep()
                            : "the mappings form a cycle of use: "
                                    + file.resource().fileName() + " ends up using itself");
            return Optional.empty();
        }
        return read(file, null, null);
    }
}
