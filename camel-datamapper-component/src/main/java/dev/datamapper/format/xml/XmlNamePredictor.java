package dev.datamapper.format.xml;

import dev.datamapper.format.NameBudget;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/**
 * An element or attribute at one place of a document, with those met inside it. Names mostly come in the same order, so
 * each remembers the one that followed it. Threads share these guesses without locks: a wrong one costs a look-up.
 */
final class XmlNamePredictor {
    static final int NO_LIST = -1;

    /** The elements that mark up text wherever they stand. */
    private static final Set<String> INLINE_NAMES = Set.of(
            "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "br", "p", "bold", "italic", "emphasis");

    private record Spelt(boolean attribute, String local, String uri) {}

    /** What all places of one document have in common. */
    private record Document(Map<String, String> prefixesByUri, NameBudget budget) {}

    final Selection.Member member;

    /** Its position among the {@link #lists} of its parent. */
    final int list;

    /** The selected child elements that are lists, as they are named when there is none of them. */
    final List<Selection.Member> lists = new ArrayList<>();

    /** Whether any child elements are lists, selected or not. */
    final boolean holdsLists;

    /** Whether its name alone shows that it is part of a text. */
    final boolean inline;

    /** The text beside child elements; null when it is not selected. */
    final Selection.@Nullable Member mixedText;

    private final Spelt spelt;
    private final Document document;
    private final ListRules rules;
    private final boolean remembered;
    private final boolean mindsNamespaces;
    private final List<PathName> listNames = new ArrayList<>();
    private final Map<Spelt, XmlNamePredictor> inside = new ConcurrentHashMap<>();
    private final ShapeCache<Shape> distinctShapes = new ShapeCache<>(this::distinctNames);
    private @Nullable XmlNamePredictor firstChild;
    private @Nullable XmlNamePredictor firstAttribute;
    private @Nullable XmlNamePredictor next;
    private @Nullable XmlNamePredictor readWhole;

    /** The root element. */
    XmlNamePredictor(Selection selection, Map<String, String> namespaces, ListRules rules) {
        this(
                new Spelt(false, "", ""),
                new Selection.Member(FieldName.read(""), selection, -1, null, false),
                NO_LIST,
                new Document(prefixesByUri(namespaces), new NameBudget()),
                rules,
                true);
    }

    private XmlNamePredictor(
            Spelt spelt, Selection.Member member, int list, Document document, ListRules rules, boolean remembered) {
        this.spelt = spelt;
        this.member = member;
        this.list = list;
        this.document = document;
        this.rules = rules;
        this.remembered = remembered;
        this.mindsNamespaces = !document.prefixesByUri().isEmpty();
        Selection selection = spelt.attribute() ? null : member.selection();
        Selection.Member text = selection == null ? null : selection.member(FieldName.read(FieldName.TEXT));
        mixedText = text == null || text.selection() == null ? null : text;
        inline = INLINE_NAMES.contains(spelt.local());
        List<PathName> allLists = selection == null
                ? List.of()
                : rules.lists(document.prefixesByUri().keySet());
        holdsLists = !allLists.isEmpty();
        if (selection != null) {
            for (PathName name : allLists) {
                Selection.Member absent = selection.member(key(name.local(), name.namespace()));
                if (absent.selection() != null) {
                    listNames.add(name);
                    lists.add(absent);
                }
            }
        }
    }

    /** What to read here; only for a place that is not skipped. */
    Selection selection() {
        return Objects.requireNonNull(member.selection());
    }

    /** The place by which to read child elements. Where {@code #text} is read, it may need the text of them all. */
    XmlNamePredictor forChildren() {
        if (mixedText == null || selection().whole() || selection().leadsToStream()) {
            return this;
        }
        XmlNamePredictor place = readWhole;
        if (place == null) {
            Selection.Member all = new Selection.Member(member.key(), Selection.everything(), -1, null, false);
            place = new XmlNamePredictor(spelt, all, list, document, rules, remembered);
            readWhole = place;
        }
        return place;
    }

    /** An element here, with the attributes that were read for it by this place or the one that it stands in for. */
    StructBuilder startingWith(@Nullable StructBuilder attributes, XmlNamePredictor readBy) {
        if (attributes != null && readBy == this) {
            return attributes;
        }
        StructBuilder element = selection().newStruct();
        Struct found = attributes == null ? Struct.EMPTY : attributes.build();
        for (int slot = 0; slot < found.size(); slot++) {
            if (found.has(slot)) {
                element.put(selection().member(found.shape().key(slot)), found.get(slot));
            }
        }
        return element;
    }

    /** Whether the mapping tells any names apart by their namespace. */
    boolean mindsNamespaces() {
        return mindsNamespaces;
    }

    /** Whether this is one of the attributes that speak to XML Schema, such as {@code xsi:type}. */
    boolean isSchemaInstruction() {
        return spelt.uri().equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
    }

    /** @param previous the element before it; null for the first */
    XmlNamePredictor child(String local, String uri, @Nullable XmlNamePredictor previous) {
        XmlNamePredictor guess = previous == null ? firstChild : previous.next;
        if (guess != null && guess.is(local, uri)) {
            return guess;
        }
        return previous != null && previous.is(local, uri) ? previous : find(new Spelt(false, local, uri), previous);
    }

    /** @param previous the attribute before it; null for the first */
    XmlNamePredictor attribute(String local, String uri, @Nullable XmlNamePredictor previous) {
        XmlNamePredictor guess = previous == null ? firstAttribute : previous.next;
        return guess != null && guess.is(local, uri) ? guess : find(new Spelt(true, local, uri), previous);
    }

    /** The element, with prefixes on the names that would otherwise be written alike. */
    Struct withDistinctNames(Struct element) {
        if (!mindsNamespaces()) {
            return element;
        }
        Shape shape = distinctShapes.get(element.shape());
        return shape == element.shape() ? element : new Struct(shape, element.copySlots(element.size()));
    }

    /** Null where the mapping declares no prefix for the key's namespace. */
    @Nullable
    FieldName withDeclaredPrefix(FieldName key) {
        String prefix = document.prefixesByUri().get(key.namespace());
        return prefix == null ? null : prefixed(key, prefix);
    }

    /** The key with a prefix in its written name. */
    static FieldName prefixed(FieldName key, String prefix) {
        String name = key.local().startsWith("@")
                ? "@" + prefix + ":" + key.local().substring(1)
                : prefix + ":" + key.local();
        return new FieldName(name, key.local(), key.namespace(), key.matching());
    }

    private boolean is(String local, String uri) {
        return spelt.local().equals(local) && spelt.uri().equals(uri);
    }

    private XmlNamePredictor find(Spelt name, @Nullable XmlNamePredictor previous) {
        XmlNamePredictor place = inside.get(name);
        if (place == null) {
            place = newPlace(name);
            if (!place.remembered) {
                return place;
            }
            inside.put(name, place);
        }
        if (previous != null) {
            previous.next = place;
        } else if (name.attribute()) {
            firstAttribute = place;
        } else {
            firstChild = place;
        }
        return place;
    }

    private XmlNamePredictor newPlace(Spelt name) {
        FieldName key = key(
                name.attribute() ? "@" + name.local() : name.local(),
                document.prefixesByUri().containsKey(name.uri()) || PathName.BUILT_IN_PREFIXES.containsValue(name.uri())
                        ? name.uri()
                        : null);
        int listIndex = IntStream.range(0, listNames.size())
                .filter(index -> listNames.get(index).match(key) != PathName.Match.NONE)
                .findFirst()
                .orElse(NO_LIST);
        boolean remember = remembered && document.budget().admits(name.local());
        return new XmlNamePredictor(name, selection().member(key), listIndex, document, rules.below(key), remember);
    }

    private Shape distinctNames(Shape shape) {
        Map<String, Long> counts =
                shape.keys().stream().collect(Collectors.groupingBy(FieldName::name, Collectors.counting()));
        if (counts.size() == shape.size()) {
            return shape;
        }
        List<FieldName> keys = new ArrayList<>();
        for (FieldName key : shape.keys()) {
            String prefix = document.prefixesByUri().get(key.namespace());
            keys.add(prefix == null || counts.getOrDefault(key.name(), 0L) == 1 ? key : prefixed(key, prefix));
        }
        return new Shape(keys, shape.standsForText());
    }

    static FieldName key(String name, @Nullable String namespace) {
        return new FieldName(name, name, namespace, FieldName.Matching.ANY_CASE);
    }

    /** No path can name the empty prefix, so a namespace that has only that one counts as not declared. */
    private static Map<String, String> prefixesByUri(Map<String, String> namespaces) {
        Map<String, String> prefixes = new HashMap<>();
        new TreeMap<>(namespaces).tailMap("", false).forEach((prefix, uri) -> prefixes.putIfAbsent(uri, prefix));
        return prefixes;
    }
}
