package dev.datamapper.expression.outline;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The paths that a field or a step reads, gathered while it compiles. What a field reads, its step reads too. */
public final class Reads {
    private final @Nullable Reads enclosing;
    private final Set<SourcePath> lineage = new LinkedHashSet<>();
    private final Set<SourcePath> needed = new LinkedHashSet<>();
    private final Set<List<String>> inputs = new LinkedHashSet<>();
    private final Set<String> lookups = new LinkedHashSet<>();
    private boolean readsMadeFields;
    private boolean readsOptionally;

    public Reads() {
        this(null);
    }

    private Reads(@Nullable Reads enclosing) {
        this.enclosing = enclosing;
    }

    public Reads part() {
        return new Reads(this);
    }

    /**
     * Notes a path that was followed to its end.
     *
     * @param made the last field of the mapping's own making that it passed
     * @param input its names from the record that enters the step; null when it starts elsewhere
     */
    public void add(Outline end, @Nullable MadeField made, @Nullable List<String> input, Usage usage) {
        List<SourcePath> sources = end.sources();
        lineage.addAll(sources);
        if (made != null && !(end instanceof Outline.Source)) {
            lineage.addAll(made.reads().lineage);
        }
        readsOptionally |= usage == Usage.OPTIONAL || (made != null && made.reads().readsOptionally);
        if (input != null) {
            inputs.add(input);
            if (usage == Usage.NEEDED) {
                needed.addAll(sources);
                readsMadeFields |= sources.isEmpty() || (made != null && made.reads().readsOptionally);
            }
        }
        if (enclosing != null) {
            enclosing.add(end, made, input, usage);
        }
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

    public Set<String> lookups() {
        return Collections.unmodifiableSet(lookups);
    }

    /** The source paths that it reads without a default; none if it also reads a value that is sure to be there. */
    public Set<SourcePath> soleSources() {
        return readsMadeFields ? Set.of() : Collections.unmodifiableSet(needed);
    }
}
