package dev.datamapper.camel.monitoring;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Wording;
import dev.datamapper.snapshot.SavedSnapshot;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.camel.spi.annotations.DevConsole;
import org.apache.camel.support.PatternHelper;
import org.apache.camel.support.console.AbstractDevConsole;
import org.apache.camel.util.json.JsonArray;
import org.apache.camel.util.json.JsonObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows each mapping's runs, last report and saved state. It shows no record and no error's words. */
@DevConsole(name = "datamapper", displayName = "Data Mapper", description = DataMapperConsole.DESCRIPTION)
public final class DataMapperConsole extends AbstractDevConsole {
    static final String DESCRIPTION = "The runs, last report and saved state of each mapping";

    private static final Logger LOG = LoggerFactory.getLogger(DataMapperConsole.class);
    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LINE = 500;

    public DataMapperConsole() {
        super("camel", "datamapper", "Data Mapper", DESCRIPTION);
    }

    @Override
    protected String doCallText(Map<String, Object> options) {
        StringBuilder text = new StringBuilder();
        appendLines(doCallJson(options), "", text);
        return text.toString();
    }

    @Override
    protected JsonObject doCallJson(Map<String, Object> options) {
        String filter = String.valueOf(options.getOrDefault("filter", "*"));
        String limit = String.valueOf(options.getOrDefault("limit", DEFAULT_LIMIT));
        JsonArray mappings = new JsonArray();
        JsonObject page = new JsonObject();
        page.put("mappings", mappings);
        MappingActivities activities = MappingActivities.of(getCamelContext());
        if (activities == null) {
            page.put("note", "runs are counted only with camel.main.devConsoleEnabled=true");
            return page;
        }
        if (!limit.matches("\\d{1,9}")) {
            page.put("note", "limit must be a count, such as 500");
            return page;
        }
        Reading reading = new Reading(activities.privacy, Integer.parseInt(limit));
        activities.byLocation.forEach((location, activity) -> {
            if (PatternHelper.matchPattern(activity.loaded.name(), filter)) {
                mappings.add(reading.mapping(location, activity));
            }
        });
        return page;
    }

    private static void appendLines(Map<?, ?> object, String indent, StringBuilder text) {
        object.forEach((name, value) -> {
            text.append(indent).append(oneLine(name)).append(':');
            if (value instanceof Map<?, ?> inner) {
                appendLines(inner, indent + "  ", text.append('\n'));
            } else if (value instanceof List<?> items) {
                text.append('\n');
                items.forEach(item -> appendItem(item, indent + "  ", text));
            } else {
                text.append(' ').append(oneLine(value)).append('\n');
            }
        });
    }

    private static void appendItem(Object item, String indent, StringBuilder text) {
        if (item instanceof Map<?, ?> object) {
            int start = text.length();
            appendLines(object, indent + "  ", text);
            text.setCharAt(start + indent.length(), '-');
        } else {
            text.append(indent).append(oneLine(item)).append('\n');
        }
    }

    /** A value from a feed must not pass for further lines, or steer a terminal. */
    private static String oneLine(Object value) {
        return Wording.cut(String.valueOf(value), MAX_LINE);
    }

    /** One call of the console, which lists each store once. */
    private static final class Reading {
        private final ParameterPrivacy privacy;
        private final int limit;
        private final Map<StateStore, List<StateScope>> scopesByStore = new HashMap<>();

        Reading(ParameterPrivacy privacy, int limit) {
            this.privacy = privacy;
            this.limit = limit;
        }

        JsonObject mapping(String location, MappingActivity activity) {
            MappingActivity.Loaded loaded = activity.loaded;
            JsonObject mapping = new JsonObject();
            mapping.put("name", loaded.name());
            mapping.put("location", location.replaceFirst("//[^/]*@", "//" + Masking.HIDDEN + "@"));
            mapping.put("runs", runs(activity));
            MappingActivity.LastRun last = activity.lastRun;
            if (last != null) {
                mapping.put("lastReport", report(last));
            }
            if (!loaded.scopes().isEmpty()) {
                mapping.put("savedState", savedState(loaded));
            }
            return mapping;
        }

        private static JsonObject runs(MappingActivity activity) {
            long succeeded = activity.succeeded.sum();
            long failed = activity.failed.sum();
            JsonObject runs = new JsonObject();
            runs.put("running", activity.started.sum() - succeeded - failed);
            runs.put("succeeded", succeeded);
            runs.put("failed", failed);
            runs.put("recordsIn", activity.recordsIn.sum());
            runs.put("recordsOut", activity.recordsOut.sum());
            runs.put("recordsRejected", activity.recordsRejected.sum());
            Instant lastFailure = activity.lastFailure;
            if (lastFailure != null) {
                runs.put("lastFailure", lastFailure.toString());
            }
            return runs;
        }

        private static JsonObject report(MappingActivity.LastRun last) {
            JsonObject report = new JsonObject();
            report.put("ended", last.ended().toString());
            report.put("millis", last.took().toMillis());
            report.put("bytesSpilled", last.report().bytesSpilled());
            // The report ends with the parameters, which are held to a stricter rule here.
            report.put(
                    "counts",
                    new JsonArray(last.report()
                            .toString()
                            .lines()
                            .takeWhile(line -> !line.startsWith("$$"))
                            .toList()));
            if (!last.report().parameters().isEmpty()) {
                report.put("parameters", shown(last.report().parameters(), ParameterPrivacy::showReported));
            }
            return report;
        }

        private JsonObject savedState(MappingActivity.Loaded loaded) {
            StateStore store = loaded.store();
            JsonObject state = new JsonObject();
            state.put("store", store.place());
            try {
                List<StateScope> scopes = scopesByStore.computeIfAbsent(store, StateStore::scopes).stream()
                        .filter(scope -> loaded.scopes().containsKey(scope.name()))
                        .toList();
                state.put(
                        "scopes",
                        new JsonArray(scopes.stream()
                                .limit(limit)
                                .map(scope -> scope(scope, loaded))
                                .toList()));
                if (scopes.size() > limit) {
                    state.put("scopesLeftOut", scopes.size() - limit);
                }
            } catch (DataMapperException e) {
                LOG.warn("The console cannot show the saved state: {}", e.getMessage());
                state.put("error", "cannot be read; the log has the cause");
            }
            return state;
        }

        private JsonObject scope(StateScope scope, MappingActivity.Loaded loaded) {
            Map<String, Object> values = loaded.store().read(scope);
            JsonObject shown = new JsonObject();
            shown.put("name", scope.name());
            if (scope.key() != null) {
                shown.put("key", Masking.value(scope.key()));
            }
            if (values.keySet().stream().anyMatch(SavedSnapshot::ownsValue)) {
                shown.put("snapshot", true);
            }
            values.keySet().retainAll(loaded.scopes().getOrDefault(scope.name(), List.of()));
            shown.put("parameters", shown(values, (name, value) -> privacy.showSaved(scope.name(), name, value)));
            return shown;
        }

        private static JsonObject shown(Map<String, Object> parameters, BiFunction<String, Object, String> show) {
            JsonObject shown = new JsonObject();
            parameters.forEach((name, value) -> shown.put(name, show.apply(name, value)));
            return shown;
        }
    }
}
