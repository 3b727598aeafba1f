package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.state.FileStateStore;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.Test;

class DeliveryPluginTest extends RouteFixture {
    /** As in a web application or under {@code mvn exec:java}, where our jar is not on the system class path. */
    @Override
    CamelContext newContext() {
        CamelContext blind = super.newContext();
        blind.setApplicationContextClassLoader(ClassLoader.getPlatformClassLoader());
        return blind;
    }

    @Test
    void valuesAreSavedWhereCamelFindsNoPluginsAndAfterItRestarts() throws Exception {
        startThrough(mapping("watermark", SavedParametersTest.WATERMARK));
        bodyOf(send(List.of(Map.of("N", 1))));

        context.stop();
        context.addComponent("datamapper", component);
        context.start();
        template = context.createProducerTemplate();
        bodyOf(send(List.of(Map.of("N", 2))));

        assertThat(new FileStateStore(folder.resolve("state")).read(SavedParametersTest.FEED))
                .containsEntry("Highest", new BigDecimal(2));
    }
}
