package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/**
 * What a schema or a sample says about one place of a document. As in a path, a list stands for its elements. The
 * children are worked out when they are first asked for, since a schema may refer to itself.
 */
public final class Structure {
    /** A place about which nothing is known. */
    public static final Structure UNKNOWN = new Structure(() -> StructureContent.UNKNOWN);

    /**
     * A field, an element, an attribute ({@code @name}) or the text beside attributes ({@code #text}).
     *
     * @param repeats whether it is a list
     */
    public record Child(FieldName key, boolean required, boolean repeats, Structure structure) {}

    private final Supplier<StructureContent> expand;
    private final boolean list;
    private final List<Child> roots;
    private @Nullable StructureContent content;

    Structure(Supplier<StructureContent> expand) {
        this(expand, false, List.of());
    }

    private Structure(Supplier<StructureContent> expand, boolean list, List<Child> roots) {
        this.expand = expand;
        this.list = list;
        this.roots = roots;
    }

    /** @throws ValueException when the file is not a usable XSD or JSON Schema */
    public static Structure ofSchema(Resource schema, Limits limits) {
        return ofSchema(schema, limits, null);
    }

    /**
     * The top of an XSD is the content of its root element.
     *
     * @param rootName picks one of an XSD's global elements; where it picks none, the top has the children of them all
     * @throws ValueException when the file is not a usable XSD or JSON Schema
     */
    public static Structure ofSchema(Resource schema, Limits limits, @Nullable String rootName) {
        if (!SchemaFiles.isXml(schema, limits)) {
            return JsonStructure.of(new JsonSchemaBundle(schema, limits).root());
        }
        List<Child> roots = XsdStructure.rootsOf(new XsdFiles(schema, limits));
        String local = rootName == null ? "" : rootName.substring(rootName.indexOf(':') + 1);
        List<Child> named =
                roots.stream().filter(root -> root.key().local().equals(local)).toList();
        Structure top = anyOf(
                (named.isEmpty() ? roots : named).stream().map(Child::structure).toList());
        return new Structure(top::content, false, roots);
    }

    /** Nothing in it is required. */
    public static Structure ofSample(SampleTree sample) {
        return StructureContent.of(sample).structure().atTop(sample.repeats());
    }

    /** In the order in which they are declared. */
    public List<Child> children() {
        return content().children();
    }

    /** The child that a name in a path means. */
    public Optional<Child> child(PathName name) {
        return find(name, PathName.Match.EXACT)
                .or(() -> find(name, PathName.Match.LOOSE))
                .or(() -> implied(name));
    }

    /** Whether names other than those of the children may occur. */
    public boolean open() {
        return content().openness() == StructureContent.Openness.ANY_NAME;
    }

    /** Whether the child elements must come in the order in which they are declared. */
    boolean ordered() {
        return content().ordered();
    }

    /** At the top: whether the document is a list. Below, {@link Child#repeats} says so. */
    public boolean isList() {
        return list;
    }

    public ValueType type() {
        return content().type();
    }

    /** At the top of an XSD: the elements that can be a document's root. Otherwise empty. */
    public List<Child> roots() {
        return roots;
    }

    /** A place that has any one of these structures. */
    static Structure anyOf(List<Structure> alternatives) {
        return alternatives.size() == 1
                ? alternatives.get(0)
                : new Structure(() -> StructureContent.anyOf(
                        alternatives.stream().map(Structure::content).toList()));
    }

    /** A place that has all of these structures at once. */
    static Structure allOf(List<Structure> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : new Structure(() -> StructureContent.allOf(
                        parts.stream().map(Structure::content).toList()));
    }

    Structure atTop(boolean isList) {
        return new Structure(this::content, isList, roots);
    }

    synchronized StructureContent content() {
        if (content == null) {
            content = expand.get();
        }
        return content;
    }

    private Optional<Child> find(PathName name, PathName.Match match) {
        return children().stream()
                .filter(child -> name.match(child.key()) == match)
                .findFirst();
    }

    /** What may be there without being declared by name. */
    private Optional<Child> implied(PathName name) {
        boolean allowed = name.isText()
                ? content().type() != ValueType.OBJECT
                : name.isAttribute()
                        && (content().openness() == StructureContent.Openness.ANY_ATTRIBUTE
                                || XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(name.namespace()));
        Structure value = name.isText() ? StructureContent.of(content().type()).structure() : UNKNOWN;
        return allowed ? Optional.of(new Child(FieldName.read(name.local()), false, false, value)) : Optional.empty();
    }
}
