package dev.datamapper.source;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The elements that hold the records, collected in the first pass and handed out again, in step, during the main one. */
final class ParentElements implements ElementSink {
    private final SourcePlan source;
    private final @Nullable ValueSpool[] spools;
    private final List<Iterator<@Nullable Object>> cursors = new ArrayList<>();
    private final byte[][] marks;
    private final List<EnclosingElements> enclosing = new ArrayList<>();
    private long topElements;
    private @Nullable List<@Nullable Object> document;
    private List<@Nullable Object> current = List.of();

    ParentElements(SourcePlan source, Workspace workspace) {
        this.source = source;
        int depths = source.reads().recordPath().size();
        spools = new ValueSpool[depths];
        marks = new byte[depths][];
        for (int depth = 0; depth < depths; depth++) {
            spools[depth] = source.reads().parentAt(depth).isRead() ? workspace.newValueSpool() : null;
            marks[depth] = source.parentWatches.get(depth).start();
        }
        if (source.reads().enclosing().stream().anyMatch(SourcePath::isRead)) {
            source.enclosingWatches.forEach(watch -> enclosing.add(new EnclosingElements(watch, workspace)));
        }
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        if (place.stream() > spools.length) {
            enclosing.get(place.stream() - spools.length - 1).add(element, topElements);
            return;
        }
        topElements += place.stream() == 0 ? 1 : 0;
        ValueSpool spool = place.stream() < spools.length ? spools[place.stream()] : null;
        if (spool != null) {
            spool.add(element);
            source.parentWatches.get(place.stream()).observe(element, marks[place.stream()]);
        }
    }

    /** The document is in memory anyway, where a copy would double it. */
    void acceptDocument(@Nullable Object whole) {
        if (spools[0] != null) {
            document = Collections.singletonList(whole);
            source.parentWatches.get(0).observe(whole, marks[0]);
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        // The main pass meets it again.
    }

    /** Ends the collecting, and moves to the first element at each depth. */
    void rewind() {
        current = Arrays.asList(new Object[spools.length + enclosing.size()]);
        for (int depth = 0; depth < spools.length; depth++) {
            Iterable<@Nullable Object> elements = depth == 0 && document != null ? document : spools[depth];
            cursors.add(elements == null ? Collections.emptyIterator() : elements.iterator());
            advance(depth);
        }
        topElements = -1;
        advanceTop();
    }

    /** An element at the top of the document has ended, be it a record or one that holds records. */
    void advanceTop() {
        topElements++;
        for (int level = 0; level < enclosing.size(); level++) {
            current = new ArrayList<>(current);
            current.set(spools.length + level, enclosing.get(level).around(topElements));
        }
    }

    /** The element at this depth has ended. */
    void advance(int depth) {
        if (cursors.get(depth).hasNext()) {
            current = new ArrayList<>(current);
            current.set(spools.length - 1 - depth, cursors.get(depth).next());
        }
    }

    /** Takes the place of those of the body before, in a list of bodies. */
    void follow(ParentElements earlier) {
        for (int depth = 0; depth < spools.length; depth++) {
            MissingPathFinder.merge(marks[depth], earlier.marks[depth]);
            Optional.ofNullable(earlier.spools[depth]).ifPresent(ValueSpool::close);
        }
        for (int level = 0; level < enclosing.size(); level++) {
            enclosing.get(level).follow(earlier.enclosing.get(level));
        }
    }

    /** Which paths they had, as a value. */
    List<byte[]> marks() {
        return Stream.concat(Arrays.stream(marks), enclosing.stream().map(EnclosingElements::marks))
                .toList();
    }

    /** Counts the paths that those of another body had. */
    void addMarks(List<?> others) {
        List<byte[]> own = marks();
        for (int level = 0; level < own.size(); level++) {
            MissingPathFinder.merge(own.get(level), (byte[]) others.get(level));
        }
    }

    /** Nearest first. */
    List<@Nullable Object> current() {
        return current;
    }

    void addMissing(Set<SourcePath> missing) {
        for (int depth = 0; depth < spools.length; depth++) {
            source.parentWatches.get(depth).addMissing(marks[depth], missing);
        }
        enclosing.forEach(level -> level.addMissing(missing));
    }
}
