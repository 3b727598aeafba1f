package dev.datamapper.camel.monitoring;

import dev.datamapper.engine.Mapping;
import dev.datamapper.state.StateStore;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.camel.CamelContext;
import org.apache.camel.ExtendedCamelContext;
import org.apache.camel.console.DevConsoleRegistry;
import org.jspecify.annotations.Nullable;

/** What the console knows of a context's mappings. Without dev consoles, nothing is kept and a run pays nothing. */
public final class MappingActivities {
    final Map<String, MappingActivity> byLocation = new ConcurrentSkipListMap<>();
    final ParameterPrivacy privacy = new ParameterPrivacy();

    private MappingActivities() {}

    /** Null without dev consoles. */
    public static synchronized @Nullable MappingActivities of(CamelContext context) {
        ExtendedCamelContext plugins = context.getCamelContextExtension();
        MappingActivities activities = plugins.getContextPlugin(MappingActivities.class);
        if (activities == null
                && (Boolean.TRUE.equals(context.isDevConsole()) || DevConsoleRegistry.get(context) != null)) {
            activities = new MappingActivities();
            plugins.addContextPlugin(MappingActivities.class, activities);
        }
        return activities;
    }

    public void loaded(String location, Mapping mapping, StateStore store) {
        if (mapping.hasSensitiveFields()) {
            privacy.sensitiveFieldsExist();
        }
        MappingActivity.Loaded loaded = new MappingActivity.Loaded(mapping.name(), mapping.savedScopes(), store);
        byLocation.computeIfAbsent(location, unused -> new MappingActivity(loaded, privacy)).loaded = loaded;
    }

    public @Nullable MappingActivity at(String location) {
        return byLocation.get(location);
    }
}
