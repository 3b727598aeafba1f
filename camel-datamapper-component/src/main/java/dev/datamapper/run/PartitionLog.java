package dev.datamapper.run;

import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.format.LeftOut;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps events as values, each starting with its kind, and tells them again with their places in the whole input. */
final class PartitionLog implements PartitionEvents {
    private static final int NOTED = 0;
    private static final int LEFT_OUT = 1;
    private static final int PASSED = 2;
    private static final int REJECTED = 3;
    private static final int MAPPED = 4;

    private final List<Object> events = new ArrayList<>();

    private final GroupMemory memory;

    PartitionLog(GroupMemory memory) {
        this.memory = memory;
    }

    List<Object> events() {
        return events;
    }

    @Override
    public void noted(int stream, @Nullable Object element, long line) {
        add((long) NOTED, (long) stream, element, line);
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        add((long) LEFT_OUT, kind.name(), rows);
    }

    @Override
    public void passed(@Nullable Object record, RecordOrigin origin) {
        add((long) PASSED, record, origin);
    }

    @Override
    public void rejected(RecordError error, @Nullable Object record) {
        Position position = error.position();
        Object[] place = {position.file(), (long) position.line(), (long) position.column()};
        add((long) REJECTED, place, error.step(), error.field(), error.reason(), error.record(), error.line(), record);
    }

    @Override
    public void mapped(@Nullable Object record, RecordOrigin origin) {
        add((long) MAPPED, record, origin);
    }

    private void add(@Nullable Object... event) {
        memory.hold(memory.sizeOf(event));
        events.add(event);
    }

    static void replay(List<?> events, OriginOffset offset, PartitionEvents run) {
        for (Object packed : events) {
            Object[] event = (Object[]) packed;
            switch (small(event[0])) {
                case NOTED -> run.noted(small(event[1]), event[2], offset.line((Long) event[3]));

                case LEFT_OUT -> run.leftOut(LeftOut.valueOf((String) event[1]), (Long) event[2]);
                case PASSED -> run.passed(event[1], offset.of((RecordOrigin) event[2]));
                case REJECTED -> run.rejected(errorOf(event, offset), event[7]);
                case MAPPED -> run.mapped(event[1], offset.of((RecordOrigin) event[2]));
                default -> throw new IllegalArgumentException("no event has the kind " + event[0]);
            }
        }
    }

    private static RecordError errorOf(Object[] event, OriginOffset offset) {
        Object[] place = (Object[]) event[1];
        return new RecordError(
                new Position((String) place[0], small(place[1]), small(place[2])),
                (String) event[2],
                (String) event[3],
                (String) event[4],
                offset.record((Long) event[5]),
                offset.line((Long) event[6]),
                offset.source(),
                0);
    }

    private static int small(Object number) {
        return ((Long) number).intValue();
    }
}
