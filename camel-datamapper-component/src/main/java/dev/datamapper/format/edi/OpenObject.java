package dev.datamapper.format.edi;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An interchange, group, transaction, loop or segment while it is read, as far as it is selected. */
final class OpenObject {
    private final @Nullable Selection selection;
    private final @Nullable StructBuilder fields;
    private final ReadingPass reading;
    private final long weightBefore;
    private final long line;

    /** @param selection null to skip all of it */
    OpenObject(@Nullable Selection selection, ReadingPass reading, long line) {
        this.selection = selection;
        this.fields = selection == null ? null : selection.newStruct();
        this.reading = reading;
        this.weightBefore = reading.kept().mark();
        this.line = line;
    }

    long line() {
        return line;
    }

    /** Null where that field is skipped. */
    Selection.@Nullable Member member(String name) {
        if (selection == null) {
            return null;
        }
        Selection.Member member = selection.member(name);
        if (member.selection() == null && selection.listsNames()) {
            Objects.requireNonNull(fields).skipped(member);
        }
        return member.selection() == null ? null : member;
    }

    /** Completes the inner object, and adds it. */
    void add(Selection.Member member, OpenObject inner) {
        if (!add(member, inner.build(), inner.line)) {
            reading.kept().releaseTo(inner.weightBefore);
        }
    }

    void addValue(Selection.Member member, @Nullable Object value) {
        add(member, value, line);
    }

    /** False where it has only streamed. */
    private boolean add(Selection.Member member, @Nullable Object value, long from) {
        Selection place = Objects.requireNonNull(member.selection());
        if (place.streams() && value != null) {
            reading.sink().accept(place, value, from);
        }
        boolean stays = !place.streams() || place.kept();
        try {
            if (stays) {
                Objects.requireNonNull(fields).append(member, value);
            } else {
                Objects.requireNonNull(fields).put(member, List.of());
            }
        } catch (ValueException ambiguous) {
            throw SourceException.atLine(from, ambiguous.reason());
        }
        return stays;
    }

    /** Notes that these may be left out, so that a path to one that is absent is not taken for a slip. */
    void mayLack(List<StructureEntry> places) {
        for (int i = 0; selection != null && !selection.wanted().isEmpty() && i < places.size(); i++) {
            Selection.Member member = selection.member(places.get(i).name());
            Selection place = member.selection();
            if (member.wanted() != null && place != null) {
                Objects.requireNonNull(fields).put(member, place.streams() ? List.of() : null);
            }
        }
    }

    Struct build() {
        return reading.kept().addObject(Objects.requireNonNull(fields).build());
    }

    /** Completes an object that no other holds, and hands it to the sink. */
    void stream() {
        if (selection != null) {
            long weight = reading.kept().mark();
            reading.sink().accept(selection, build(), line);
            reading.kept().releaseTo(weight);
        }
    }
}
