package dev.datamapper.format.schema;

import dev.datamapper.problem.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.xml.sax.SAXException;

/** Counts the children of the open elements of one document against the most that its XSD allows. */
final class OccurrenceCounts {
    /** How many child elements a part of a content model allows: of each name, and in all. Doubles do not overflow. */
    record Most(Map<String, Double> byName, double inAll) {
        static final Most NONE = new Most(Map.of(), 0);
        static final Most ANY = new Most(Map.of(), Double.POSITIVE_INFINITY);

        static Most one(String name) {
            return new Most(Map.of(name, 1.0), 1);
        }

        Most then(Most next) {
            Map<String, Double> sums = new HashMap<>(byName);
            next.byName.forEach((name, most) -> sums.merge(name, most, Double::sum));
            return new Most(sums, inAll + next.inAll);
        }

        Most or(Most other) {
            Map<String, Double> larger = new HashMap<>(byName);
            other.byName.forEach((name, most) -> larger.merge(name, most, Math::max));
            return new Most(larger, Math.max(inAll, other.inAll));
        }

        Most times(long count) {
            if (count == 1) {
                return this;
            }
            Map<String, Double> products = new HashMap<>(byName);
            products.replaceAll((name, most) -> most * count);
            return new Most(products, inAll * count);
        }
    }

    private static final class Open {
        final StructureContent content;
        final Map<String, Long> counts = new HashMap<>();
        long total;

        Open(StructureContent content) {
            this.content = content;
        }
    }

    private final Deque<Open> open = new ArrayDeque<>();
    private final IdentityHashMap<StructureContent, Map<String, StructureContent>> children = new IdentityHashMap<>();

    /** @param document has the possible root elements as its children */
    OccurrenceCounts(StructureContent document) {
        open.push(new Open(document));
    }

    void start(String name) throws SAXException {
        Open parent = Objects.requireNonNull(open.peek());
        open.push(new Open(children.computeIfAbsent(parent.content, OccurrenceCounts::byName)
                .getOrDefault(name, StructureContent.UNKNOWN)));
        Most most = parent.content.most();
        Double allowed = most.byName().get(name);
        if (allowed != null && parent.counts.merge(name, 1L, Long::sum) > allowed) {
            throw tooMany(Wording.quote(name) + " comes more than " + allowed.longValue() + " times");
        } else if (allowed != null && ++parent.total > most.inAll()) {
            throw tooMany("there are more than " + (long) most.inAll() + " elements here");
        }
    }

    void end() {
        open.pop();
    }

    /** Of namesakes in several namespaces, nothing is counted. */
    private static Map<String, StructureContent> byName(StructureContent parent) {
        Map<String, StructureContent> contents = new HashMap<>();
        parent.children()
                .forEach(child -> contents.merge(
                        child.key().local(), child.structure().content(), (one, other) -> StructureContent.UNKNOWN));
        return contents;
    }

    private static SAXException tooMany(String what) {
        return new SAXException(what + ", which is past maxOccurs");
    }
}
