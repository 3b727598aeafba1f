package dev.datamapper.cli;

import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Format;
import dev.datamapper.problem.Wording;
import dev.datamapper.tooling.RecordObserver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the structure of a run's source records, and the first records after each step. */
final class Preview implements RecordObserver {

    private static final int MAX_LENGTH = 400;

    private final FieldTree source;
    private final int count;
    private final Map<Integer, List<String>> recordsByStep = new HashMap<>();

    Preview(Format format, int count) {
        this.source = FieldTree.of(format);
        this.count = count;
    }

    @Override
    public synchronized void saw(int step, @Nullable Object record) {
        if (step == 0) {
            source.add(record);
        }
        List<String> records = after(step);
        if (records.size() < count) {
            records.add(Wording.shorten(Json.write(record), MAX_LENGTH));
        }
    }

    FieldTree source() {
        return source;
    }

    /** As JSON; step 0 is the source. */
    synchronized List<String> after(int step) {
        return recordsByStep.computeIfAbsent(step, unused -> new ArrayList<>());
    }
}
