package dev.datamapper.camel.delivery;

import dev.datamapper.state.DroppableDelivery;
import java.lang.ref.WeakReference;

/** Stands for a delivery with those who must not keep it reachable, since that is how one shows that was dropped unseen. */
final class DeliveryToken implements DroppableDelivery {
    private final WeakReference<Delivery> delivery;

    DeliveryToken(Delivery delivery) {
        this.delivery = new WeakReference<>(delivery);
    }

    @Override
    public void endIfDropped() {
        Delivery open = delivery.get();
        if (open != null && !open.tracker.hasPolledQueue) {
            open.copiesInQueues.giveUpMissing();
        }
    }
}
