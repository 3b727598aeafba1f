package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RecordObserver;
import dev.datamapper.tooling.RecordSurvey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the structure of a run's source records, and the first records after each step. */
final class FirstRecords implements RecordObserver {

    private static final int MAX_LENGTH = 400;

    private final RecordSurvey source;
    private final int count;
    private final Map<Integer, List<String>> recordsByStep = new HashMap<>();

    FirstRecords(Format format, int count) {
        this.source = new RecordSurvey(format);
        this.count = count;
    }

    @Override
    public synchronized void saw(int step, PreviewValue record) {
        if (step == 0) {
            source.add(record);
        }
        List<String> records = after(step);
        if (records.size() < count) {
            records.add(MessageText.shorten(record.json(), MAX_LENGTH));
        }
    }

    FieldTree source() {
        return source.tree();
    }

    /** As JSON; step 0 is the source. */
    synchronized List<String> after(int step) {
        return recordsByStep.computeIfAbsent(step, unused -> new ArrayList<>());
    }
}
