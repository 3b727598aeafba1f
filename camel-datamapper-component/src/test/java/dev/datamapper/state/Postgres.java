package dev.datamapper.state;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Debian's PostgreSQL on a loopback port, started on first use and stopped when the JVM ends. */
public final class Postgres {
    private static final Path INSTALLED = Path.of("/usr/lib/postgresql");
    private static final boolean ROOT = "root".equals(System.getProperty("user.name"));
    private static final AtomicInteger SCHEMAS = new AtomicInteger();
    private static String url;

    private Postgres() {}

    /** The URL of an empty schema. Skips the test where PostgreSQL is not installed, unless this is CI. */
    public static synchronized String newSchema() throws Exception {
        if (url == null) {
            url = start(programs());
        }
        String schema = "test" + SCHEMAS.incrementAndGet();
        execute(dataSource(url), "CREATE SCHEMA " + schema);
        return url + "&currentSchema=" + schema;
    }

    public static DataSource dataSource(String url) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        return source;
    }

    static void execute(DataSource source, String sql) throws SQLException {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private static Path programs() throws IOException {
        Optional<Path> found = Optional.empty();
        if (Files.isDirectory(INSTALLED)) {
            try (Stream<Path> versions = Files.list(INSTALLED)) {
                found = versions.map(version -> version.resolve("bin"))
                        .filter(bin -> Files.exists(bin.resolve("initdb")))
                        .max(Comparator.naturalOrder());
            }
        }
        String missing = "PostgreSQL is not installed under " + INSTALLED;
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), missing);
        return found.orElseThrow(() -> new AssertionError(missing));
    }

    private static String start(Path bin) throws Exception {
        Path home = Files.createTempDirectory("datamapper-postgres");
        if (ROOT) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run(home, bin + "/initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        String options = "-p " + port + " -h 127.0.0.1 -k '' -F";
        run(home, bin + "/pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                run(home, bin + "/pg_ctl", "stop", "-D", "data", "-m", "immediate");
                run(home.getParent(), "rm", "-rf", home.toString());
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }));
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test";
    }

    /** PostgreSQL refuses to run as root. */
    private static void run(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(ROOT ? List.of("/usr/sbin/runuser", "-u", "postgres", "--") : List.of());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + output);
        }
    }
}
