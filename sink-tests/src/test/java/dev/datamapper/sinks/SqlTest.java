package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.MappedBytes;
import java.sql.SQLException;
import org.apache.camel.Exchange;
import org.apache.camel.builder.Builder;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.tools.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class SqlTest extends SinkFixture {
    private Server server;
    private JdbcTemplate database;

    @BeforeEach
    void startServer() throws SQLException {
        System.setProperty("h2.bindAddress", HOST);
        server = Server.createTcpServer("-tcpPort", "0", "-ifNotExists", "-baseDir", folder.toString())
                .start();
        JdbcDataSource source = new JdbcDataSource();
        source.setURL("jdbc:h2:tcp://" + HOST + ":" + server.getPort() + "/pay");
        context.getRegistry().bind("database", source);
        database = new JdbcTemplate(source);
        database.execute("create table files (content clob, workbook blob)");
        database.execute("create table pay (id int primary key, name varchar(20), pay decimal(5, 2))");
    }

    @AfterEach
    void stopServer() {
        server.stop();
    }

    @ParameterizedTest
    @CsvSource({"SMALL, :#${body}", "ON_DISK, :#${body}", "SMALL, #", "ON_DISK, #"})
    void aColumnGetsTheText(Size size, String parameter) throws Exception {
        Exchange exchange = deliver(size, toWindowsCsv, "sql:insert into files (content) values (" + parameter + ")");
        assertThat(database.queryForObject("select content from files", String.class))
                .isEqualTo(size.result());
        assertThat(exchange.getMessage().getBody()).isExactlyInstanceOf(MappedBytes.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {":#Pay", ":#${variable.pay}"})
    void aResultMayWaitInAHeaderOrAVariable(String parameter) throws Exception {
        Exchange exchange = deliver(
                Size.ON_DISK,
                toCsv,
                route -> route.setHeader("Pay", Builder.body())
                        .setVariable("pay", Builder.body())
                        .setBody(Builder.constant(""))
                        .to("sql:insert into files (content) values (" + parameter + ")"));
        assertThat(database.queryForObject("select content from files", String.class))
                .isEqualTo(Size.ON_DISK.result());
        assertThat(exchange.getMessage().getHeader("Pay")).isExactlyInstanceOf(MappedBytes.class);
        assertThat(exchange.getVariable("pay")).isExactlyInstanceOf(MappedBytes.class);
    }

    @ParameterizedTest
    @EnumSource
    void aColumnGetsAWorkbook(Size size) throws Exception {
        Exchange exchange =
                deliver(size, toCsv + "?targetFormat=xlsx", "sql:insert into files (workbook) values (:#${body})");
        assertThat(database.queryForObject("select workbook from files", byte[].class))
                .isEqualTo(exchange.getMessage().getBody(byte[].class));
    }

    @ParameterizedTest
    @EnumSource
    void aBatchInsertsTheRecords(Size size) throws Exception {
        deliver(
                size,
                mapping("copy", "name: copy") + "?output=iterable",
                "sql:insert into pay values (:#Id, :#Name, :#Pay)?batch=true");
        assertThat(database.queryForObject(
                        "select count(*) from pay where pay = 1.5 and name = 'Zoë €' || id", Integer.class))
                .isEqualTo(size.records);
    }
}
