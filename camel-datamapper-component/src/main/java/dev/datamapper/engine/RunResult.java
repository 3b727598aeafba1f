package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.PendingSave;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result of a run. */
record RunResult(
        TargetRun.Written written,
        @Nullable Spool rejects,
        Report report,
        Handover handover,
        @Nullable PendingSave pendingSave)
        implements Result {
    /** Keeps its spools when the run's workspace closes. */
    void takeOver(Workspace workspace) {
        if (written.bytes() != null) {
            workspace.handOver(written.bytes());
        }
        if (written.spooledRecords() != null) {
            workspace.handOver(written.spooledRecords());
        }
        if (rejects != null) {
            workspace.handOver(rejects);
        }
        if (lost() != null) {
            workspace.handOver(lost());
        }
    }

    private @Nullable ValueSpool lost() {
        return written.layout() == null ? null : written.layout().lost();
    }

    @Override
    public Spool bytes() {
        return Objects.requireNonNull(written.bytes(), "this run gave records, not bytes");
    }

    @Override
    public boolean hasBytes() {
        return written.bytes() != null;
    }

    @Override
    public Iterable<@Nullable Object> records() {
        ValueSpool spool = written.spooledRecords();
        if (spool == null) {
            return Objects.requireNonNull(written.records(), "this run gave bytes, not records");
        }
        return () -> new Iterator<@Nullable Object>() {
            private final Iterator<@Nullable Object> values = spool.iterator();

            @Override
            public boolean hasNext() {
                return values.hasNext();
            }

            @Override
            public @Nullable Object next() {
                return JavaValues.toJava(values.next());
            }
        };
    }

    @Override
    public boolean single() {
        return written.single();
    }

    @Override
    public boolean rejectedWhole() {
        return written.single() && report.recordsOut() == 0;
    }

    @Override
    public Format format() {
        return written.format();
    }

    @Override
    public @Nullable Charset charset() {
        return written.format() == Format.XLSX ? null : written.charset();
    }

    @Override
    public Map<String, @Nullable Object> headers() {
        return written.headers();
    }

    @Override
    public void letExpire(boolean evenUnread) {
        Stream.of(written.bytes(), rejects).filter(Objects::nonNull).forEach(spool -> spool.letExpire(evenUnread));
        Stream.of(written.spooledRecords(), lost())
                .filter(Objects::nonNull)
                .forEach(spool -> spool.letExpire(evenUnread));
    }

    @Override
    public void close() {
        if (written.bytes() != null) {
            written.bytes().close();
        }
        if (written.spooledRecords() != null) {
            written.spooledRecords().close();
        }
        if (rejects != null) {
            rejects.close();
        }
        if (lost() != null) {
            lost().close();
        }
    }
}
