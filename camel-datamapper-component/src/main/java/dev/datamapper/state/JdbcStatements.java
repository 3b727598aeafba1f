package dev.datamapper.state;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs each statement as a transaction of its own, whether or not the connection commits by itself. */
final class JdbcStatements {
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private JdbcStatements() {}

    static <T> List<T> query(Connection connection, RowReader<T> reader, String sql, Object... values)
            throws SQLException {
        return inTransaction(connection, same -> {
            List<T> rows = new ArrayList<>();
            try (PreparedStatement statement = same.prepareStatement(sql);
                    ResultSet result = bind(statement, values).executeQuery()) {
                while (result.next()) {
                    rows.add(reader.read(result));
                }
            }
            return rows;
        });
    }

    /** Whether the statement changed a row. */
    static boolean execute(Connection connection, String sql, Object... values) throws SQLException {
        return inTransaction(connection, same -> {
            try (PreparedStatement statement = same.prepareStatement(sql)) {
                return bind(statement, values).executeUpdate() > 0;
            }
        });
    }

    /** Looks first, so that a user who may not create tables can use one, and again after losing a race to create it. */
    static void createTable(Connection connection, String create, String probe) throws SQLException {
        if (!succeeds(connection, probe)) {
            try {
                execute(connection, create);
            } catch (SQLException e) {
                if (!succeeds(connection, probe)) {
                    throw e;
                }
            }
        }
    }

    /** A duplicate key or a serialization failure. Not 40003, after which the statement may have taken effect. */
    static boolean lostRace(SQLException e) {
        return Set.of("23000", "23505", "40001", "40P01").contains(String.valueOf(e.getSQLState()));
    }

    private static boolean succeeds(Connection connection, String query) {
        try {
            query(connection, row -> true, query);
            return true;
        } catch (SQLException e) {
            return false;
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static <T> T inTransaction(Connection connection, Work<T> work) throws SQLException {
        if (connection.getAutoCommit()) {
            return work.run(connection);
        }
        try {
            T result = work.run(connection);
            connection.commit();
            return result;
        } catch (SQLException | RuntimeException e) {
            try {
                connection.rollback();
            } catch (SQLException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
    }
}
