package dev.datamapper.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagedApiTest extends RecipeFixture {
    private static final int PAGE_SIZE = 2;

    /** Makes a loop that would never end fail. */
    private static final int MOST_REQUESTS = 20;

    private static final String CURSOR = "a+b/c= &é%20#{{x}}RAW(y)";
    private static final List<String> ALL = List.of("Id,Total", "1,0.10", "2,0.20", "3,0.30", "4,0.40", "5,0.50");

    private final List<Order> orders = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private int requests;
    private volatile int failingOffset = -1;

    record Order(int id, BigDecimal total, String changed) {}

    PagedApiTest() {
        super("cookbook-apis.md");
    }

    @BeforeEach
    void startServer() throws IOException {
        for (int id = 1; id <= 5; id++) {
            orders.add(new Order(id, BigDecimal.valueOf(10L * id, 2), "2026-03-0" + (6 - id) + "T08:00:00+01:00"));
        }
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/orders", this::answer);
        server.start();
        context.getPropertiesComponent()
                .addInitialProperty(
                        "api", "http://127.0.0.1:" + server.getAddress().getPort());
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "`page` and `pages`", "An offset", "A `Link` header"})
    void fetchesEveryPageAndThenOnlyWhatChanged(String paging) throws Exception {
        String cursor = "page('cursor', $document.next)";
        String next = text().lines()
                .filter(line -> !paging.isEmpty() && line.startsWith("| " + paging))
                .map(row -> row.substring(row.lastIndexOf("| `") + 3, row.lastIndexOf('`')))
                .findFirst()
                .orElse(cursor);
        assertThat(next.equals(cursor)).isEqualTo(paging.isEmpty());
        start(block -> block.replace(cursor, next));

        succeed("direct:fetch", null);
        assertThat(takeLines("outbox").stream().distinct()).isEqualTo(ALL);
        assertThat(saved("orders")).containsEntry("Since", "2026-03-05T08:00:00+01:00");

        succeed("direct:fetch", null);
        assertThat(takeLines("outbox")).containsExactly("Id,Total");

        orders.add(new Order(6, new BigDecimal("0.60"), "2026-03-05T07:30:00Z"));
        succeed("direct:fetch", null);
        assertThat(takeLines("outbox").stream().distinct()).containsExactly("Id,Total", "6,0.60");
    }

    @Test
    void aPageThatFailsLeavesTheWatermark() throws Exception {
        start();
        failingOffset = 4;

        assertThat(send("direct:fetch", null).getException()).hasMessageContaining("503");
        assertThat(takeLines("outbox")).contains("4,0.40");
        assertThat(saved("orders")).isEmpty();

        failingOffset = -1;
        succeed("direct:fetch", null);
        assertThat(takeLines("outbox").stream().distinct()).isEqualTo(ALL);
    }

    @Test
    @SuppressWarnings("unchecked")
    void groupsOverAllPages() throws Exception {
        context.addRoutes(new RouteBuilder() {
            @Override
            public void configure() {
                from("direct:totals")
                        .to("datamapper:mappings/first-page.yaml")
                        .setVariable("pages", ArrayList::new)
                        .loopDoWhile(header(Exchange.HTTP_RAW_QUERY).isNotNull())
                        .to("{{api}}/orders?httpMethod=GET&skipRequestHeaders=true")
                        .to("datamapper:mappings/page.yaml")
                        .process(exchange -> exchange.getVariable("pages", List.class)
                                .add(exchange.getMessage().getBody()))
                        .end()
                        .setBody(variable("pages"))
                        .to("datamapper:mappings/totals.yaml");
            }
        });
        start();
        orders.add(new Order(1, new BigDecimal("1.10"), "2026-03-06T08:00:00Z"));

        assertThat(succeed("direct:totals", null).getMessage().getBody(String.class))
                .isEqualToIgnoringWhitespace("{\"Orders\":5,\"Total\":2.50}");
        assertThat(succeed("direct:totals", null).getMessage().getBody(String.class))
                .isEqualToIgnoringWhitespace("{\"Orders\":0,\"Total\":0}");
    }

    /** Pages in all four ways at once. */
    private void answer(HttpExchange request) throws IOException {
        String[] pairs = request.getRequestURI().getRawQuery().split("&", -1);
        Map<String, String> query = new HashMap<>();
        for (String pair : pairs) {
            query.put(pair.split("=", 2)[0], URLDecoder.decode(pair.split("=", 2)[1], UTF_8));
        }
        int offset = query.containsKey("page")
                ? (Integer.parseInt(query.get("page")) - 1) * PAGE_SIZE
                : Integer.parseInt(query.getOrDefault("cursor", query.getOrDefault("offset", "0"))
                        .replace(CURSOR, ""));
        List<Order> changed = orders.stream()
                .filter(order -> OffsetDateTime.parse(order.changed).isAfter(OffsetDateTime.parse(query.get("since"))))
                .toList();
        Map<String, Object> page = new HashMap<>(Map.of(
                "orders",
                changed.stream().skip(offset).limit(PAGE_SIZE).toList(),
                "offset",
                offset,
                "page",
                offset / PAGE_SIZE + 1,
                "pages",
                (changed.size() + PAGE_SIZE - 1) / PAGE_SIZE));
        if (offset + PAGE_SIZE < changed.size()) {
            page.put("next", CURSOR + (offset + PAGE_SIZE));
            request.getResponseHeaders()
                    .add(
                            "Link",
                            "</orders?" + pairs[0] + ">; rel=\"first\", </orders?" + pairs[0] + "&offset="
                                    + (offset + PAGE_SIZE) + ">; rel=\"next\"");
        }
        byte[] body = new ObjectMapper().writeValueAsBytes(page);
        request.getResponseHeaders().add("Content-Type", "application/json");
        request.sendResponseHeaders(offset == failingOffset || ++requests > MOST_REQUESTS ? 503 : 200, body.length);
        request.getResponseBody().write(body);
        request.close();
    }
}
