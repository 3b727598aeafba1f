package dev.datamapper.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.state.Postgres;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.sql.DataSource;
import org.apache.camel.spring.spi.SpringTransactionPolicy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

class DatabaseTest extends RecipeFixture {
    private static final String HEADER = "Id,Customer,Placed,Paid,Total,Gift";
    private static final String FILE = """
            Nummer;Kunde;Datum;Bezahlt;Betrag
            1;O'Brien :#x;01.03.2026;2026-03-29T02:30:00+01:00;1.234,50
            2;Zoë;;;
            3;;02.03.2026;;5,00
            """;

    private JdbcTemplate database;

    DatabaseTest() {
        super("cookbook-databases.md");
    }

    @BeforeEach
    void createTable() throws Exception {
        DataSource source = Postgres.dataSource(Postgres.newSchema());
        context.getRegistry().bind("database", source);
        context.getRegistry()
                .bind("transactions", new SpringTransactionPolicy(new DataSourceTransactionManager(source)));
        database = new JdbcTemplate(source);
        database.execute(blocks("sql").get(0));
    }

    @Test
    void exportsEachRowOnce() throws Exception {
        start();
        database.execute(
                "INSERT INTO orders VALUES (1, 'Zoë', '2026-03-01', '2026-03-29 02:30+01', 0.10, '{\"gift\": true}'),"
                        + " (2, 'Bo', null, null, null, null)");

        succeed("direct:export", null);
        assertThat(takeLines("outbox"))
                .containsExactly(HEADER, "1,Zoë,2026-03-01,2026-03-29T01:30:00Z,0.10,true", "2,Bo,,,,false");

        succeed("direct:export", null);
        assertThat(takeLines("outbox")).isEmpty();

        database.execute("INSERT INTO orders (id, customer) SELECT n, 'Cy' FROM generate_series(3, 5002) n");
        succeed("direct:export", null);
        assertThat(takeLines("outbox")).hasSize(5001).startsWith(HEADER, "3,Cy,,,,false");
        assertThat(saved("export")).containsEntry("LastId", new BigDecimal(5002));
    }

    @Test
    void anExportThatIsNotWrittenComesAgain() throws Exception {
        start();
        database.execute("INSERT INTO orders (id, customer) VALUES (1, 'Ada')");
        Path outbox = folder.resolve("outbox");
        Files.delete(outbox);
        Files.createFile(outbox);

        assertThat(send("direct:export", null).getException()).isNotNull();
        assertThat(saved("export")).isEmpty();

        Files.delete(outbox);
        succeed("direct:export", null);
        assertThat(takeLines("outbox")).containsExactly(HEADER, "1,Ada,,,,false");
    }

    @Test
    void loadsTypedValuesAlsoTwiceAndSetsBadRowsAside() throws Exception {
        start();

        succeed("direct:load", FILE);
        succeed("direct:load", FILE.replace("Zoë", "Zoe"));
        succeed("direct:load", FILE.lines().findFirst().orElseThrow());

        assertThat(rows()).containsExactly("1|O'Brien :#x|2026-03-01|2026-03-29 01:30:00|1234.50", "2|Zoe");
        assertThat(takeLines("rejects")).anyMatch(line -> line.contains("\"field\":\"customer\""));
    }

    @Test
    void loadsNothingOfAFileThatTheDatabaseRefuses() throws Exception {
        start(block -> block.replace("maxRecords: 10000", "maxRecords: 2"));

        assertThat(send("direct:load", FILE + "4;Big;;;99999999999,00\n").getException())
                .hasStackTraceContaining("overflow");
        assertThat(rows()).isEmpty();
    }

    @Test
    void looksUpInATable() throws Exception {
        start();
        database.execute("INSERT INTO orders (id, customer) VALUES (7, 'Ada')");

        assertThat(succeed("direct:payments", "Order,Paid\n7,1.50\n")
                        .getMessage()
                        .getBody(String.class)
                        .lines())
                .containsExactly("Order,Paid,Customer", "7,1.50,Ada");
    }

    private List<String> rows() {
        return database.queryForList(
                "SELECT concat_ws('|', id, customer, placed, paid AT TIME ZONE 'UTC', total) FROM orders ORDER BY id",
                String.class);
    }
}
