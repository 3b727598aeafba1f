package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.spi.ThreadPoolProfile;
import org.apache.camel.support.DefaultThreadPoolFactory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Following a template's async sends must not show in the application's thread pools. */
class HostThreadPoolsTest {
    private static final MBeanServer JMX = ManagementFactory.getPlatformMBeanServer();

    /** Keeps its pools, as one does that publishes their metrics. */
    private static final class OwnFactory extends DefaultThreadPoolFactory {
        final List<ThreadPoolExecutor> pools = new CopyOnWriteArrayList<>();
        private final boolean camelsKind;

        OwnFactory(boolean camelsKind) {
            this.camelsKind = camelsKind;
        }

        @Override
        public ExecutorService newThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
            ExecutorService pool =
                    camelsKind ? super.newThreadPool(profile, threads) : Executors.newFixedThreadPool(2, threads);
            pools.add((ThreadPoolExecutor) pool);
            return pool;
        }
    }

    @TestFactory
    List<DynamicTest> aTemplateRunsInThePoolThatTheFactoryMade() {
        return List.of(
                DynamicTest.dynamicTest("of Camel's kind", () -> check(new OwnFactory(true))),
                DynamicTest.dynamicTest("of another kind", () -> check(new OwnFactory(false))));
    }

    private static void check(OwnFactory factory) throws Exception {
        CamelContext context = new DefaultCamelContext();
        try {
            context.getExecutorServiceManager().setThreadPoolFactory(factory);
            RouteBuilder.addRoutes(
                    context,
                    r -> r.from("direct:in").setBody(e -> Thread.currentThread().getName()));
            context.start();
            context.getManagementStrategy().getManagementAgent().setRegisterAlways(true);
            ProducerTemplate template = context.createProducerTemplate();

            assertThat(template.asyncRequestBody("direct:in", "", String.class).join())
                    .startsWith("Camel (" + context.getName() + ")")
                    .endsWith("ProducerTemplate");

            ThreadPoolExecutor pool = factory.pools.get(0);
            await().until(() -> pool.getCompletedTaskCount() == 1);
            assertThat(context.getExecutorServiceManager().getThreadPoolFactory())
                    .isSameAs(factory);
            assertThat(context.getExecutorServiceManager().newDefaultThreadPool(factory, "own"))
                    .isSameAs(factory.pools.get(1));
            assertThat(inJmx(context)).hasSize(1);
            assertThat(JMX.getAttribute(inJmx(context).iterator().next(), "CompletedTaskCount"))
                    .isEqualTo(1L);

            template.stop();
            assertThat(inJmx(context)).isEmpty();
            assertThat(pool.isShutdown()).isTrue();

            context.createProducerTemplate().asyncRequestBody("direct:in", "").join();
        } finally {
            context.stop();
        }
        assertThat(factory.pools).allMatch(ThreadPoolExecutor::isShutdown);
        assertThat(factory.isStarted()).isFalse();
    }

    private static Set<ObjectName> inJmx(CamelContext context) throws Exception {
        return JMX.queryNames(
                new ObjectName("org.apache.camel:context=" + context.getManagementName()
                        + ",type=threadpools,name=\"DefaultProducerTemplate(*)\""),
                null);
    }
}
