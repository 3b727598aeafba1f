package dev.datamapper.expression.outline;

import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in a source that a mapping reads. Lists are transparent. The tree grows while the mapping compiles. */
public final class SourcePath {
    private final @Nullable SourcePath parent;
    private final PathName name;
    private final Map<PathName, SourcePath> children = new LinkedHashMap<>();
    private PathUsage usage = PathUsage.SILENT;
    private @Nullable Position position;
    private boolean whole;
    private boolean read;
    private boolean number;

    private SourcePath(@Nullable SourcePath parent, PathName name) {
        this.parent = parent;
        this.name = name;
    }

    /** @param label how paths from here start, such as {@code $document}; empty for the record */
    public static SourcePath root(String label) {
        return new SourcePath(null, PathName.of(label));
    }

    SourcePath child(PathName childName, PathUsage childUsage, Position at) {
        SourcePath child = children.computeIfAbsent(childName, unused -> new SourcePath(this, childName));
        for (SourcePath path = child; path != null; path = path.parent) {
            path.read = true;
        }
        if (childUsage.compareTo(child.usage) > 0) {
            child.usage = childUsage;
            child.position = at;
        }
        return child;
    }

    /** Notes that it is read, if only to see whether it is there. */
    public void read() {
        read = true;
    }

    void readWhole() {
        read = true;
        whole = true;
    }

    void readAsNumber() {
        number = true;
    }

    /** Whether its text is read as a number anywhere in the mapping. */
    public boolean isNumber() {
        return number;
    }

    public PathName name() {
        return name;
    }

    public Collection<SourcePath> children() {
        return children.values();
    }

    boolean hasChild(PathName childName) {
        return children.containsKey(childName);
    }

    public PathUsage usage() {
        return usage;
    }

    /** Where the mapping reads it; null when its usage is silent. */
    public @Nullable Position position() {
        return position;
    }

    public boolean isRead() {
        return read;
    }

    public boolean isWhole() {
        return whole;
    }

    /** Its names from the root on. */
    public List<PathName> names() {
        return parent == null
                ? List.of()
                : Stream.concat(parent.names().stream(), Stream.of(name)).toList();
    }

    /** As a mapping would write it. */
    @Override
    public String toString() {
        if (parent == null) {
            return name.written().isEmpty() ? "$record" : name.written();
        }
        return parent.parent == null && parent.name.written().isEmpty() ? name.toString() : parent + "." + name;
    }

    /** Null for a root. */
    public @Nullable SourcePath parent() {
        return parent;
    }

    public SourcePath root() {
        return parent == null ? this : parent.root();
    }

    boolean isAtOrBelow(SourcePath other) {
        return equals(other) || (parent != null && parent.isAtOrBelow(other));
    }

    /** All paths that lead on from this one. */
    public Stream<SourcePath> below() {
        return children().stream().flatMap(child -> Stream.concat(Stream.of(child), child.below()));
    }
}
