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
        List<Named> allNamed = selection.notesOf(SegmentValues.class, SegmentValues::namedIn);
        Set<ElementName> present = selection.whole() ? addAll(segment, allNamed, elements) : Set.of();
        for (Named named : allNamed) {
            boolean isAdded =
                    present.contains(named.name) && !named.member.key().name().endsWith("_1");
            if (!isAdded && named.name.tag().equalsIgnoreCase(segment.tag())) {
                add(segment, named.name, isOneText(segment, named.name, allNamed), named.member, elements);
            }
        }
        holder.add(member, elements);
    }

    /** Whether what seem to be the element's components are one text. A mapping that names a component knows better. */
    private boolean isOneText(Segment segment, ElementName name, List<Named> allNamed) {
        if (!segment.hasComponents()
                || parser.separatorInTexts() == null
                || !PlainElements.isPlain(segment, name.element())) {
            return false;
        }
        return allNamed.stream()
                .noneMatch(named -> named.name.element() == name.element()
                        && named.member.key().name().contains("_"));
    }

    private Set<ElementName> addAll(Segment segment, List<Named> allNamed, OpenObject elements) {
        Set<ElementName> present = new HashSet<>();
        for (int index = 0; index < segment.size(); index++) {
            ElementName name = segment.nameAt(index);
            boolean isOneText = isOneText(segment, name, allNamed);
            if ((!isOneText || name.component() == 1) && present.add(name)) {
                add(segment, name, isOneText, Objects.requireNonNull(elements.member(name.toString())), elements);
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

    private void add(
            Segment segment, ElementName name, boolean isOneText, Selection.Member member, OpenObject elements) {
        String[] repeats = isOneText
                ? segment.joined(name.element(), Objects.requireNonNull(parser.separatorInTexts()))
                : segment.repeated(name.element(), name.component());
        if (repeats == null || repeats.length == 0) {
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
