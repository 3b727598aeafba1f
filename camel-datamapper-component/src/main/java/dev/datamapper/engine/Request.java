package dev.datamapper.engine;

import dev.datamapper.context.Rejects;
import dev.datamapper.format.Input;
import dev.datamapper.run.Distribution;
import dev.datamapper.run.RunRequest;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.target.OutputForm;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One input to map, and what comes with it. */
public final class Request {
    private final Input input;
    private Output output = Output.BYTES;
    private Map<?, ?> parameters = Map.of();
    private Function<String, @Nullable Object> headers = name -> null;
    private Function<String, @Nullable Object> variables = name -> null;

    private @Nullable String stateKey;

    private @Nullable MessageIdentity identity;
    private @Nullable Object delivery;

    private @Nullable RejectLimit rejectLimit;

    private @Nullable Handover handover;
    private @Nullable Instant now;
    private @Nullable Distribution distribution;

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
    public Request identity(@Nullable MessageIdentity value) {
        identity = value;
        return this;
    }

    /**
     * Names the work that delivers the result, where that may go on after the result is closed. The run then keeps its turn
     * on a snapshot until its {@link Result#pendingSave()} is run or abandoned, and a second run for the same work fails.
     */
    public Request delivery(@Nullable Object value) {
        delivery = value;
        return this;
    }

    /** Keeps records with errors as rejects, up to a limit. With null, the first one fails the run. */
    public Request rejects(@Nullable RejectLimit value) {
        rejectLimit = value;
        return this;
    }

    /** Fixes what {@code now()} and {@code today()} give. With null, that is the moment at which the run starts. */
    public Request now(@Nullable Instant value) {
        now = value;
        return this;
    }

    void distribute(@Nullable Distribution value) {
        distribution = value;
    }

    RunRequest forRun(@Nullable RunDecorator decorator) {
        OutputForm form = switch (output) {
            case BYTES -> OutputForm.BYTES;
            case OBJECTS -> OutputForm.OBJECTS;
            case ITERABLE -> OutputForm.ITERABLE;
        };
        return new RunRequest(
                input,
                form,
                parameters,
                headers,
                variables,
                stateKey,
                identity,
                delivery,
                rejectLimit == null
                        ? null
                        : new Rejects.Limit(rejectLimit.count(), rejectLimit.percent(), rejectLimit.toString()),
                now,
                handover == null ? null : handover.result,
                decorator,
                distribution);
    }
}
