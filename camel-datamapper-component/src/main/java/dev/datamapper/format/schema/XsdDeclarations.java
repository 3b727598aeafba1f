package dev.datamapper.format.schema;

import dev.datamapper.definition.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import org.apache.ws.commons.schema.XmlSchema;
import org.apache.ws.commons.schema.XmlSchemaAttribute;
import org.apache.ws.commons.schema.XmlSchemaAttributeGroup;
import org.apache.ws.commons.schema.XmlSchemaCollection;
import org.apache.ws.commons.schema.XmlSchemaComplexContentExtension;
import org.apache.ws.commons.schema.XmlSchemaComplexType;
import org.apache.ws.commons.schema.XmlSchemaElement;
import org.apache.ws.commons.schema.XmlSchemaGroup;
import org.apache.ws.commons.schema.XmlSchemaObject;
import org.apache.ws.commons.schema.XmlSchemaSimpleType;
import org.apache.ws.commons.schema.XmlSchemaSimpleTypeRestriction;
import org.apache.ws.commons.schema.XmlSchemaType;
import org.jspecify.annotations.Nullable;

/** The global declarations of an XSD and of all the files that it brings in, by name. */
final class XsdDeclarations {
    private final XmlSchemaCollection collection = new XmlSchemaCollection();
    private final XmlSchema main;
    private final Map<QName, XmlSchemaElement> elements = new LinkedHashMap<>();
    private final Map<QName, XmlSchemaType> types = new LinkedHashMap<>();
    private final Map<QName, XmlSchemaGroup> groups = new HashMap<>();
    private final Map<QName, XmlSchemaAttributeGroup> attributeGroups = new HashMap<>();
    private final Map<QName, XmlSchemaAttribute> attributes = new HashMap<>();

    XsdDeclarations(XsdFiles files) {
        main = files.readInto(collection);
        List<XmlSchema> schemas = new ArrayList<>(List.of(main));
        schemas.addAll(Arrays.asList(collection.getXmlSchemas()));
        for (XmlSchema schema : schemas) {
            for (XmlSchemaObject item : schema.getItems()) {
                index(item);
            }
        }
    }

    /** The global elements of the main file's namespace, or where it has none, of all. */
    List<XmlSchemaElement> roots() {
        List<XmlSchemaElement> all = elements.values().stream()
                .filter(element -> !element.isAbstract())
                .toList();
        String namespace = Objects.requireNonNullElse(main.getTargetNamespace(), "");
        List<XmlSchemaElement> own = all.stream()
                .filter(element -> element.getQName().getNamespaceURI().equals(namespace))
                .toList();
        return own.isEmpty() ? all : own;
    }

    @Nullable
    XmlSchemaElement element(@Nullable QName name) {
        return elements.get(name);
    }

    /** The element and all that may stand in its place. */
    Stream<XmlSchemaElement> withSubstitutes(XmlSchemaElement head) {
        Stream<XmlSchemaElement> substitutes = elements.values().stream()
                .filter(element -> head.isTopLevel() && head.getQName().equals(element.getSubstitutionGroup()))
                .flatMap(this::withSubstitutes);
        return head.isAbstract() ? substitutes : Stream.concat(Stream.of(head), substitutes);
    }

    @Nullable
    XmlSchemaType type(@Nullable QName name) {
        return types.get(name);
    }

    /** The types that extend one directly; an element can choose them by {@code xsi:type}. */
    Stream<XmlSchemaComplexType> extensionsOf(XmlSchemaComplexType base) {
        return types.values().stream()
                .filter(XmlSchemaComplexType.class::isInstance)
                .map(XmlSchemaComplexType.class::cast)
                .filter(type -> type.getContentModel() != null
                        && type.getContentModel().getContent() instanceof XmlSchemaComplexContentExtension extension
                        && extension.getBaseTypeName().equals(base.getQName()));
    }

    @Nullable
    XmlSchemaGroup group(QName name) {
        return groups.get(name);
    }

    @Nullable
    XmlSchemaAttributeGroup attributeGroup(QName name) {
        return attributeGroups.get(name);
    }

    @Nullable
    XmlSchemaAttribute attribute(QName name) {
        return attributes.get(name);
    }

    /** The kind of value that a simple type holds, given by name or in place. */
    ValueType valueType(@Nullable QName name, @Nullable XmlSchemaType inPlace) {
        if (name != null && name.getNamespaceURI().equals(XMLConstants.W3C_XML_SCHEMA_NS_URI)) {
            return builtIn(name.getLocalPart());
        }
        XmlSchemaType type = name != null ? types.get(name) : inPlace;
        return type instanceof XmlSchemaSimpleType simple
                        && simple.getContent() instanceof XmlSchemaSimpleTypeRestriction restriction
                ? valueType(restriction.getBaseTypeName(), restriction.getBaseType())
                : ValueType.STRING;
    }

    private static ValueType builtIn(String name) {
        return switch (name) {
            case "decimal", "float", "double" -> ValueType.DECIMAL;
            case "boolean" -> ValueType.BOOLEAN;
            case "date" -> ValueType.DATE;
            case "dateTime" -> ValueType.DATETIME;
            default ->
                name.matches("(?i).*integer|(unsigned)?(long|int|short|byte)") ? ValueType.INTEGER : ValueType.STRING;
        };
    }

    private void index(XmlSchemaObject item) {
        if (item instanceof XmlSchemaElement element) {
            elements.put(element.getQName(), element);
        } else if (item instanceof XmlSchemaType type && type.getQName() != null) {
            types.put(type.getQName(), type);
        } else if (item instanceof XmlSchemaGroup group) {
            groups.put(group.getQName(), group);
        } else if (item instanceof XmlSchemaAttributeGroup group) {
            attributeGroups.put(group.getQName(), group);
        } else if (item instanceof XmlSchemaAttribute attribute) {
            attributes.put(attribute.getQName(), attribute);
        }
    }
}
