package dev.datamapper.snapshot;

import dev.datamapper.state.SnapshotStorage;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Saved parameters and snapshots that last for one case or preview. */
public final class MemoryStateStore implements StateStore {
    private final Map<StateScope, Map<String, Object>> scopes = new LinkedHashMap<>();

    private SnapshotStorage snapshots = new MemorySnapshotStorage();

    public void clear() {
        scopes.clear();
        snapshots = new MemorySnapshotStorage();
    }

    public Map<String, Object> all() {
        Map<String, Object> all = new LinkedHashMap<>();
        scopes.values().forEach(all::putAll);
        all.keySet().removeIf(SavedSnapshot::ownsValue);
        return all;
    }

    @Override
    public String place() {
        return "memory";
    }

    @Override
    public void check() {}

    @Override
    public Map<String, Object> read(StateScope scope) {
        return scopes.getOrDefault(scope, Map.of());
    }

    @Override
    public void update(StateScope scope, UnaryOperator<Map<String, Object>> change) {
        scopes.put(scope, change.apply(new LinkedHashMap<>(read(scope))));
    }

    @Override
    public List<StateScope> scopes() {
        return List.copyOf(scopes.keySet());
    }

    @Override
    public SnapshotStorage snapshots() {
        return snapshots;
    }
}
