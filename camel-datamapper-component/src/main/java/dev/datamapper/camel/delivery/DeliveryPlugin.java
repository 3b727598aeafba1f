package dev.datamapper.camel.delivery;

import org.apache.camel.CamelContext;
import org.apache.camel.spi.ContextServicePlugin;
import org.apache.camel.spi.TypeConverterLoader;
import org.apache.camel.spi.TypeConverterRegistry;

/**
 * Installs the {@link DeliveryTracker} before any route is built; the component itself is made too late for that. It takes
 * two of Camel's hooks: a plain context looks for plugins only on the system class path, and Quarkus gives converter
 * loaders no context.
 */
public final class DeliveryPlugin implements ContextServicePlugin, TypeConverterLoader {
    @Override
    public void load(CamelContext context) {
        DeliveryTracker.install(context);
    }

    @Override
    public void load(TypeConverterRegistry registry) {
        if (registry.getCamelContext() != null) {
            load(registry.getCamelContext());
        }
    }
}
