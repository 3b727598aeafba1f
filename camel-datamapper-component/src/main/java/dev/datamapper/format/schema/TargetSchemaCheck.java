package dev.datamapper.format.schema;

import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.OutputFields.OutputField;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/** Checks on loading that the names which a mapping writes, their order and the required ones fit the target's schema. */
public final class TargetSchemaCheck {
    private final WriterPlan plan;
    private final WriteOptions options;
    private final RootElement rootElement;
    private final boolean xml;

    /** With a wrong namespace on the root, every element would be reported too. */
    private boolean checksNamespaces;

    private TargetSchemaCheck(WriterPlan plan) {
        this.plan = plan;
        options = plan.options();
        rootElement = RootElement.of(options);
        xml = options.format().has(FormatTrait.XML_SYNTAX);
        checksNamespaces = xml;
    }

    /** Reports to the plan's problems. */
    public static void check(Structure schema, WriterPlan plan) {
        new TargetSchemaCheck(plan).checkDocument(schema);
    }

    private void checkDocument(Structure schema) {
        boolean xsd = !schema.roots().isEmpty();
        if (xsd ? !xml : !options.format().has(FormatTrait.JSON_SYNTAX)) {
            report(
                    options.position(),
                    (xsd ? "an XSD describes xml" : "a JSON Schema describes json or jsonl")
                            + ", but the target's format is " + options.format());
        } else if (xsd) {
            checkXml(schema.roots());
        } else {
            List<String> path = options.format().has(FormatTrait.DOCUMENT)
                    ? DocumentOptions.of(options).records()
                    : List.of();
            check(
                    path.isEmpty() ? plan.records() : around(path, plan.header(), plan.trailer()),
                    schema,
                    "the document",
                    options.position());
        }
    }

    private void checkXml(List<Child> roots) {
        Optional<Child> root = named(roots, rootElement.name());
        if (root.isEmpty()) {
            report(
                    options.position(),
                    "the schema has no root element " + Wording.quote(rootElement.name()) + " (target.root)"
                            + Wording.alternatives(localOf(rootElement.name()), namesOf(roots)));
            return;
        }
        checksNamespaces = checkNamespace(rootElement.name(), root.get(), options.position());
        Structure content = root.get().structure();
        List<String> path = DocumentOptions.of(options).records();
        if (path.isEmpty()
                && named(content.children(), Envelope.DEFAULT_XML_RECORD).isPresent()) {
            path = List.of(Envelope.DEFAULT_XML_RECORD);
        }
        OutputFields fields = path.isEmpty()
                ? joined(plan.header(), plan.records(), plan.trailer(), null)
                : around(path, plan.header(), plan.trailer());
        check(fields, content, Wording.quote(rootElement.name()), options.position());
    }

    /** The fields at the start of the records' path: the header's, the way to the records, and the trailer's. */
    private OutputFields around(List<String> path, @Nullable OutputFields header, @Nullable OutputFields trailer) {
        String step = path.get(0);
        OutputFields inside = path.size() == 1
                ? plan.records()
                : around(path.subList(1, path.size()), childrenOf(header, step), childrenOf(trailer, step));
        OutputField way = new OutputField(step, options.position(), inside, false, 0);
        return joined(header, new OutputFields(List.of(way), true), trailer, step);
    }

    private static OutputFields joined(
            @Nullable OutputFields header, OutputFields middle, @Nullable OutputFields trailer, @Nullable String way) {
        List<OutputField> fields = new ArrayList<>();
        fieldsOf(header).filter(field -> !field.name().equals(way)).forEach(fields::add);
        fields.addAll(middle.fields());
        fieldsOf(trailer).filter(field -> !field.name().equals(way)).forEach(fields::add);
        return new OutputFields(
                fields, Stream.of(header, middle, trailer).allMatch(part -> part == null || part.complete()));
    }

    private static Stream<OutputField> fieldsOf(@Nullable OutputFields fields) {
        return fields == null ? Stream.empty() : fields.fields().stream();
    }

    private static @Nullable OutputFields childrenOf(@Nullable OutputFields fields, String name) {
        return fieldsOf(fields)
                .filter(field -> field.name().equals(name))
                .findFirst()
                .map(OutputField::children)
                .orElse(null);
    }

    private void check(OutputFields fields, Structure schema, String parent, Position parentPosition) {
        List<Child> given = new ArrayList<>();
        Set<String> misspelt = new HashSet<>();
        for (OutputField field : xml ? fields.fields() : merged(fields.fields())) {
            Child child = named(schema.children(), field.name()).orElse(null);
            if (child == null) {
                checkUndeclared(field, schema, parent, misspelt);
                continue;
            }
            if (checksNamespaces) {
                checkNamespace(field.name(), child, field.position());
            }
            checkOrder(field, child, given, schema);
            given.add(child);
            OutputFields children = field.children();
            if (children != null) {
                check(children, child.structure(), Wording.quote(field.name()), field.position());
            }
        }
        List<Child> missing = schema.children().stream()
                .filter(child -> child.required()
                        && !given.contains(child)
                        && !misspelt.contains(child.key().local()))
                .toList();
        if (fields.complete() && !missing.isEmpty()) {
            report(parentPosition, "the schema requires " + Wording.list(namesOf(missing)) + " in " + parent);
        }
    }

    /** In JSON, an object that both the header and the trailer give is written once. */
    private static Collection<OutputField> merged(List<OutputField> fields) {
        Map<String, OutputField> byName = new LinkedHashMap<>();
        for (OutputField field : fields) {
            byName.merge(field.name(), field, (early, late) -> {
                OutputFields lateFields = Objects.requireNonNullElse(late.children(), OutputFields.UNKNOWN);
                return new OutputField(
                        early.name(), early.position(), joined(early.children(), lateFields, null, null), false, 0);
            });
        }
        return byName.values();
    }

    private void checkUndeclared(OutputField field, Structure schema, String parent, Set<String> misspelt) {
        String local = localOf(field.name());
        if (schema.open()
                || (xml
                        && schema.child(new PathName(field.name(), local, namespaceOf(field.name()), true))
                                .isPresent())) {
            return;
        }
        List<String> names = namesOf(schema.children());
        Wording.nearest(local, names).ifPresent(misspelt::add);
        report(
                field.position(),
                "the schema has no " + Wording.quote(field.name()) + " in " + parent
                        + Wording.alternatives(local, names));
    }

    private void checkOrder(OutputField field, Child child, List<Child> earlier, Structure schema) {
        if (!schema.ordered() || !isElement(child)) {
            return;
        }
        Set<FieldName> rivals = schema.content().rivals().getOrDefault(child.key(), Set.of());
        List<Child> later = schema.children()
                .subList(schema.children().indexOf(child) + 1, schema.children().size());
        Optional<Child> tooEarly = earlier.stream()
                .filter(other -> isElement(other) && later.contains(other) && !rivals.contains(other.key()))
                .findFirst();
        tooEarly.ifPresent(other -> report(
                field.position(),
                "the schema wants " + Wording.quote(field.name()) + " before "
                        + Wording.quote(other.key().local())));
    }

    private boolean checkNamespace(String name, Child declared, Position position) {
        String wanted = declared.key().namespace();
        if (name.equals(FieldName.TEXT) || Objects.equals(wanted, namespaceOf(name))) {
            return true;
        }
        report(
                position,
                wanted == null
                        ? "the schema puts " + Wording.quote(name)
                                + " in no namespace: it takes no prefix, and target.namespaces no ''"
                        : "the schema puts " + Wording.quote(name) + " in the namespace " + wanted
                                + ": declare that in target.namespaces, and give the name its prefix");
        return false;
    }

    /** The child with this local name; of several, the one in the same namespace. */
    private Optional<Child> named(List<Child> children, String name) {
        return children.stream()
                .filter(child -> child.key().local().equals(localOf(name)))
                .filter(child -> !XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(namespaceOf(name)))
                .min(Comparator.comparing(child -> !Objects.equals(child.key().namespace(), namespaceOf(name))));
    }

    private String localOf(String name) {
        int colon = xml ? name.indexOf(':') : -1;
        return colon < 0 ? name : (name.startsWith("@") ? "@" : "") + name.substring(colon + 1);
    }

    private @Nullable String namespaceOf(String name) {
        boolean attribute = name.startsWith("@");
        int colon = name.indexOf(':');
        if (colon < 0 && attribute) {
            return null;
        }
        String prefix = colon < 0 ? "" : name.substring(attribute ? 1 : 0, colon);
        String uri = prefix.equals(XMLConstants.XML_NS_PREFIX)
                ? XMLConstants.XML_NS_URI
                : rootElement.namespaces().get(prefix);
        return uri == null || uri.isEmpty() ? null : uri;
    }

    private static boolean isElement(Child child) {
        return !child.key().local().startsWith("@") && !child.key().local().equals(FieldName.TEXT);
    }

    private static List<String> namesOf(List<Child> children) {
        return children.stream().map(child -> child.key().local()).toList();
    }

    private void report(Position position, String message) {
        plan.problems().add(position, message);
    }
}
