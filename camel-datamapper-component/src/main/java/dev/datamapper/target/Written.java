package dev.datamapper.target;

import dev.datamapper.definition.Format;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The output, in one of three forms, or as several files.
 *
 * @param fileName null where the target gives none
 * @param layout null where a template was given out, for several files, and where it is not known
 */
public record Written(
        @Nullable Spool bytes,
        @Nullable List<@Nullable Object> records,
        @Nullable ValueSpool spooledRecords,
        @Nullable WrittenFiles files,
        boolean single,
        Format format,
        Charset charset,
        Map<String, @Nullable Object> headers,
        @Nullable String fileName,
        @Nullable WrittenOutput layout,
        @Nullable ValueSpool lost) {

    public static Written of(WrittenFiles files, TargetPlan first, Map<String, @Nullable Object> headers) {
        return new Written(null, null, null, files, false, first.format(), first.charset(), headers, null, null, null);
    }

    /** Keeps its spools when the run's workspace closes. */
    public void takeOver(Workspace workspace) {
        if (bytes != null) {
            workspace.handOver(bytes);
        }
        if (spooledRecords != null) {
            workspace.handOver(spooledRecords);
        }
        if (lost != null) {
            workspace.handOver(lost);
        }
        if (files != null) {
            files.takeOver(workspace);
        }
    }

    public void letExpire(boolean evenUnread) {
        if (bytes != null) {
            bytes.letExpire(evenUnread);
        }
        Stream.of(spooledRecords, lost).filter(Objects::nonNull).forEach(spool -> spool.letExpire(evenUnread));
        if (files != null) {
            files.letExpire(evenUnread);
        }
    }

    /** Frees its temporary files. */
    public void close() {
        if (bytes != null) {
            bytes.close();
        }
        if (spooledRecords != null) {
            spooledRecords.close();
        }
        if (lost != null) {
            lost.close();
        }
        if (files != null) {
            files.close();
        }
    }
}
