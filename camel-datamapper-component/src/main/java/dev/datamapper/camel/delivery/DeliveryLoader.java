package dev.datamapper.camel.delivery;

import org.apache.camel.spi.TypeConverterLoader;
import org.apache.camel.spi.TypeConverterRegistry;

/**
 * Installs the {@link DeliveryTracker} before any route is built; the component itself is made too late for that. A plugin
 * alone will not do: Camel 4.14.0 has none, and a plain context looks for them only on the system class path.
 */
public final class DeliveryLoader implements TypeConverterLoader {
    @Override
    public void load(TypeConverterRegistry registry) {
        if (registry.getCamelContext() != null) {
            DeliveryTracker.install(registry.getCamelContext());
        }
    }
}
