package dev.datamapper.run;

import dev.datamapper.context.Rejects;
import dev.datamapper.format.Input;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.handover.RecordHistory;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.target.OutputForm;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One input to map, and what comes with it.
 *
 * @param delivery what the run is part of, if that outlasts its result
 * @param rejectLimit null when the first record error fails the run
 * @param now null for the moment at which the run starts
 * @param earlier the run whose result the input is, if any
 */
public record RunRequest(
        Input input,
        OutputForm output,
        Map<?, ?> parameters,
        Function<String, @Nullable Object> headers,
        Function<String, @Nullable Object> variables,
        @Nullable String stateKey,
        @Nullable MessageIdentity identity,
        @Nullable Object delivery,
        Rejects.@Nullable Limit rejectLimit,
        @Nullable Instant now,
        @Nullable EarlierResult earlier,
        @Nullable RunDecorator decorator,
        @Nullable Distribution distribution) {
    RecordHistory history() {
        RecordHistory history = earlier == null ? RecordHistory.NONE : earlier.history();
        for (EarlierResult part : EarlierResult.behind(input)) {
            history = new RecordHistory(
                    history.rejects().plus(part.history().rejects()), history.trail(), history.part(), null);
        }
        return history;
    }
}
