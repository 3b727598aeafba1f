package dev.datamapper.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** What every store must do. */
abstract class StateStoreContract {
    static final StateScope WORKDAY = new StateScope("workday", null);

    /** A new store on this test's one place. */
    abstract StateStore store();

    /** Fills the place with what version 1 wrote. */
    abstract void installVersion1() throws Exception;

    static Map<String, Object> countUp(Map<String, Object> values) {
        values.merge("Count", BigDecimal.ONE, (count, one) -> ((BigDecimal) count).add((BigDecimal) one));
        return values;
    }

    @Test
    void startsEmpty() {
        assertThat(store().read(WORKDAY)).isEmpty();
        store().check();
        assertThat(store().scopes()).isEmpty();
    }

    @Test
    void keepsValuesExactly() {
        Map<String, Object> values = Map.of(
                "Text",
                "Zoë \0 \n '; DROP TABLE x; -- \uD800 😀",
                "Digits",
                "007",
                "Scale",
                new BigDecimal("1.50"),
                "Exponent",
                new BigDecimal("1E+3"),
                "Long",
                new BigDecimal("-0." + "7".repeat(1200)),
                "Flag",
                false);
        store().update(WORKDAY, old -> values);
        assertThat(store().read(WORKDAY)).isEqualTo(values);
    }

    @Test
    void anyTextMakesAScopeOfItsOwn() {
        List<StateScope> scopes = new ArrayList<>(List.of(
                WORKDAY,
                new StateScope("Workday", null),
                new StateScope("workday-a", null),
                new StateScope("workday-a", "b"),
                new StateScope("../up", null),
                new StateScope("nul", null)));
        for (String key : List.of(
                "",
                "a",
                "A",
                "a-b",
                "../../x",
                "a/b",
                "a\\b",
                "\0",
                "\uD800",
                "\uD801",
                "x".repeat(5000),
                "' OR 1=1")) {
            scopes.add(new StateScope("workday", key));
        }
        StateStore store = store();
        scopes.forEach(scope -> store.update(scope, old -> Map.of("Index", "" + scopes.indexOf(scope))));

        scopes.forEach(scope -> assertThat(store.read(scope)).isEqualTo(Map.of("Index", "" + scopes.indexOf(scope))));
        assertThat(store.scopes()).containsExactlyInAnyOrderElementsOf(scopes);
        assertThat(scopes.stream().map(ScopeId::of)).allMatch(id -> id.matches("[a-z0-9_+-]{1,100}"));
    }

    @Test
    void anEmptyResultRemovesTheScope() {
        store().update(WORKDAY, StateStoreContract::countUp);
        store().update(WORKDAY, old -> Map.of());
        assertThat(store().scopes()).isEmpty();
    }

    @Test
    void aChangeThatFailsChangesNothing() {
        store().update(WORKDAY, StateStoreContract::countUp);
        assertThatThrownBy(() -> store().update(WORKDAY, values -> {
                    countUp(values);
                    throw new IllegalStateException("no");
                }))
                .hasMessage("no");
        assertThat(store().read(WORKDAY)).isEqualTo(Map.of("Count", BigDecimal.ONE));
    }

    @Test
    void threadsThatStartTogetherLoseNoCount() throws Exception {
        Callable<Boolean> worker = () -> {
            StateStore store = store();
            for (int i = 0; i < 10; i++) {
                store.update(WORKDAY, StateStoreContract::countUp);
            }
            return true;
        };
        ExecutorService threads = Executors.newFixedThreadPool(6);
        for (Future<Boolean> done : threads.invokeAll(Collections.nCopies(6, worker))) {
            done.get();
        }
        threads.shutdown();
        assertThat(store().read(WORKDAY)).isEqualTo(Map.of("Count", new BigDecimal(60)));
    }

    @Test
    void opensWhatVersion1Wrote() throws Exception {
        installVersion1();
        StateScope tenant = new StateScope("orders", "Müller/EU");
        assertThat(store().scopes()).containsExactly(tenant, WORKDAY);
        assertThat(store().read(WORKDAY)).isEqualTo(Map.of("Updated_From", "2016-05-12"));
        store().update(tenant, StateStoreContract::countUp);
        assertThat(store().read(tenant))
                .isEqualTo(Map.of("Count", new BigDecimal(42), "Highest", new BigDecimal("19.90"), "Open", true));
    }

    static Path fixture(String name) throws Exception {
        return Path.of(StateStoreContract.class.getResource("/state/" + name).toURI());
    }
}
