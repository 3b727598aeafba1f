package dev.datamapper.state;

import static dev.datamapper.state.JdbcStatements.execute;

import dev.datamapper.problem.DataMapperException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;

/**
 * Keeps each scope in a row that many machines can share. A row changes only if its revision is still the one that was
 * read. Revisions are random, so a row that was removed and made again is never taken for the old one.
 */
public final class JdbcStateStore implements StateStore {
    private static final String CREATE = "CREATE TABLE datamapper_state"
            + " (id VARCHAR(100) NOT NULL PRIMARY KEY, revision VARCHAR(36) NOT NULL, document TEXT NOT NULL)";
    private static final String SELECT_ALL = "SELECT id, revision, document FROM datamapper_state";
    private static final String SELECT = SELECT_ALL + " WHERE id = ?";
    private static final String INSERT = "INSERT INTO datamapper_state (revision, document, id) VALUES (?, ?, ?)";
    private static final String UPDATE =
            "UPDATE datamapper_state SET revision = ?, document = ? WHERE id = ? AND revision = ?";
    private static final String DELETE = "DELETE FROM datamapper_state WHERE id = ? AND revision = ?";
    private static final String NO_ID = "-";
    private static final int MAX_ATTEMPTS = 1_000;
    private static final int MAX_PAUSE_MILLIS = 50;

    private final DataSource dataSource;
    private volatile boolean tableExists;

    private record StoredRow(String revision, StateDocument document) {}

    public JdbcStateStore(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    @Override
    public String place() {
        return "table datamapper_state";
    }

    @Override
    public void check() {
        withTable("write", connection -> execute(connection, UPDATE, NO_ID, NO_ID, NO_ID, NO_ID));
    }

    @Override
    public Map<String, Object> read(StateScope scope) {
        return valuesOf(withTable("read", connection -> query(connection, SELECT, ScopeId.of(scope))));
    }

    @Override
    public void update(StateScope scope, UnaryOperator<Map<String, Object>> change) {
        for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
            if (withTable("write", connection -> tryUpdate(connection, scope, change))) {
                return;
            }
            int pause = ThreadLocalRandom.current().nextInt(Math.min(attempt, MAX_PAUSE_MILLIS));
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
        throw new DataMapperException("cannot write the saved state in " + place() + ": others changed scope " + scope
                + " first, " + MAX_ATTEMPTS + " times in a row");
    }

    @Override
    public List<StateScope> scopes() {
        return withTable("read", connection -> query(connection, SELECT_ALL)).stream()
                .map(row -> row.document.scope())
                .sorted(StateDocument.SCOPE_ORDER)
                .toList();
    }

    @Override
    public SnapshotStorage snapshots() {
        return new JdbcSnapshotStorage(dataSource);
    }

    private boolean tryUpdate(Connection connection, StateScope scope, UnaryOperator<Map<String, Object>> change)
            throws SQLException {
        String id = ScopeId.of(scope);
        List<StoredRow> found = query(connection, SELECT, id);
        Map<String, Object> after = change.apply(valuesOf(found));
        if (after.equals(valuesOf(found))) {
            return true;
        }
        String revision = UUID.randomUUID().toString();
        String document = new String(new StateDocument(scope, after).toJson(), StandardCharsets.US_ASCII);
        try {
            if (found.isEmpty()) {
                return execute(connection, INSERT, revision, document, id);
            }
            return after.isEmpty()
                    ? execute(connection, DELETE, id, found.get(0).revision)
                    : execute(connection, UPDATE, revision, document, id, found.get(0).revision);
        } catch (SQLException e) {
            if (JdbcStatements.lostRace(e)) {
                return false;
            }
            throw e;
        }
    }

    private static Map<String, Object> valuesOf(List<StoredRow> found) {
        return new LinkedHashMap<>(
                found.isEmpty() ? Map.of() : found.get(0).document.parameters());
    }

    private <T> T withTable(String action, JdbcStatements.Work<T> work) {
        try (Connection connection = dataSource.getConnection()) {
            if (!tableExists) {
                JdbcStatements.createTable(connection, CREATE, SELECT_ALL + " WHERE 1 = 0");
                tableExists = true;
            }
            return work.run(connection);
        } catch (SQLException e) {
            throw new DataMapperException(
                    "cannot " + action + " the saved state in " + place() + " (stateDataSource): " + e.getMessage(), e);
        }
    }

    private List<StoredRow> query(Connection connection, String sql, Object... values) throws SQLException {
        return JdbcStatements.query(connection, this::row, sql, values);
    }

    private StoredRow row(ResultSet result) throws SQLException {
        String id = result.getString(1);
        String revision = result.getString(2);
        byte[] document = result.getString(3).getBytes(StandardCharsets.UTF_8);
        return new StoredRow(revision, StateDocument.parse(document, id, "row '" + id + "' of " + place()));
    }
}
