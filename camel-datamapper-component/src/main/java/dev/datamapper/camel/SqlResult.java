package dev.datamapper.camel;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.springframework.jdbc.support.SqlValue;

/** A result as a statement's parameter: text, or the bytes of a workbook. It is read only if the statement uses it. */
final class SqlResult extends SinkBodies.Form implements SqlValue {
    private SqlResult(MappedBytes result) {
        super(result);
    }

    /** Its type lets the caller load without Spring. */
    static Object of(MappedBytes result) {
        return new SqlResult(result);
    }

    @Override
    public void setValue(PreparedStatement statement, int index) throws SQLException {
        try {
            if (charset() == null) {
                statement.setBinaryStream(index, open(), length());
            } else {
                statement.setCharacterStream(index, MappedBytesConverter.toReader(result));
            }
        } catch (IOException e) {
            throw new SQLException(e.getMessage(), e);
        }
    }

    @Override
    public void cleanup() {
        // The result's streams hold nothing of their own.
    }
}
