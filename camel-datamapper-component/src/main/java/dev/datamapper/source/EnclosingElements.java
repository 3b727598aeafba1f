package dev.datamapper.source;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The elements of one enclosing level, each with the number of top elements that had come when it ended. */
final class EnclosingElements {
    private final ValueSpool spool;
    private final MissingPathFinder watch;
    private final byte[] marks;
    private @Nullable Iterator<@Nullable Object> cursor;
    private @Nullable Object current;
    private long currentEnd;

    EnclosingElements(MissingPathFinder watch, Workspace workspace) {
        this.watch = watch;
        this.spool = workspace.newValueSpool();
        this.marks = watch.start();
    }

    void add(@Nullable Object element, long topElements) {
        spool.add(new Object[] {topElements, element});
        watch.observe(element, marks);
    }

    /** The one around the top element of this index, which never goes down. */
    @Nullable
    Object around(long topElement) {
        if (cursor == null) {
            cursor = spool.iterator();
        }
        while (currentEnd <= topElement && cursor.hasNext()) {
            Object[] entry = (Object[]) Objects.requireNonNull(cursor.next());
            currentEnd = (Long) entry[0];
            current = entry[1];
        }
        return current;
    }

    /** Takes the place of those of the body before, in a list of bodies. */
    void follow(EnclosingElements earlier) {
        MissingPathFinder.merge(marks, earlier.marks);
        earlier.spool.close();
    }

    void addMissing(Set<SourcePath> missing) {
        watch.addMissing(marks, missing);
    }

    byte[] marks() {
        return marks;
    }
}
