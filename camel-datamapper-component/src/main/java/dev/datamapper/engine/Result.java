package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import dev.datamapper.state.PendingSave;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run gave. Closing it frees its temporary files at once; otherwise they go when it is no longer reachable. */
public interface Result extends AutoCloseable {
    /** The output, for {@link Output#BYTES}, and for a {@code target.template} whatever was asked for. */
    Spool bytes();

    /** Whether the output is in {@link #bytes()} rather than {@link #records()}. */
    boolean hasBytes();

    /** Whether the output is in {@link #files()}, as it is with {@code split} or {@code targets}, and nowhere else. */
    boolean hasFiles();

    /** In the order of the targets, and within one in that of their first records. There may be none. */
    Iterable<ResultFile> files();

    /** The {@code target.fileName} of an output that is one file; null without one. */
    @Nullable
    String fileName();

    /** The records as plain Java values, usually {@code Map}s. A {@code List} for {@link Output#OBJECTS}. */
    Iterable<@Nullable Object> records();

    /** Whether the output is one record rather than a list. */
    boolean single();

    /** Whether the one record of a {@link #single()} output was rejected, so that there is no output to pass on. */
    boolean rejectedWhole();

    Format format();

    /** The encoding of {@link #bytes()}; null for xlsx. */
    @Nullable
    Charset charset();

    /** The mapping's {@code headers}, as plain Java values; null for one that is to be removed. */
    Map<String, @Nullable Object> headers();

    /** The rejected records as a JSON list in UTF-8; null when there are none. */
    @Nullable
    Spool rejects();

    Report report();

    /** For a mapping that is to read this result. */
    Handover handover();

    /**
     * Saves the new parameter values: to be run once the output has been delivered. It works after this result is closed,
     * logs conflicts, and throws a {@link DataMapperException} when the store fails. Null when there is nothing to save.
     */
    @Nullable
    PendingSave pendingSave();

    /**
     * For a caller that cannot know when the last reader is done: lets the temporary files go when the disk is short of
     * room, without waiting for the garbage collector.
     *
     * @param evenUnread else only those that have been read to their end
     */
    void letExpire(boolean evenUnread);

    @Override
    void close();
}
