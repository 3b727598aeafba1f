package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.expression.function.MappingFunction;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.MDC;
import org.slf4j.helpers.BasicMDCAdapter;
import org.slf4j.spi.MDCAdapter;

class RunThreadsTest extends RouteFixture {
    private static final byte[] LARGE = ("Id,Name\n" + "1,Al\n".repeat(60_000)).getBytes(StandardCharsets.UTF_8);

    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    private record Spy(String name, boolean isPure, Set<Thread> threads) implements MappingFunction {
        @Override
        public int minArguments() {
            return 1;
        }

        @Override
        public Object apply(List<Object> arguments) {
            threads.add(Thread.currentThread());
            return arguments.get(0);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "steps: [{map: {A: spy(Id)}}]",
                "steps: [{map: {A: {template: '{{spy record.Id}}'}}}]",
                "steps: [{map: {A: {template: '{{#if (spy record.Id)}}x{{/if}}'}}}]",
                "steps: [{sort: Id}, {map: {A: spy(Id)}}]",
                "steps: [{sort: spy(Id)}]",
                "steps: [{group: {Id: Id, N: count(spy(Name))}}]",
                "target: {format: csv, trailer: {Id: sum(spy(Id))}}",
                "target: {format: csv, split: {by: spy(Id)}}",
                "targets: {a: {format: csv}, b: {format: json, steps: [{map: {A: spy(Id)}}]}}",
                "{inputs: {again: {from: $body, steps: [{filter: spy(Id) > 0}]}}, steps: [{append: again}]}",
                "{lookups: {ids: {from: $variables.table, key: spy(Id)}}, steps: [{map: {A: \"lookup('ids', Id).Name\"}}]}"
            })
    void aFunctionThatIsNotPureRunsOnTheRoutesThread(String yaml) throws Exception {
        context.getRegistry().bind("spy", new Spy("spy", false, threads));
        component.setThreads(4);
        String mapper = mapping("spy", yaml);
        String table = IntStream.rangeClosed(1, 40_000)
                .mapToObj(id -> id + ",Al\n")
                .collect(Collectors.joining("", "Id,Name\n", ""));
        start(routes -> routes.from("direct:in")
                .setVariable("table", routes.constant(table.getBytes(StandardCharsets.UTF_8)))
                .to(mapper));
        bodyOf(send(LARGE));
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void theOptionThreadsTurnsThemOff() throws Exception {
        context.getRegistry().bind("spy", new Spy("spy", true, threads));
        component.setThreads(1);
        startThrough(mapping("spy", "steps: [{map: {A: spy(Id)}}]"));
        bodyOf(send(LARGE));
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aLentThreadHasTheMdcOfEachCaller() throws Exception {
        // The tests' logger keeps no MDC, and SLF4J has no public way to give it one.
        Method setAdapter = MDC.class.getDeclaredMethod("setMDCAdapter", MDCAdapter.class);
        setAdapter.setAccessible(true);
        MDCAdapter usual = MDC.getMDCAdapter();
        setAdapter.invoke(null, new BasicMDCAdapter());
        try {
            component.setThreads(2);
            context.start();
            RunThreads lender = new RunThreads(component);
            lender.start();
            for (String route : List.of("pay", "orders", "benefits")) {
                MDC.put("camel.routeId", route);
                assertThat(CompletableFuture.supplyAsync(() -> MDC.get("camel.routeId"), lender)
                                .get())
                        .isEqualTo(route);
            }
        } finally {
            setAdapter.invoke(null, usual);
        }
    }

    @Test
    void aPureOneMayRunOnAThreadOfCamelsThatStopsWithIt() throws Exception {
        component.setThreads(2);
        context.getRegistry().bind("spy", new Spy("spy", true, threads));
        context.getRegistry().bind("uncalled", new Spy("uncalled", false, threads));
        context.getExecutorServiceManager().setThreadNamePattern("payroll #name#");
        startThrough(mapping("spy", "steps: [{map: {A: spy(Id)}}]"));
        // The route's thread does the work of one that starts late.
        await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> {
            bodyOf(send(LARGE));
            return threads.size() > 1;
        });

        threads.remove(Thread.currentThread());
        assertThat(threads).extracting(Thread::getName).containsExactly("payroll DataMapper");
        context.stop();
        await().until(() -> threads.stream().noneMatch(Thread::isAlive));
    }
}
