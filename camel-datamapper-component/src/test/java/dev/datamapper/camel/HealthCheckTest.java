package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.spill.SpillFolder;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.apache.camel.health.HealthCheck;
import org.apache.camel.health.HealthCheckHelper;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.util.FileUtil;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;

class HealthCheckTest extends RouteFixture {
    private static final String SAVING =
            "{parameters: {Last: {default: 0, persist: feed}}, steps: [update: 'SetMaxVariable($$Last, Id)']}";

    @Test
    void isUpAndNamesBothPlaces() throws Exception {
        startThrough(mapping("feed", SAVING));

        HealthCheck.Result result = readiness();

        assertThat(result.getState()).isEqualTo(HealthCheck.State.UP);
        assertThat(result.getDetails())
                .containsEntry("datamapper.stateStore", folder.resolve("state").toString())
                .containsEntry(
                        "datamapper.spillDirectory", folder.resolve("spill").toString())
                .containsKey("datamapper.spillBytesFree");
        assertThat(folder.resolve("spill")).isEmptyDirectory();
        assertThat(HealthCheckHelper.invokeLiveness(context)).noneMatch(HealthCheckTest::isOurs);
    }

    @Test
    void leavesTheStoreAloneWhereNothingIsSaved() throws Exception {
        startThrough(mapping("plain", "steps: [map: {Id: Id}]"));

        assertThat(readiness().getState()).isEqualTo(HealthCheck.State.UP);
        assertThat(folder.resolve("state")).doesNotExist();
    }

    @Test
    void isDownWhileAFolderCannotBeWritten() throws Exception {
        startThrough(mapping("feed", SAVING));

        for (String name : new String[] {"state", "spill"}) {
            Path blocked = block(name);
            HealthCheck.Result result = readiness();
            assertThat(result.getState()).isEqualTo(HealthCheck.State.DOWN);
            assertThat(result.getMessage().orElseThrow()).contains("cannot write", blocked.toString());

            Files.delete(blocked);
            assertThat(readiness().getState()).isEqualTo(HealthCheck.State.UP);
        }
    }

    @Test
    void aSystemFolderThatIsReadOnlyLeavesTheApplicationReady() throws Exception {
        SpillFolder system = new SpillFolder(block("tmp"));
        context.removeComponent("datamapper");
        context.addComponent("datamapper", new DataMapperComponent() {
            @Override
            public SpillFolder spillFolder() {
                return system;
            }
        });
        startThrough(mapping("plain", "target: {format: csv}"));

        assertThat(textOf(send("{\"Id\": 1}"))).isEqualTo("Id\r\n1");
        assertThat(readiness().getState()).isEqualTo(HealthCheck.State.UP);
        assertThat(readiness().getDetails()).containsEntry("datamapper.spillBytesFree", 0L);
    }

    @Test
    void keepsTheDriversWordsToItself() throws Exception {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:" + folder.resolve("database"));
        component.setStateDataSource(database);
        startThrough(mapping("feed", SAVING));
        assertThat(readiness().getState()).isEqualTo(HealthCheck.State.UP);

        database.setURL("jdbc:h2:" + folder.resolve("hunter2") + ";IFEXISTS=TRUE");
        HealthCheck.Result result = readiness();

        assertThat(result.getState()).isEqualTo(HealthCheck.State.DOWN);
        assertThat(result.getMessage()).contains("cannot write the saved state in table datamapper_state");
        assertThat(result.getError()).isEmpty();
        assertThat(result.getDetails().toString()).doesNotContain("hunter2");
    }

    @Test
    void aDatabaseThatHangsIsDown() throws Exception {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:" + folder.resolve("database"));
        CountDownLatch answers = new CountDownLatch(1);
        AtomicInteger connections = new AtomicInteger();
        component.setStateDataSource((DataSource) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DataSource.class}, (proxy, method, arguments) -> {
                    if (Thread.currentThread().getName().contains("DataMapperHealth")) {
                        connections.incrementAndGet();
                        answers.await();
                    }
                    return method.invoke(database, arguments);
                }));
        startThrough(mapping("feed", SAVING));

        assertThat(readiness().getMessage().orElseThrow()).contains("did not answer");
        assertThat(connections).hasValue(1);
        answers.countDown();
        assertThat(readiness().getState()).isEqualTo(HealthCheck.State.UP);
    }

    @Test
    void canBeExcluded() throws Exception {
        HealthCheckRegistry.get(context).setExcludePattern("datamapper");
        startThrough(mapping("feed", SAVING));

        assertThat(HealthCheckHelper.invokeReadiness(context)).noneMatch(HealthCheckTest::isOurs);
    }

    private Path block(String name) throws IOException {
        FileUtil.removeDir(folder.resolve(name).toFile());
        return write(name, "a file, where the folder should be");
    }

    private HealthCheck.Result readiness() {
        return HealthCheckHelper.invokeReadiness(context).stream()
                .filter(HealthCheckTest::isOurs)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isOurs(HealthCheck.Result result) {
        return result.getCheck().getId().equals("datamapper");
    }
}
