package dev.datamapper.expression.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The paths that a field or a step reads, gathered while it compiles. What a field reads, its step reads too. */
public final class PathReads {
    /** How much it needs of the records before its own. Each includes those above it. */
    private enum Sequence {
        NONE,
        ORDER,
        EARLIER_RECORDS,
        MEMORY;

        boolean includes(Sequence other) {
            return compareTo(other) >= 0;
        }
    }

    /** What a part of a field or step does with the paths that it reads. */
    public enum Purpose {
        ANY,
        /** It asks whether they are there, so the mapping has said what their absence means. */
        PRESENCE_TEST,
        /** It adds them up within one record. */
        TOTAL,
        /** It lists them as they are, among a group's totals. */
        COPY,
        /** A template or script uses them without asking whether they are there. They are still no needed columns. */
        CODE
    }

    private final @Nullable PathReads enclosing;
    private final Purpose purpose;
    private final List<PathReads> parts = new ArrayList<>();
    private final Set<SourcePath> lineage = new LinkedHashSet<>();
    private final Set<SourcePath> needed = new LinkedHashSet<>();
    private final Set<List<SourcePath>> neededOfAny = new LinkedHashSet<>();
    private final Set<SourcePath> reliedOnHere = new LinkedHashSet<>();
    private final Set<List<String>> inputs = new LinkedHashSet<>();
    private final Map<List<String>, SourcePath> sourcesByInput = new LinkedHashMap<>();
    private final Set<List<String>> namesBeyondLineage = new LinkedHashSet<>();
    private final Set<String> lookups = new LinkedHashSet<>();
    private boolean readsMadeFields;
    private boolean readsOptionally;
    private boolean readsUntraced;
    private Sequence sequence = Sequence.NONE;

    public PathReads() {
        this(null, Purpose.ANY);
    }

    private PathReads(@Nullable PathReads enclosing, Purpose purpose) {
        this.enclosing = enclosing;
        this.purpose = purpose;
    }

    public PathReads part(Purpose partPurpose) {
        PathReads part = new PathReads(this, partPurpose);
        parts.add(part);
        return part;
    }

    /**
     * Notes a path that was followed to its end.
     *
     * @param made the last field of the mapping's own making that it passed
     * @param input its names from the record that enters the step; null when it starts elsewhere
     */
    public void add(Outline end, @Nullable MadeField made, @Nullable List<String> input, PathUsage usage) {
        if (usage == PathUsage.NEEDED || purpose == Purpose.CODE) {
            relyOn(end, made);
        }
        for (PathReads reads = this; reads != null; reads = reads.enclosing) {
            reads.note(end, made, input, usage);
        }
    }

    /** Notes that it holds a value of another input, whose parts are read only as later steps follow them. */
    public void addWhole(Outline value) {
        add(value, null, null, PathUsage.SILENT);
        Outline unnamed = Outline.Made.from(value).rest();
        if (unnamed != null && unnamed.sources().isEmpty()) {
            noteUntraced();
        }
    }

    /** Notes that it rests on all that was read of other records. */
    public void include(PathReads other) {
        reliedOnHere.addAll(other.reliedOn());
        for (PathReads reads = this; reads != null; reads = reads.enclosing) {
            reads.lineage.addAll(other.lineage);
            reads.namesBeyondLineage.addAll(other.namesBeyondLineage);
            reads.readsUntraced |= other.readsUntraced;
            reads.readsOptionally |= other.readsOptionally;
        }
    }

    private void relyOn(Outline end, @Nullable MadeField made) {
        if (end instanceof Outline.Source source
                && (made == null || !(made.outline().equals(end) || made.reads().readsOptionally))) {
            reliedOnHere.add(source.path());
        } else if (made == null && end instanceof Outline.Either either && either.allOccur()) {
            reliedOnHere.addAll(end.sources());
        } else if (made != null && !(end instanceof Outline.Made)) {
            reliedOnHere.addAll(made.reads().reliedOn());
        }
    }

    private void note(Outline end, @Nullable MadeField made, @Nullable List<String> input, PathUsage usage) {
        List<SourcePath> sources = end.sources();
        lineage.addAll(sources);
        if (made != null && !(end instanceof Outline.Source)) {
            lineage.addAll(made.reads().lineage);
            namesBeyondLineage.addAll(made.reads().namesBeyondLineage);
        } else if (made == null) {
            end.fields().forEach(field -> lineage.addAll(field.reads().lineage));
        }
        readsOptionally |= usage == PathUsage.OPTIONAL || (made != null && made.reads().readsOptionally);
        readsUntraced |= made != null
                ? made.reads().readsUntraced
                : end.fields().stream().anyMatch(field -> field.reads().readsUntraced);
        if (input == null) {
            return;
        }
        inputs.add(input);
        if (input.size() > 1 && sources.isEmpty()) {
            namesBeyondLineage.add(input);
        }
        if (made == null && end instanceof Outline.Source source) {
            sourcesByInput.put(input, source.path());
        }
        if (usage == PathUsage.NEEDED) {
            needed.addAll(sources);
            if (made == null
                    && end instanceof Outline.Either either
                    && either.allOccur()
                    && either.choices().size() == sources.size()) {
                neededOfAny.add(sources);
            }
            readsMadeFields |= sources.isEmpty() || (made != null && made.reads().readsOptionally);
        }
    }

    /** Notes that it reads from an element or record whose making is not known, so that its lineage has gaps. */
    public void noteUntraced() {
        for (PathReads reads = this; reads != null; reads = reads.enclosing) {
            reads.readsUntraced = true;
        }
    }

    /** Notes that it reads a value from outside the records, such as a title or a message's header. */
    public void addNamed(String label) {
        for (PathReads reads = this; reads != null; reads = reads.enclosing) {
            reads.namesBeyondLineage.add(List.of(label.replace(":", "")));
        }
    }

    /** What it reads by name, through all earlier steps, that is no source path, such as a field of a computed object. */
    public Set<List<String>> namesBeyondLineage() {
        return Collections.unmodifiableSet(namesBeyondLineage);
    }

    /** Notes that it reads what only the records before this one can tell, such as its position. */
    public void noteOrder() {
        note(Sequence.ORDER);
    }

    /** The same for what also comes out differently once an earlier record is rejected, as its line does not. */
    public void noteEarlierRecords() {
        note(Sequence.EARLIER_RECORDS);
    }

    public boolean dependsOnEarlierRecords() {
        return sequence.includes(Sequence.EARLIER_RECORDS);
    }

    /** Notes a script that may keep something from one record for the next. */
    public void noteMemory() {
        note(Sequence.MEMORY);
    }

    private void note(Sequence needed) {
        for (PathReads reads = this; reads != null; reads = reads.enclosing) {
            reads.sequence = reads.sequence.includes(needed) ? reads.sequence : needed;
        }
    }

    public boolean mayRemember() {
        return sequence.includes(Sequence.MEMORY);
    }

    public boolean dependsOnOrder() {
        return sequence.includes(Sequence.ORDER);
    }

    public boolean readsUntraced() {
        return readsUntraced;
    }

    public boolean isPartOf(PathReads other) {
        return enclosing != null && (enclosing.equals(other) || enclosing.isPartOf(other));
    }

    public boolean testsPresence() {
        return purpose == Purpose.PRESENCE_TEST || (enclosing != null && enclosing.testsPresence());
    }

    public void addLookup(String name) {
        lookups.add(name);
        if (enclosing != null) {
            enclosing.addLookup(name);
        }
    }

    /** The source paths behind it, through all earlier steps. */
    public Set<SourcePath> lineage() {
        return Collections.unmodifiableSet(lineage);
    }

    /** The paths that it reads of the record that enters its step. */
    public Set<List<String>> inputs() {
        return Collections.unmodifiableSet(inputs);
    }

    /** Those of the {@link #inputs} that no earlier step made. */
    public Map<List<String>, SourcePath> sourcesByInput() {
        return Collections.unmodifiableMap(sourcesByInput);
    }

    /** For each name that it reads without a default from appended records, its path in each of their inputs. */
    public Set<List<SourcePath>> neededOfAny() {
        return Collections.unmodifiableSet(neededOfAny);
    }

    public Set<String> lookups() {
        return Collections.unmodifiableSet(lookups);
    }

    /** The source paths that it reads without a default; none if it also reads a value that is sure to be there. */
    public Set<SourcePath> soleSources() {
        return readsMadeFields ? Set.of() : Collections.unmodifiableSet(needed);
    }

    /** The source paths behind it, through all earlier steps, of whose absence the mapping says nothing. */
    public Set<SourcePath> reliedOn() {
        Set<SourcePath> paths = new LinkedHashSet<>(reliedOnHere);
        parts.stream()
                .filter(part -> part.purpose != Purpose.PRESENCE_TEST && part.purpose != Purpose.COPY)
                .forEach(part -> paths.addAll(part.reliedOn()));
        return withoutTested(paths);
    }

    /** The same, but only for what it adds up within one record. */
    public Set<SourcePath> totalled() {
        Set<SourcePath> paths = new LinkedHashSet<>();
        for (PathReads part : parts) {
            if (part.purpose != Purpose.PRESENCE_TEST) {
                paths.addAll(part.purpose == Purpose.TOTAL ? part.reliedOn() : part.totalled());
            }
        }
        return withoutTested(paths);
    }

    private Set<SourcePath> withoutTested(Set<SourcePath> paths) {
        for (PathReads part : parts) {
            if (part.purpose == Purpose.PRESENCE_TEST) {
                part.reliedOn().forEach(tested -> paths.removeIf(path -> path.isAtOrBelow(tested)));
            }
        }
        return paths;
    }
}
