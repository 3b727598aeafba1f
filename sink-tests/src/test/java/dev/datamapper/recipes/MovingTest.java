package dev.datamapper.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import com.bazaarvoice.jolt.Chainr;
import com.bazaarvoice.jolt.JsonUtils;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;

class MovingTest extends RecipeFixture {
    public record Customer(String name) {}

    public record Line(String sku, int quantity, BigDecimal price) {}

    public record Order(long number, Customer customer, String placed, List<Line> lines) {}

    public record Item(String sku, BigDecimal amount) {}

    public record Invoice(long number, String billTo, LocalDate date, List<Item> items) {}

    MovingTest() {
        super("moving.md");
    }

    @Test
    void mapsOneClassToAnother() throws Exception {
        context.addRoutes(new RouteBuilder() {
            @Override
            public void configure() {
                from("direct:orders")
                        .to("datamapper:mappings/invoice.yaml?output=objects&outputClass=" + Invoice.class.getName());
            }
        });
        start();
        Order order =
                new Order(17, new Customer("Ada"), "01.03.2026", List.of(new Line("A", 3, new BigDecimal("0.10"))));

        assertThat(succeed("direct:orders", order).getMessage().getBody())
                .isEqualTo(new Invoice(
                        17, "Ada", LocalDate.of(2026, 3, 1), List.of(new Item("A", new BigDecimal("0.30")))));
    }

    /** The manual's own test holds each mapping to the same output. */
    @Test
    void joltGivesWhatTheMappingsDo() throws Exception {
        List<MatchResult> examples = Pattern.compile(
                        "```json input\\n([^`]*)```\\s+```json jolt\\n([^`]*)```(?s:.*?)```json output\\n([^`]*)```")
                .matcher(text())
                .results()
                .toList();

        assertThat(examples)
                .hasSameSizeAs(blocks("json jolt"))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(Chainr.fromSpec(JsonUtils.jsonToObject(example.group(2)))
                                .transform(JsonUtils.jsonToObject(example.group(1))))
                        .isEqualTo(JsonUtils.jsonToObject(example.group(3))));
    }
}
