package dev.datamapper.state;

import static dev.datamapper.state.JdbcStatements.execute;
import static dev.datamapper.state.JdbcStatements.query;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Keeps each file as numbered rows. A scope's lock is that of one more row, in a transaction that stays open. */
record JdbcSnapshotStorage(DataSource dataSource) implements SnapshotStorage {
    private static final String CREATE = "CREATE TABLE datamapper_snapshot (id VARCHAR(100) NOT NULL,"
            + " name VARCHAR(36) NOT NULL, part INT NOT NULL, content BYTEA NOT NULL, PRIMARY KEY (id, name, part))";
    private static final String PROBE = "SELECT id, name, part, content FROM datamapper_snapshot WHERE 1 = 0";
    private static final String INSERT =
            "INSERT INTO datamapper_snapshot (id, name, part, content) VALUES (?, ?, ?, ?)";
    private static final String SELECT =
            "SELECT content FROM datamapper_snapshot WHERE id = ? AND name = ? AND part = ?";
    private static final String NAMES = "SELECT DISTINCT name FROM datamapper_snapshot WHERE id = ?";
    private static final String DELETE = "DELETE FROM datamapper_snapshot WHERE id = ? AND name = ?";

    private static final String LOCK = "lock";
    private static final int PART_BYTES = 512 * 1024;

    /** How PostgreSQL and H2 say that another has the row. */
    private static final Set<String> BUSY = Set.of("55P03", "HYT00");

    @Override
    public OutputStream create(StateScope scope, String name) {
        return new PartWriter(ScopeId.of(scope), name);
    }

    @Override
    public InputStream open(StateScope scope, String name) throws IOException {
        PartReader reader = new PartReader(ScopeId.of(scope), name);
        if (!reader.fetch()) {
            throw new NoSuchFileException(name);
        }
        return reader;
    }

    @Override
    public void deleteAllBut(StateScope scope, Set<String> names) throws IOException {
        String id = ScopeId.of(scope);
        connected(connection -> {
            for (String name : query(connection, row -> row.getString(1), NAMES, id)) {
                if (!name.equals(LOCK) && !names.contains(name)) {
                    execute(connection, DELETE, id, name);
                }
            }
            return true;
        });
    }

    @Override
    public @Nullable Closeable tryLock(StateScope scope) throws IOException {
        String id = ScopeId.of(scope);
        try {
            Connection connection = dataSource.getConnection();
            boolean locked = false;
            try {
                JdbcStatements.createTable(connection, CREATE, PROBE);
                if (query(connection, row -> true, SELECT, id, LOCK, 0).isEmpty()) {
                    execute(connection, INSERT, id, LOCK, 0, new byte[0]);
                }
                Closeable lock = lockRow(connection, id);
                locked = true;
                return lock;
            } finally {
                if (!locked) {
                    connection.close();
                }
            }
        } catch (SQLException e) {
            if (BUSY.contains(String.valueOf(e.getSQLState())) || JdbcStatements.lostRace(e)) {
                return null;
            }
            throw failure(e);
        }
    }

    private static Closeable lockRow(Connection connection, String id) throws SQLException {
        boolean autoCommit = connection.getAutoCommit();
        connection.setAutoCommit(false);
        try (PreparedStatement statement = connection.prepareStatement(SELECT + " FOR UPDATE NOWAIT")) {
            statement.setString(1, id);
            statement.setString(2, LOCK);
            statement.setInt(3, 0);
            statement.execute();
        } catch (SQLException e) {
            endTransaction(connection, autoCommit);
            throw e;
        }
        return () -> {
            try (connection) {
                endTransaction(connection, autoCommit);
            } catch (SQLException e) {
                throw failure(e);
            }
        };
    }

    private static void endTransaction(Connection connection, boolean autoCommit) throws SQLException {
        connection.rollback();
        connection.setAutoCommit(autoCommit);
    }

    private <T> T connected(JdbcStatements.Work<T> work) throws IOException {
        try (Connection connection = dataSource.getConnection()) {
            return work.run(connection);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static IOException failure(SQLException e) {
        return new IOException("table datamapper_snapshot (stateDataSource): " + e.getMessage(), e);
    }

    private final class PartWriter extends OutputStream {
        private final String id;
        private final String name;
        private final byte[] part = new byte[PART_BYTES];
        private int length;
        private int number;

        PartWriter(String id, String name) {
            this.id = id;
            this.name = name;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) throws IOException {
            for (int done = 0; done < count; ) {
                int taken = Math.min(count - done, part.length - length);
                System.arraycopy(bytes, offset + done, part, length, taken);
                length += taken;
                done += taken;
                if (length == part.length) {
                    insert();
                }
            }
        }

        @Override
        public void close() throws IOException {
            if (length > 0) {
                insert();
            }
        }

        private void insert() throws IOException {
            byte[] content = Arrays.copyOf(part, length);
            length = 0;
            connected(connection -> execute(connection, INSERT, id, name, number, content));
            number++;
        }
    }

    private final class PartReader extends InputStream {
        private final String id;
        private final String name;
        private InputStream part = InputStream.nullInputStream();
        private int number;

        PartReader(String id, String name) {
            this.id = id;
            this.name = name;
        }

        boolean fetch() throws IOException {
            List<byte[]> found =
                    connected(connection -> query(connection, row -> row.getBytes(1), SELECT, id, name, number));
            if (!found.isEmpty()) {
                part = new ByteArrayInputStream(found.get(0));
                number++;
            }
            return !found.isEmpty();
        }

        @Override
        public int read() throws IOException {
            return part.available() > 0 || fetch() ? part.read() : -1;
        }

        @Override
        public int read(byte[] into, int offset, int count) throws IOException {
            return count == 0 ? 0 : part.available() > 0 || fetch() ? part.read(into, offset, count) : -1;
        }
    }
}
