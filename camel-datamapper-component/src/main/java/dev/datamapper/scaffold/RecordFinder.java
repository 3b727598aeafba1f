package dev.datamapper.scaffold;

import dev.datamapper.format.sample.NameWords;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.value.PathName;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the main data array of a document. A document that is one order is a record itself, whatever lists it has. */
final class RecordFinder {

    /** More values than this are too many for one record, which must fit in memory. */
    private static final long TOO_HEAVY = 100_000;

    private static final int FIELDS_OF_A_THING = 6;
    private static final int FIELDS_OF_A_THING_WITH_AN_ID = 3;

    /** Names of what is said about a delivery, rather than in it. */
    private static final Set<String> ENVELOPE =
            NameWords.setOf("meta metadata header hdr trailer footer count page pages paging"
                    + " pagination next previous prev cursor offset limit more link links request response results message msg batch"
                    + " file export exported generated success ok error errors version context odata schema");

    private static final Set<String> DATA = NameWords.setOf(
            "data records record rows row results result value values entry entries ntry hits features elements content");
    private static final Set<String> PARTS = NameWords.setOf("line lines item items detail details position positions");
    private static final Set<String> IDS = NameWords.setOf("id number num no nr ref reference code key name");

    private RecordFinder() {}

    /** The places on the way from the document to its records; none when the document is the record, or a list of them. */
    static List<SampleTree> pathIn(SampleTree place) {
        boolean tooHeavy = place.weight() / Math.max(1, place.occurrences()) > TOO_HEAVY;
        if (place.repeats() && !tooHeavy) {
            return List.of();
        }
        SampleTree main = place.children().stream()
                .filter(child -> child.hasChildren() && YamlText.canSpell(child.name()))
                .max(Comparator.comparing(RecordFinder::holdsList).thenComparingLong(SampleTree::weight))
                .orElse(null);
        if (main == null || !FieldListing.canList(place)) {
            return List.of();
        }
        List<SampleTree> own = place.children().stream()
                .filter(child -> !child.equals(main) && !isEnvelope(child))
                .toList();
        List<SampleTree> path =
                Stream.concat(Stream.of(main), pathIn(main).stream()).toList();
        SampleTree records = path.get(path.size() - 1);
        boolean found = records.repeats()
                ? tooHeavy || !isPartOfOneThing(main, records, own)
                : own.isEmpty() && isPayload(main, place);
        return found ? path : List.of();
    }

    private static boolean isPartOfOneThing(SampleTree main, SampleTree list, List<SampleTree> own) {
        if (DATA.contains(PathName.fold(list.name()))) {
            return false;
        }
        boolean hasId = own.stream().anyMatch(field -> IDS.contains(NameWords.last(field.name())));
        boolean parts = PARTS.contains(NameWords.last(list.name()));
        return own.size() >= (hasId ? (parts ? 1 : FIELDS_OF_A_THING_WITH_AN_ID) : FIELDS_OF_A_THING)
                || own.stream().mapToLong(SampleTree::weight).sum() > main.weight();
    }

    /** Whether the one object is what the document delivers, and not just the largest of its remarks. */
    private static boolean isPayload(SampleTree main, SampleTree container) {
        return !isEnvelope(main)
                || DATA.contains(NameWords.last(main.name()))
                || container.children().size() == 1;
    }

    private static boolean holdsList(SampleTree place) {
        return !(isEnvelope(place) && !place.repeats() && place.weight() < FIELDS_OF_A_THING * 4)
                && place.hasChildren()
                && (place.repeats() || place.children().stream().anyMatch(RecordFinder::holdsList));
    }

    private static boolean isEnvelope(SampleTree place) {
        return NameWords.of(place.name()).stream().anyMatch(ENVELOPE::contains);
    }
}
