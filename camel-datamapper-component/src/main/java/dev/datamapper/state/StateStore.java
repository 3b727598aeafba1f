package dev.datamapper.state;

import dev.datamapper.problem.DataMapperException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Keeps saved parameters between runs. A value is a {@code String}, a {@code BigDecimal} or a {@code Boolean}. Every
 * failure is a {@link dev.datamapper.problem.DataMapperException} that names the place.
 */
public interface StateStore {
    /** Where the state is kept, for messages. */
    String place();

    /** Makes the store ready, and fails unless it can be written. */
    void check();

    /** The scope's values; none where nothing was saved yet. */
    Map<String, Object> read(StateScope scope);

    /**
     * Replaces the scope's values in one atomic step, also between threads and processes.
     *
     * @param change gets a copy of the values, which it may change and return; it is called again when someone else
     *     saved meanwhile. An empty result removes the scope.
     */
    void update(StateScope scope, UnaryOperator<Map<String, Object>> change);

    /** The scopes that have values, by name and key. */
    List<StateScope> scopes();

    /** Where the snapshots of {@code changes} steps are kept. */
    default SnapshotStorage snapshots() {
        throw new DataMapperException("the state store in " + place()
                + " keeps no snapshots, which changes needs: use a FileStateStore or a JdbcStateStore");
    }
}
