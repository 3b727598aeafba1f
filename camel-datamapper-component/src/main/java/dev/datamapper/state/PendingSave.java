package dev.datamapper.state;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Conversions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves a run's changes, merged with whatever other runs saved meanwhile. */
record PendingSave(StateStore store, Map<StateScope, List<Change>> changes, Conversions conversions)
        implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(PendingSave.class);

    @Override
    public void run() {
        changes.forEach(this::save);
    }

    private void save(StateScope scope, List<Change> scopeChanges) {
        List<String> conflicts = new ArrayList<>();
        try {
            store.update(scope, saved -> {
                conflicts.clear();
                Map<String, Object> merged = new LinkedHashMap<>(saved);
                for (Change change : scopeChanges) {
                    change.mergedWith(saved.get(change.name()), conversions)
                            .ifPresentOrElse(
                                    value -> merged.put(change.name(), value), () -> conflicts.add(change.name()));
                }
                return merged;
            });
        } catch (ValueException e) {
            throw new DataMapperException(
                    "the parameters of " + scope + " in " + store.place() + " cannot be merged with the new values: "
                            + e.reason(),
                    e);
        }
        conflicts.forEach(name -> LOG.warn(
                "Conflict: $${} of {} is not saved, because another run changed it after this one read it",
                name,
                scope));
    }
}
