package dev.datamapper.engine;

import dev.datamapper.format.Input;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One input to map, and what comes with it. */
public final class Request {
    final Input input;
    Output output = Output.BYTES;
    Map<?, ?> parameters = Map.of();
    Function<String, @Nullable Object> headers = name -> null;
    Function<String, @Nullable Object> variables = name -> null;
    long maxRecords = Long.MAX_VALUE;

    @Nullable
    String stateKey;

    @Nullable
    String messageName;

    @Nullable
    RejectLimit rejectLimit;

    @Nullable
    RecordObserver observer;

    @Nullable
    FirstPassMemo memo;

    @Nullable
    Handover handover;

    public Request(Input input) {
        this.input = input;
    }

    public Request output(Output value) {
        output = value;
        return this;
    }

    /** Says that the input is the result of another run, as that gave it. */
    public Request after(@Nullable Handover value) {
        handover = value;
        return this;
    }

    /** Parameter values for this run only. Names that the mapping does not declare are ignored. */
    public Request parameters(Map<?, ?> value) {
        parameters = value;
        return this;
    }

    /**
     * Answers {@code $headers.x} with a plain Java object; it is asked at most once for each name, perhaps on another
     * thread. Give a file or a stream as {@code byte[]} or {@code String}: a lookup reads that as a source.
     */
    public Request headers(Function<String, @Nullable Object> value) {
        headers = value;
        return this;
    }

    /** Answers {@code $variables.x}, in the same way as {@link #headers}. */
    public Request variables(Function<String, @Nullable Object> value) {
        variables = value;
        return this;
    }

    /** Keeps separate saved parameters for each key. */
    public Request stateKey(@Nullable String value) {
        stateKey = value;
        return this;
    }

    /**
     * Names the input, such as by its file. Until its {@link Result#pendingSave()} has run, an input of the same name starts
     * from the same saved maximums and minimums, however far others have moved them.
     */
    public Request messageName(@Nullable String value) {
        messageName = value;
        return this;
    }

    /** Sets records with errors aside, up to a limit. With null, the first one fails the run. */
    public Request rejects(@Nullable RejectLimit value) {
        rejectLimit = value;
        return this;
    }

    /** Shows the records between the steps. Nothing of the source's records is skipped then. */
    public Request observer(@Nullable RecordObserver value) {
        observer = value;
        return this;
    }

    /** Stops reading after so many records, for a preview. Checks on the whole source are then left out. */
    public Request maxRecords(long value) {
        maxRecords = value;
        return this;
    }

    /** Spares repeated previews of one input the pass over all of it that {@code $document} and {@code $parent} need. */
    public Request firstPassMemo(@Nullable FirstPassMemo value) {
        memo = value;
        return this;
    }
}
