package dev.datamapper.source;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the names that the first records have where a missing one was expected. */
final class FieldSuggestions implements ElementSink {
    private static final int RECORDS = 100;

    private final int recordStream;
    private final List<FieldAccess> way = new ArrayList<>();
    private final Set<String> names = new LinkedHashSet<>();
    private int records;

    private FieldSuggestions(SourcePath missing, int recordStream) {
        this.recordStream = recordStream;
        List<PathName> path = missing.names();
        path.subList(0, path.size() - 1).forEach(name -> way.add(new FieldAccess(name)));
    }

    static Set<String> beside(SourcePath missing, SourcePlan source, ReaderChooser.Choice choice, Workspace workspace) {
        FieldSuggestions sink =
                new FieldSuggestions(missing, source.reads().recordPath().size());
        try {
            Object document = choice.reader()
                    .read(
                            source.reading(choice.input(), sink, Spelling.apart("another look", null), workspace),
                            source.wholePass);
            sink.accept(source.wholePass, document, 0);
        } catch (StopReading | IOException | SourceException | ValueException e) {
            // Only a hint depends on it, and the names so far will do.
        }
        return sink.names;
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        if (place.stream() != recordStream) {
            return;
        }
        Object parent = element;
        for (FieldAccess name : way) {
            parent = name.read(parent);
        }
        for (Object one : Values.elements(parent)) {
            if (one instanceof Struct object) {
                names.addAll(object.toMap().keySet());
            }
        }
        if (++records == RECORDS) {
            throw new StopReading();
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {}
}
