package dev.datamapper.format.edi;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.value.Characters;
import dev.datamapper.value.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes an object of a segment, with the elements that are selected. */
final class SegmentValues {
    private static final Spelling WITH_DECIMAL_COMMA = Spelling.apart("decimal comma", Locale.GERMANY);

    /** An element that the mapping names. It is null where the segment ends before it. */
    private record Named(ElementName name, Selection.Member member) {}

    private final ReadingPass reading;
    private final SegmentParser parser;

    SegmentValues(ReadingPass reading, SegmentParser parser) {
        this.reading = reading;
        this.parser = parser;
    }

    /** Adds the segment to the object that holds it, if it is selected. */
    void add(Segment segment, OpenObject holder) {
        Selection.Member member = holder.member(segment.tag());
        Selection selection = member == null ? null : member.selection();
        if (member == null || selection == null) {
            return;
        }
        OpenObject elements = new OpenObject(selection, reading, segment.line());
        Set<ElementName> present = selection.whole() ? addAll(segment, elements) : Set.of();
        for (Named named : selection.notesOf(SegmentValues.class, SegmentValues::namedIn)) {
            boolean isAdded =
                    present.contains(named.name) && !named.member.key().name().endsWith("_1");
            if (!isAdded && named.name.tag().equalsIgnoreCase(segment.tag())) {
                refuseCutText(segment, named);
                add(segment, named.name, named.member, elements);
            }
        }
        holder.add(member, elements);
    }

    private static void refuseCutText(Segment segment, Named named) {
        if (segment.isCutText(named.name.element())
                && !named.member.key().name().contains("_")) {
            throw segment.fault(
                    named.name + " looks like a text that holds the component separator, and would end there: read "
                            + named.name + "_1 and " + named.name + "_2");
        }
    }

    private Set<ElementName> addAll(Segment segment, OpenObject elements) {
        Set<ElementName> present = new HashSet<>();
        for (int index = 0; index < segment.size(); index++) {
            ElementName name = segment.nameAt(index);
            if (present.add(name)) {
                add(segment, name, Objects.requireNonNull(elements.member(name.toString())), elements);
            }
        }
        return present;
    }

    private static List<Named> namedIn(Selection segment) {
        return segment.wanted().stream()
                .map(wanted -> wanted.name().local().toUpperCase(Locale.ROOT))
                .distinct()
                .filter(name -> ElementName.parse(name) != null)
                .map(name -> new Named(Objects.requireNonNull(ElementName.parse(name)), segment.member(name)))
                .filter(named -> named.member.selection() != null)
                .toList();
    }

    private void add(Segment segment, ElementName name, Selection.Member member, OpenObject elements) {
        String[] repeats = segment.repeated(name.element(), name.component());
        if (repeats == null) {
            elements.addValue(member, value(segment.text(name.element(), name.component())));
            return;
        }
        for (String text : repeats) {
            elements.addValue(member, value(text));
        }
    }

    /** No number here has a separator for thousands, whatever the locale. */
    private @Nullable Object value(String text) {
        Object value = text.isEmpty() ? null : reading.weighedText(text);
        if (value == null) {
            return null;
        } else if (parser.hasDecimalComma() && isDecimal(text, ',')) {
            return WITH_DECIMAL_COMMA.mark(text);
        }
        return value instanceof String || !isDecimal(text, '.') ? value : text;
    }

    private static boolean isDecimal(String text, char mark) {
        int at = text.indexOf(mark);
        for (int i = text.charAt(0) == '-' ? 1 : 0; at >= 0 && i < text.length(); i++) {
            if (i != at && !Characters.isDigit(text.charAt(i))) {
                return false;
            }
        }
        return at >= 0;
    }
}
