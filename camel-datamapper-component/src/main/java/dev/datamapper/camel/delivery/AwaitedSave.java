package dev.datamapper.camel.delivery;

import dev.datamapper.state.PendingSave;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** New parameter values, which are saved when each delivery that they wait for has succeeded. */
final class AwaitedSave {
    private static final Logger LOG = LoggerFactory.getLogger(AwaitedSave.class);

    private final String mappings;
    private final PendingSave save;
    private int awaited = 1;
    private boolean leftOut;

    AwaitedSave(String mappings, PendingSave save) {
        this.mappings = mappings;
        this.save = save;
    }

    /** The delivery that has it now gives it to several others. */
    synchronized void shareAmong(int deliveries) {
        awaited += deliveries - 1;
    }

    synchronized void delivered(String exchangeId) {
        if (--awaited > 0 || leftOut) {
            return;
        }
        try {
            save.run();
        } catch (RuntimeException e) {
            LOG.error(
                    "Exchange {} was delivered, but the new parameter values of {} could not be saved",
                    exchangeId,
                    mappings,
                    e);
        }
    }

    synchronized void leaveOut(String exchangeId, String reason) {
        if (!leftOut) {
            leftOut = true;
            save.abandon();
            LOG.warn(
                    "The new parameter values of {} were not saved, because exchange {} was not delivered: {}",
                    mappings,
                    exchangeId,
                    reason);
        }
    }
}
