package dev.datamapper.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.sql.Connection;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class JdbcStateStoreTest {
    abstract static class Contract extends StateStoreContract {
        DataSource database;

        abstract DataSource newDatabase() throws Exception;

        @BeforeEach
        void open() throws Exception {
            database = newDatabase();
        }

        @Override
        StateStore store() {
            return new JdbcStateStore(database);
        }

        @Override
        void installVersion1() throws Exception {
            Postgres.execute(database, Files.readString(fixture("version-1.sql")));
        }

        @Test
        void aChangeIsMadeAgainOnWhatOthersSavedMeanwhile() {
            AtomicInteger calls = new AtomicInteger();
            store().update(WORKDAY, values -> {
                if (calls.incrementAndGet() <= 2) {
                    store().update(WORKDAY, StateStoreContract::countUp);
                }
                return countUp(values);
            });
            assertThat(calls).hasValue(3);
            assertThat(store().read(WORKDAY)).isEqualTo(Map.of("Count", new BigDecimal(3)));
        }

        @Test
        void aDamagedRowIsNamed() throws Exception {
            store().check();
            Postgres.execute(database, "INSERT INTO datamapper_state VALUES ('workday', 'r', '{')");
            assertThatThrownBy(() -> store().read(WORKDAY))
                    .hasMessageStartingWith("the saved state in row 'workday' of table datamapper_state is damaged");
        }

        @Test
        void aTableOfAnotherKindFailsTheCheck() throws Exception {
            Postgres.execute(database, "CREATE TABLE datamapper_state (other INT)");
            assertThatThrownBy(store()::check)
                    .hasMessageStartingWith("cannot write the saved state in table datamapper_state (stateDataSource)");
        }
    }

    private static DataSource h2() {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
        return source;
    }

    /** As a pool that hands out serializable connections which do not commit by themselves. */
    private static DataSource withoutAutoCommit(DataSource source) {
        return (DataSource) Proxy.newProxyInstance(
                JdbcStateStoreTest.class.getClassLoader(), new Class<?>[] {DataSource.class}, (proxy, method, args) -> {
                    Connection connection = source.getConnection();
                    connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
                    connection.setAutoCommit(false);
                    return connection;
                });
    }

    @Nested
    class OnH2 extends Contract {
        @Override
        DataSource newDatabase() {
            return h2();
        }
    }

    @Nested
    class OnH2WithoutAutoCommit extends OnH2 {
        @Override
        StateStore store() {
            return new JdbcStateStore(withoutAutoCommit(database));
        }
    }

    @Nested
    class OnPostgres extends Contract {
        @Override
        DataSource newDatabase() throws Exception {
            return Postgres.dataSource(Postgres.newSchema());
        }
    }

    @Nested
    class OnPostgresWithoutAutoCommit extends OnPostgres {
        @Override
        StateStore store() {
            return new JdbcStateStore(withoutAutoCommit(database));
        }
    }
}
