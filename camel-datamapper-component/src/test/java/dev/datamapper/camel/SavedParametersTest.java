package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which values an endpoint saves, and where. */
class SavedParametersTest extends RouteFixture {
    static final String WATERMARK = """
            parameters:
              Highest: {default: 0, persist: feed}
              Count: {default: 0, persist: feed}
            steps:
              - update:
                  - SetMaxVariable($$Highest, N)
                  - SetCountVariable($$Count)
            """;
    static final StateScope FEED = new StateScope("feed", null);

    static final List<Map<String, Integer>> RECORDS = List.of(Map.of("N", 1), Map.of("N", 2), Map.of("N", 3));
    static final Map<String, Object> ALL = Map.of("Highest", new BigDecimal(3), "Count", new BigDecimal(3));

    private String mapper;
    private StateStore store;

    @BeforeEach
    void writeMapping() throws IOException {
        mapper = mapping("watermark", WATERMARK) + "?output=objects";
        store = new FileStateStore(folder.resolve("state"));
    }

    @Test
    void theLastPartOfASplitSetsTheValue() throws Exception {
        String last = mapping("last", """
                parameters:
                  Last: {default: 0, persist: feed}
                steps:
                  - update: SetVariable($$Last, N)
                """);
        start(routes -> routes.from("direct:in").split(routes.body()).to(last));

        bodyOf(send(RECORDS));

        assertThat(store.read(FEED)).isEqualTo(Map.of("Last", new BigDecimal(3)));
    }

    @Test
    void eachStateKeyHasItsOwnValues() throws Exception {
        startThrough(mapper + "&stateKey=${header.Vendor}");
        bodyOf(send(RECORDS, Map.of("Vendor", "../Acme")));
        bodyOf(send(RECORDS.subList(0, 1), Map.of("Vendor", "../acme")));

        assertThat(store.read(new StateScope("feed", "../Acme"))).isEqualTo(ALL);
        assertThat(store.read(new StateScope("feed", "../acme"))).containsEntry("Count", BigDecimal.ONE);
        assertThat(send(RECORDS).getException()).hasMessage("stateKey ${header.Vendor} is empty for this message");
    }

    @Test
    void aBackfillDoesNotMoveTheParameterThatItPasses() throws Exception {
        startThrough(mapper);
        bodyOf(send(RECORDS, Map.of(DataMapperConstants.PARAMETERS, Map.of("Highest", 1))));
        assertThat(store.read(FEED)).containsOnlyKeys("Count");
    }

    @Test
    void aStoreThatCannotBeWrittenStopsTheStart() throws Exception {
        write("state", "a file in the way");
        assertThatThrownBy(() -> startThrough(mapper)).hasStackTraceContaining("cannot write the saved state in");
    }

    @Test
    void aDamagedFileStopsTheRun() throws Exception {
        startThrough(mapper);
        write("state/feed.json", "{\"version\": 1, \"param");
        assertThat(send(RECORDS).getException()).hasMessageContaining("feed.json is damaged");
    }
}
