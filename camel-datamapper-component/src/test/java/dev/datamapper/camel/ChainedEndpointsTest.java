package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.FailedToCreateProducerException;
import org.apache.camel.support.DefaultExchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Steps give the same result in one mapping as over several endpoints. */
class ChainedEndpointsTest extends RouteFixture {
    private static final long SEED = 20270104;

    /** Each gives the fields Id, Amount, Day and Note. */
    private static final List<List<String>> SOURCES = List.of(
            List.of(
                    "{locale: de-DE}",
                    "Id;Amount;Day;Note\n1;1.234;01.02.2026;März\n2;2.500,50;13.01.2026;Januar\n3;12;02.02.2026;\n"),
            List.of("{}", "Id;Amount;Day;Note\n1;1.234;2026-02-01;a\n2;7;2026-01-13;b\n"),
            List.of(
                    "{locale: en-GB}",
                    "id,amount,DAY,no_te\n1,\"1,234\",01/02/2026,=1+1\n2,9.50,02/01/2026,10\n2,100,03/01/2026,9\n"),
            List.of("{}", "Id,Amount,Day,Note\n1,\"12,5\",2026-02-01,x\n2,1.234,2026-01-13,y\n"),
            List.of("{}", "Id,Amount,Day,Note\n1,9.00 EUR,2026-02-01,x\n2,100.00 USD,2026-01-13,y\n"),
            List.of(
                    "{records: R}",
                    "<D><R><Id>1</Id><Amount Ccy=\"EUR\">5.10</Amount><Day>2026-02-01</Day><Note>Do <b>not</b> freeze</Note></R>"
                            + "<R><Id>2</Id><Amount Ccy=\"EUR\">70</Amount><Day>2026-01-13</Day><Note>a</Note><Note>b</Note></R></D>"),
            List.of(
                    "{}",
                    "[{\"Id\":1,\"Amount\":1234.5,\"Day\":\"2026-02-01\",\"Note\":[\"a\"]},{\"Id\":2,\"Amount\":0.10,\"Day\":\"2026-01-13\"}]"),
            List.of(
                    "{}",
                    "[{\"Id\":1,\"Amt\":5,\"Day\":\"2026-02-01\",\"Note\":\"a\"},{\"Id\":2,\"Amt\":7,\"Day\":\"2026-01-13\",\"Note\":\"b\"}]"),
            List.of("{locale: de-DE}", "{\"Id\":1,\"Amount\":\"1.234\",\"Day\":\"01.02.2026\",\"Note\":\"a\"}"));

    /** Each keeps those fields. */
    private static final List<String> STEPS = List.of(
            "map: {Id: Id, Amount: Amount, Day: Day, Note: Note}",
            "map: {Id: Id, Amount: Amount, Day: Day, Note: list(Note)}",
            "set: {Amount: number(Amount)}",
            "set: {Amount: Amount * 2}",
            "set: {Amount: {from: Amount, format: '#,##0'}}",
            "set: {Amount: {from: Amount, scale: 1, width: 9, pad: '0'}}",
            "set: {Day: date(Day)}",
            "set: {Day: {from: Day, format: MM/dd/yyyy}}",
            "set: {Note: \"Day = '1 Feb 2026'\"}",
            "set: {Note: {from: base64(Id), type: binary}}",
            "set: {Note: Amount / sum(Amount)}",
            "filter: Id > 1",
            "filter: Amount > 10",
            "sort: Amount desc",
            "sort: [Day]",
            "sort: first(Note)",
            "distinct: Id",
            "group: {Id: count(), Amount: sum(Amount), Day: max(Day), Note: list(Note)}",
            "group: {Id: Id, Amount: max(Amount), Day: min(Day), Note: first(Note)}");

    @ParameterizedTest
    @ValueSource(strings = {"bytes", "objects", "iterable"})
    void stepsGiveTheSameResultInOneMappingAsOverSeveralEndpoints(String output) throws Exception {
        start(routes -> {});
        Random random = new Random(SEED);
        int succeeded = 0;
        for (int round = 0; round < 400; round++) {
            List<String> source = SOURCES.get(random.nextInt(SOURCES.size()));
            List<String> steps = random.ints(2 + random.nextInt(3), 0, STEPS.size())
                    .mapToObj(STEPS::get)
                    .toList();
            List<String> chain = new ArrayList<>();
            for (int from = 0, to; from < steps.size(); from = to) {
                to = from + 1 + random.nextInt(steps.size() - Math.max(1, from));
                chain.add(uri(round + "-" + from, from == 0 ? source.get(0) : "{}", steps.subList(from, to))
                        + (to < steps.size() ? "?output=" + output : ""));
            }

            String inOne = outcome(source.get(1), List.of(uri("whole-" + round, source.get(0), steps)));

            assertThat(outcome(source.get(1), chain))
                    .as("%s through %s, in %s", source, steps, chain)
                    .isEqualTo(inOne);
            succeeded += inOne.equals("fails") ? 0 : 1;
        }
        assertThat(succeeded).isBetween(150, 380);
    }

    @ParameterizedTest
    @ValueSource(classes = {String.class, byte[].class, InputStream.class})
    void aConvertedResultKeepsItsSpelling(Class<?> type) throws Exception {
        String copy = mapping("copy", "{source: {locale: de-DE}, steps: [{map: {Amount: Betrag}}]}");
        String sum = mapping("sum", "{steps: [{group: {Total: sum(Amount)}}]}");
        start(routes -> routes.from("direct:in")
                .to(copy)
                .convertBodyTo(type)
                .log("${headers}")
                .to(sum));

        assertThat(textOf(send("Konto;Betrag\na;1.234\nb;2.500"))).isEqualTo("[{\"Total\":3734}]");
    }

    @Test
    void aSplitPartKeepsItsSpellingExceptWhereTheRouteChangedIt() throws Exception {
        String copy = mapping("copy", "{source: {locale: de-DE}, steps: [{map: {A: Betrag, B: Betrag}}]}");
        String numbers = mapping("numbers", "{steps: [{map: {A: number(A), B: number(B)}}]}");
        List<String> parts = new ArrayList<>();
        start(routes -> routes.from("direct:in")
                .to(copy + "?output=iterable")
                .split(routes.body())
                .process(exchange -> asMap(exchange).put("B", "1.5"))
                .to(numbers)
                .process(exchange -> parts.add(textOf(exchange))));

        bodyOf(send("Konto;Betrag\na;1.234"));

        assertThat(parts).containsExactly("{\"A\":1234,\"B\":1.5}");
    }

    @Test
    void aFieldStaysSensitiveInABodyThatTheRouteRebuilt() throws Exception {
        String copy = mapping("copy", "{source: {sensitive: [Name]}, steps: [{map: {Who: Name}}]}");
        String number = mapping("number", "{steps: [{map: {N: number(Who)}}]}");
        start(routes -> routes.from("direct:in")
                .to(copy)
                .transform(routes.simple(" ${body}"))
                .to(number));

        assertThat(send("Name\nQuill").getException()).hasMessageContaining("'***' is not a number");
    }

    @Test
    void aBodyThatTheRouteRebuiltIsNotReadInAnotherLocale() throws Exception {
        String copy = mapping("copy", "{source: {locale: de-DE}, steps: [{map: {Amount: Betrag}}]}");
        String sum = mapping("sum", "{steps: [{group: {Total: sum(Amount)}}]}");
        start(routes -> routes.from("direct:in").to(copy).unmarshal().json().to(sum));

        assertThat(send("Konto;Betrag\na;1.234").getException()).hasMessageContainingAll("'1.234'", "de-DE", "locale");
        assertThat(textOf(send("Konto;Betrag\na;1.234,50"))).isEqualTo("[{\"Total\":1234.50}]");
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> asMap(Exchange exchange) {
        return exchange.getMessage().getBody(Map.class);
    }

    private String uri(String name, String source, List<String> steps) throws IOException {
        return mapping(name, "source: " + source + "\nsteps:\n  - " + String.join("\n  - ", steps));
    }

    private String outcome(String input, List<String> endpoints) {
        Exchange exchange = new DefaultExchange(context);
        exchange.getMessage().setBody(input);
        for (String uri : endpoints) {
            Throwable failure = failureOf(uri, exchange);
            if (failure != null) {
                assertThat(Stream.iterate(failure, Objects::nonNull, Throwable::getCause))
                        .hasAtLeastOneElementOfType(DataMapperException.class);
                return "fails";
            }
        }
        return textOf(exchange);
    }

    private Throwable failureOf(String uri, Exchange exchange) {
        try {
            return template.send(uri, exchange).getException();
        } catch (FailedToCreateProducerException invalidMapping) {
            return invalidMapping;
        }
    }
}
