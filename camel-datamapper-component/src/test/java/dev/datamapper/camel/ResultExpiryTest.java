package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.spill.CrowdedDisk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a crowded disk, only results that have served their purpose give way. */
class ResultExpiryTest extends RouteFixture {
    private static final String TABLE = "Id,Name\r\n" + "1,Ada\r\n".repeat(20_000);

    private String mapper;

    @BeforeEach
    void crowdTheDisk() throws IOException {
        component.setMemoryBudget("1m");
        CrowdedDisk.under(folder.resolve("spill"));
        mapper = mapping("copy", "target: {format: csv}");
    }

    @Test
    void resultsThatWaitInAnAggregatorStay() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(mapper + "?output=iterable")
                .aggregate(routes.constant("all"), AggregationStrategies.groupedBody())
                .completionSize(3)
                .split(routes.body())
                .to(mapper)
                .convertBodyTo(String.class)
                .to("mock:out"));
        MockEndpoint out = context.getEndpoint("mock:out", MockEndpoint.class);
        out.expectedBodiesReceived(TABLE, TABLE, TABLE);
        for (int i = 0; i < 3; i++) {
            bodyOf(send(TABLE));
        }
        out.assertIsSatisfied();
    }

    @Test
    void aResultStaysWhileItsExchangeRuns() throws Exception {
        List<String> delivered = new ArrayList<>();
        start(routes -> routes.from("direct:in")
                .to(mapper)
                .process(first -> delivered.add(first.getMessage().getBody(String.class)))
                .process(meanwhile -> template.requestBody(mapper, TABLE))
                .process(second -> delivered.add(second.getMessage().getBody(String.class))));
        bodyOf(send(TABLE));
        assertThat(delivered).containsExactly(TABLE, TABLE);
    }

    @Test
    void aResultGivesWayOnlyOnceItHasBeenRead() throws Exception {
        startThrough(mapper);
        MappedBytes result = (MappedBytes) bodyOf(send(TABLE));
        send(TABLE);
        assertThat(result.toByteArray()).hasSize(TABLE.length());
        send(TABLE);
        assertThatThrownBy(result::toByteArray).hasMessageEndingWith("set spillDirectory to a larger disk");
    }

    @Test
    void theResultOfAFailedExchangeGivesWayUnread() throws Exception {
        start(routes -> routes.from("direct:in").to(mapper).throwException(new IOException("the sink is down")));
        MappedBytes result = (MappedBytes) send(TABLE).getMessage().getBody();
        send(TABLE);
        assertThatThrownBy(result::toByteArray).hasMessageEndingWith("set spillDirectory to a larger disk");
    }
}
