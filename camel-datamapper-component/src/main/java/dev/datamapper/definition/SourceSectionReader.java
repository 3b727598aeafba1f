package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the {@code source} section, or a lookup's options. */
public final class SourceSectionReader {
    private final NodeReader reader;
    private final OptionSection section;
    private final FormatCatalog formats;
    private final FormatSection forFormats;

    public SourceSectionReader(NodeReader reader, OptionSection section, FormatCatalog formats) {
        this.reader = reader;
        this.section = section;
        this.formats = formats;
        this.forFormats = new FormatSection(reader, section);
    }

    /** @param override the format to use whatever the section says */
    public SourceDefinition read(@Nullable Format override) {
        Map<String, String> namespaces = forFormats.namespaces();
        Format declared = section.get("format", node -> reader.choice(node, formats.all()));
        SourceDefinition.RecordPath records = section.get("records", this::recordPath);
        forFormats.setRecordPath(records == null ? List.of() : records.names());
        Format format = readFormatOptions(declared, override);
        FileReference schema = section.get("schema", reader::file);
        if (!section.has("schema")) {
            section.refuse("validate", "needs a schema");
        }
        return new SourceDefinition(
                new ReadOptions(
                        section.position(),
                        format,
                        forFormats.encoding(),
                        forFormats.locale(),
                        nulls(),
                        namespaces,
                        forFormats.values(),
                        formats),
                records,
                section.flag("allowEmpty", false),
                section.flag("parts", false),
                section.has("strict") ? section.flag("strict", false) : null,
                section.items("checks").stream()
                        .flatMap(item -> check(item).stream())
                        .toList(),
                schema,
                section.get("sample", reader::file),
                section.flag("validate", false),
                section.number("firstYear", 1, 9900).orElse(CompileSettings.DEFAULT_FIRST_YEAR),
                sensitive());
    }

    /** Lets each format that the input may turn out to have read its keys. Gives the format, or null to detect it. */
    private @Nullable Format readFormatOptions(@Nullable Format declared, @Nullable Format override) {
        FormatKeys keys = FormatKeys.ofSources(formats.all());
        section.expect(keys.all());
        List<Format> possible = declared != null ? List.of(declared) : formats.all();
        for (Format format : possible) {
            format.description().readSourceOptions(forFormats);
        }
        if (override != null && !possible.contains(override)) {
            override.description().readSourceOptions(forFormats);
        }
        Format own = declared != null ? declared : selectedByOptions();
        Format chosen = override != null ? override : own;
        if (chosen != null) {
            chosen.description().checkChosenSource(forFormats);
        }
        keys.refuseForeign(section, own != null ? List.of(own) : formats.detected());
        if (declared != null) {
            declared.description().checkDeclaredSource(forFormats);
        }
        return chosen;
    }

    private @Nullable Format selectedByOptions() {
        for (Format format : formats.all()) {
            if (format.description().isSelectedBy(forFormats.values())) {
                return format;
            }
        }
        return null;
    }

    private List<SourceDefinition.RecordPath> sensitive() {
        return section.items("sensitive").stream()
                .flatMap(item -> reader.plainPath(item).stream())
                .map(path -> new SourceDefinition.RecordPath(path.position(), forFormats.names(path), null))
                .toList();
    }

    private Set<String> nulls() {
        return section.items("nulls").stream()
                .flatMap(item -> reader.text(item).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private Optional<SourceDefinition.RecordPath> recordPath(Node node) {
        Syntax syntax = reader.expression(node);
        if (syntax instanceof Syntax.Path path) {
            boolean fromTop =
                    path.start() instanceof Syntax.Variable top && top.kind() != Syntax.Variable.Kind.POSITION;
            Syntax.Path below = fromTop ? new Syntax.Path(path.position(), null, path.segments()) : path;
            List<PathSegment> rest = below.segments()
                    .subList(below.leadingNames().size(), below.segments().size());
            if (below.start() == null
                    && (rest.isEmpty() || (rest.size() == 1 && rest.get(0) instanceof PathSegment.Filter))) {
                Syntax filter = rest.isEmpty() ? null : ((PathSegment.Filter) rest.get(0)).condition();
                return Optional.of(new SourceDefinition.RecordPath(node.position(), forFormats.names(below), filter));
            }
        }
        return syntax instanceof Syntax.Invalid
                ? Optional.empty()
                : reader.refuse(
                        node,
                        "expected a path of names that may end in a filter, such as Batch.Entry or entry[type = 'a']");
    }

    /** {@code $document} alone stands for each element at the top. */
    private Optional<SourceDefinition.RecordPath> checkedPath(Node node) {
        return node instanceof Node.Scalar path && path.text().equals("$document")
                ? Optional.of(new SourceDefinition.RecordPath(node.position(), List.of(), null))
                : recordPath(node);
    }

    private Optional<SourceDefinition.Check> check(Node item) {
        SourceDefinition.RecordPath each = null;
        Node condition = item;
        if (item instanceof Node.Table) {
            OptionSection check = new OptionSection(reader, item);
            each = check.get("each", this::checkedPath);
            condition = check.node("that").orElse(null);
            if (check.refuseOthers("a check", "") && condition == null) {
                reader.problem(item.position(), "a check needs its condition under that:");
            }
            if (condition == null || (each == null && check.has("each"))) {
                return Optional.empty();
            }
        }
        String text = condition instanceof Node.Scalar scalar ? scalar.text().strip() : "";
        return Optional.of(new SourceDefinition.Check(each, reader.expression(condition), text));
    }
}
