package dev.datamapper.camel.delivery;

import org.apache.camel.CamelContext;
import org.apache.camel.spi.ContextServicePlugin;

/** Does the work of {@link DeliveryLoader} on Quarkus, which gives converter loaders no context. */
public final class DeliveryPlugin implements ContextServicePlugin {
    @Override
    public void load(CamelContext context) {
        DeliveryTracker.install(context);
    }
}
