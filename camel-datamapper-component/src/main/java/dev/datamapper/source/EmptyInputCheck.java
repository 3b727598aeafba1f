package dev.datamapper.source;

import dev.datamapper.definition.FormatTrait;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.xml.XmlRoot;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at a document again when it gave no records, or none of the paths that the mapping reads, to find out why. */
final class EmptyInputCheck {
    private static final Selection EVERYTHING = Selection.everything();

    private final SourcePlan source;
    private final boolean isSmall;
    private final String root;
    private final @Nullable Object document;
    private final boolean isLongFault;

    EmptyInputCheck(SourcePlan source, ReaderChooser.Choice choice, InputStart input, Workspace workspace)
            throws IOException {
        this.source = source;
        this.isSmall = input.isAll();
        this.root = choice.has(FormatTrait.XML_SYNTAX)
                ? XmlRoot.nameOf(
                        input.start(), source.reads().definition().options().encoding())
                : "";
        this.document = isSmall
                ? readAll(
                        choice.reader(),
                        source.reading(
                                input.start(), ElementSink.NONE, Spelling.apart("another look", null), workspace))
                : null;
        this.isLongFault = !isSmall
                && root.equals("Envelope")
                && !source.readsName("Fault")
                && XmlRoot.holdsFault(
                        input.start(), source.reads().definition().options().encoding());
    }

    private static @Nullable Object readAll(FormatReader reader, ReadingPass reading) throws IOException {
        try {
            return reader.read(reading, EVERYTHING);
        } catch (SourceException | ValueException inAPartThatNobodyReads) {
            return null;
        }
    }

    /**
     * @param notFound why the place of the records is not there; null when it is
     * @param gaveRecord whether a SOAP body came as a record, so that an error inside it is only a remark
     */
    void refuseErrorReply(@Nullable String notFound, boolean gaveRecord) {
        String reply = isLongFault ? "a SOAP Fault" : ErrorReplyCheck.describe(root, document, source::readsName);
        if (reply == null && !gaveRecord) {
            reply = ErrorReplyCheck.describeEmptyFeed(
                    root, document, notFound == null, source::readsNameOutsideRecords);
        }
        if (reply != null) {
            throw source.error(
                    source.reads().position(),
                    "in place of records, the input is " + reply + (notFound == null ? "" : " (" + notFound + ")")
                            + "; not even allowEmpty takes that for an empty feed");
        }
    }

    /** For a document that was taken as one record, and has none of these paths. */
    void refuseIfRecordsLieBelow(Collection<SourcePath> paths) {
        List<String> place = isSmall ? placeOfRecords(paths) : List.of();
        if (place == null) {
            return;
        }
        String records = place.stream().map(PathName::spell).collect(Collectors.joining("."));
        throw source.error(
                source.reads().position(),
                "the whole document is taken as one record, and has none of the paths that the mapping reads ("
                        + Wording.list(paths.stream().map(SourcePath::toString).toList()) + ")"
                        + (place.isEmpty()
                                ? ": set source.records to the path of its records"
                                : ", which its " + records + " has: set source.records: " + records)
                        + "; if it is one record, set source.strict: false");
    }

    /** The nearest place below the top that has one of the paths. */
    private @Nullable List<String> placeOfRecords(Collection<SourcePath> paths) {
        record Place(List<String> names, Struct object) {}
        List<List<PathName>> ways = paths.stream().map(SourcePath::names).toList();
        Deque<Place> places = new ArrayDeque<>();
        if (document instanceof Struct top) {
            places.add(new Place(List.of(), top));
        }
        for (Place place = places.poll(); place != null; place = places.poll()) {
            Struct object = place.object;
            if (!place.names.isEmpty() && ways.stream().anyMatch(way -> has(object, way))) {
                return place.names;
            }
            for (int slot = 0; slot < object.size(); slot++) {
                List<String> names = Stream.concat(
                                place.names.stream(), Stream.of(object.shape().name(slot)))
                        .toList();
                for (Object element : Values.elements(object.get(slot))) {
                    if (element instanceof Struct child) {
                        places.add(new Place(names, child));
                    }
                }
            }
        }
        return null;
    }

    private static boolean has(@Nullable Object parent, List<PathName> way) {
        return way.isEmpty()
                || Values.elements(parent).stream()
                        .anyMatch(element -> element instanceof Struct object
                                && Arrays.stream(object.shape().bestMatches(way.get(0)))
                                        .anyMatch(slot -> has(object.get(slot), way.subList(1, way.size()))));
    }
}
