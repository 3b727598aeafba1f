package dev.datamapper.camel;

import dev.datamapper.engine.Result;
import org.apache.camel.Exchange;
import org.apache.camel.support.SynchronizationAdapter;

/**
 * Lets a result's files give way on a crowded disk once its exchange is over. An exchange that succeeded may have left its
 * result with an aggregator or a caller, so that one stays until it has been read.
 */
final class ResultExpiry extends SynchronizationAdapter {
    private final Result result;

    ResultExpiry(Result result) {
        this.result = result;
    }

    @Override
    public void onComplete(Exchange exchange) {
        result.letExpire(false);
    }

    @Override
    public void onFailure(Exchange exchange) {
        result.letExpire(true);
    }
}
