package dev.datamapper.cli;

import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Opens a new connection for each use. No message names the URL, which may hold a password. */
final class DriverDataSource implements DataSource {
    static final String PASSWORD = "DATAMAPPER_DATABASE_PASSWORD";

    private final Driver driver;
    private final String url;

    private DriverDataSource(Driver driver, String url) {
        this.driver = driver;
        this.url = url;
    }

    static DataSource of(String url) {
        try {
            return new DriverDataSource(DriverManager.getDriver(url), url);
        } catch (SQLException noDriver) {
            throw new UsageException("no driver takes the URL of --database: name its jar in DATAMAPPER_CLASSPATH");
        }
    }

    @Override
    public Connection getConnection() throws SQLException {
        Properties login = new Properties();
        String password = System.getenv(PASSWORD);
        if (password != null) {
            login.setProperty("password", password);
        }
        return driver.connect(url, login);
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public void setLogWriter(PrintWriter out) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public int getLoginTimeout() {
        return 0;
    }

    @Override
    public void setLoginTimeout(int seconds) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        return driver.getParentLogger();
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return false;
    }
}
