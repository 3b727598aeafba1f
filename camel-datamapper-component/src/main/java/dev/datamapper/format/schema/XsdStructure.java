package dev.datamapper.format.schema;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.format.schema.StructureContent.Openness;
import dev.datamapper.value.FieldName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import org.apache.ws.commons.schema.XmlSchemaAll;
import org.apache.ws.commons.schema.XmlSchemaAnyAttribute;
import org.apache.ws.commons.schema.XmlSchemaAttribute;
import org.apache.ws.commons.schema.XmlSchemaAttributeGroup;
import org.apache.ws.commons.schema.XmlSchemaAttributeGroupRef;
import org.apache.ws.commons.schema.XmlSchemaChoice;
import org.apache.ws.commons.schema.XmlSchemaComplexContent;
import org.apache.ws.commons.schema.XmlSchemaComplexContentExtension;
import org.apache.ws.commons.schema.XmlSchemaComplexContentRestriction;
import org.apache.ws.commons.schema.XmlSchemaComplexType;
import org.apache.ws.commons.schema.XmlSchemaContent;
import org.apache.ws.commons.schema.XmlSchemaContentModel;
import org.apache.ws.commons.schema.XmlSchemaElement;
import org.apache.ws.commons.schema.XmlSchemaGroup;
import org.apache.ws.commons.schema.XmlSchemaGroupRef;
import org.apache.ws.commons.schema.XmlSchemaParticle;
import org.apache.ws.commons.schema.XmlSchemaSequence;
import org.apache.ws.commons.schema.XmlSchemaSimpleContentExtension;
import org.apache.ws.commons.schema.XmlSchemaSimpleContentRestriction;
import org.apache.ws.commons.schema.XmlSchemaType;
import org.apache.ws.commons.schema.XmlSchemaUse;
import org.jspecify.annotations.Nullable;

/** The structure that an XSD declares. What it cannot follow counts as unknown, and so allows any name. */
final class XsdStructure {
    private static final QName ANY_TYPE = new QName(XMLConstants.W3C_XML_SCHEMA_NS_URI, "anyType");

    private final XsdDeclarations declarations;
    private final Map<XmlSchemaComplexType, Structure> structures =
            Collections.synchronizedMap(new IdentityHashMap<>());

    /** A complex type, gathered from its base types down to itself. */
    private static final class Model {
        final Map<FieldName, Child> attributes = new LinkedHashMap<>();
        XsdElements elements = XsdElements.NONE;
        boolean anyAttribute;
        boolean mixed;
        ValueType type = ValueType.OBJECT;
    }

    private XsdStructure(XsdDeclarations declarations) {
        this.declarations = declarations;
    }

    static List<Child> rootsOf(XsdFiles files) {
        // Compiling finds the faults, such as types that are missing or derive from themselves.
        files.compile();
        return rootsOfCompiled(files);
    }

    static List<Child> rootsOfCompiled(XsdFiles files) {
        XsdDeclarations declarations = new XsdDeclarations(files);
        if (declarations.roots().isEmpty()) {
            throw SchemaFiles.unusable(files.main(), "it declares no element");
        }
        XsdStructure xsd = new XsdStructure(declarations);
        return declarations.roots().stream()
                .map(root -> new Child(key("", root.getWireName()), true, false, xsd.structureOf(root)))
                .toList();
    }

    private Structure structureOf(XmlSchemaElement element) {
        QName name = element.getSchemaTypeName();
        XmlSchemaType type = name != null ? declarations.type(name) : element.getSchemaType();
        if (type instanceof XmlSchemaComplexType complex) {
            return structures.computeIfAbsent(complex, key -> new Structure(() -> contentOf(complex)));
        }
        boolean builtIn = name != null && name.getNamespaceURI().equals(ANY_TYPE.getNamespaceURI());
        if (builtIn ? !ANY_TYPE.equals(name) : type != null) {
            return StructureContent.of(declarations.valueType(name, type)).structure();
        }
        XmlSchemaElement head = name == null ? declarations.element(element.getSubstitutionGroup()) : null;
        return head == null ? Structure.UNKNOWN : structureOf(head);
    }

    private StructureContent contentOf(XmlSchemaComplexType type) {
        Model model = new Model();
        gather(type, model);
        model.elements = XsdElements.sequence(List.of(model.elements, addedByExtensions(type, model)));
        List<Child> children = new ArrayList<>(model.attributes.values());
        children.addAll(model.elements.children());
        if (model.mixed || model.type != ValueType.OBJECT) {
            Structure text = StructureContent.of(model.mixed ? ValueType.STRING : model.type)
                    .structure();
            children.add(new Child(FieldName.read(FieldName.TEXT), false, false, text));
        }
        Openness openness = model.elements.wildcard()
                ? Openness.ANY_NAME
                : model.anyAttribute ? Openness.ANY_ATTRIBUTE : Openness.CLOSED;
        return new StructureContent(
                children,
                openness,
                model.type,
                model.elements.ordered(),
                model.elements.rivals(),
                model.elements.wildcard() ? OccurrenceCounts.Most.ANY : model.elements.most());
    }

    /** The elements that follow where {@code xsi:type} chooses an extension. Its attributes join the model. */
    private XsdElements addedByExtensions(XmlSchemaComplexType base, Model model) {
        List<XsdElements> branches = new ArrayList<>(List.of(XsdElements.NONE));
        declarations.extensionsOf(base).forEach(type -> {
            XmlSchemaComplexContentExtension extension =
                    (XmlSchemaComplexContentExtension) type.getContentModel().getContent();
            Model own = new Model();
            addAttributes(extension.getAttributes(), extension.getAnyAttribute(), own);
            own.attributes.forEach((key, attribute) ->
                    model.attributes.putIfAbsent(key, new Child(key, false, false, attribute.structure())));
            branches.add(
                    XsdElements.sequence(List.of(elementsOf(extension.getParticle()), addedByExtensions(type, model))));
        });
        return XsdElements.choice(branches);
    }

    private void gather(XmlSchemaComplexType type, Model model) {
        XmlSchemaContentModel derivation = type.getContentModel();
        XmlSchemaContent content = derivation == null ? null : derivation.getContent();
        if (content instanceof XmlSchemaComplexContentExtension extension) {
            gatherBase(extension.getBaseTypeName(), model);
            model.elements = XsdElements.sequence(List.of(model.elements, elementsOf(extension.getParticle())));
            addAttributes(extension.getAttributes(), extension.getAnyAttribute(), model);
        } else if (content instanceof XmlSchemaComplexContentRestriction restriction) {
            gatherBase(restriction.getBaseTypeName(), model);
            model.elements = elementsOf(restriction.getParticle());
            addAttributes(restriction.getAttributes(), restriction.getAnyAttribute(), model);
        } else if (content instanceof XmlSchemaSimpleContentExtension extension) {
            model.type = declarations.valueType(extension.getBaseTypeName(), null);
            gatherBase(extension.getBaseTypeName(), model);
            addAttributes(extension.getAttributes(), extension.getAnyAttribute(), model);
        } else if (content instanceof XmlSchemaSimpleContentRestriction restriction) {
            gatherBase(restriction.getBaseTypeName(), model);
            addAttributes(restriction.getAttributes(), restriction.getAnyAttribute(), model);
        } else {
            model.elements = elementsOf(type.getParticle());
            addAttributes(type.getAttributes(), type.getAnyAttribute(), model);
        }
        model.mixed |= type.isMixed() || (derivation instanceof XmlSchemaComplexContent complex && complex.isMixed());
    }

    private void gatherBase(QName name, Model model) {
        if (declarations.type(name) instanceof XmlSchemaComplexType base) {
            gather(base, model);
        }
    }

    private XsdElements elementsOf(@Nullable Object part) {
        if (!(part instanceof XmlSchemaParticle particle)) {
            return XsdElements.NONE;
        }
        return onceEach(particle).occurring(particle.getMinOccurs(), particle.getMaxOccurs());
    }

    private XsdElements onceEach(XmlSchemaParticle particle) {
        if (particle instanceof XmlSchemaElement element) {
            return elementOrSubstitutes(
                    element.isRef() ? declarations.element(element.getRef().getTargetQName()) : element);
        } else if (particle instanceof XmlSchemaSequence sequence) {
            return XsdElements.sequence(eachOf(sequence.getItems()));
        } else if (particle instanceof XmlSchemaChoice choice) {
            return XsdElements.choice(eachOf(choice.getItems()));
        } else if (particle instanceof XmlSchemaAll all) {
            return XsdElements.sequence(eachOf(all.getItems())).inAnyOrder();
        }
        XmlSchemaGroup group = particle instanceof XmlSchemaGroupRef ref ? declarations.group(ref.getRefName()) : null;
        return group == null ? XsdElements.ANY : elementsOf(group.getParticle());
    }

    private List<XsdElements> eachOf(List<?> parts) {
        return parts.stream().map(this::elementsOf).toList();
    }

    private XsdElements elementOrSubstitutes(@Nullable XmlSchemaElement element) {
        return element == null
                ? XsdElements.ANY
                : XsdElements.choice(declarations
                        .withSubstitutes(element)
                        .map(member -> XsdElements.one(key("", member.getWireName()), structureOf(member)))
                        .toList());
    }

    private void addAttributes(List<?> items, @Nullable XmlSchemaAnyAttribute any, Model model) {
        model.anyAttribute |= any != null;
        for (Object item : items) {
            if (item instanceof XmlSchemaAttribute attribute) {
                addAttribute(attribute, model);
            } else if (item instanceof XmlSchemaAttributeGroupRef ref) {
                XmlSchemaAttributeGroup group =
                        declarations.attributeGroup(ref.getRef().getTargetQName());
                if (group == null) {
                    model.anyAttribute = true;
                } else {
                    addAttributes(group.getAttributes(), group.getAnyAttribute(), model);
                }
            }
        }
    }

    private void addAttribute(XmlSchemaAttribute use, Model model) {
        QName name = use.isRef() ? use.getRef().getTargetQName() : use.getWireName();
        XmlSchemaAttribute declared = use.isRef() ? declarations.attribute(name) : use;
        ValueType type = declared == null
                ? ValueType.STRING
                : declarations.valueType(declared.getSchemaTypeName(), declared.getSchemaType());
        FieldName key = key("@", name);
        if (use.getUse() == XmlSchemaUse.PROHIBITED) {
            model.attributes.remove(key);
        } else {
            model.attributes.put(
                    key,
                    new Child(
                            key,
                            use.getUse() == XmlSchemaUse.REQUIRED,
                            false,
                            StructureContent.of(type).structure()));
        }
    }

    private static FieldName key(String sign, QName name) {
        String local = sign + name.getLocalPart();
        return new FieldName(
                local,
                local,
                name.getNamespaceURI().isEmpty() ? null : name.getNamespaceURI(),
                FieldName.Matching.ANY_CASE);
    }
}
