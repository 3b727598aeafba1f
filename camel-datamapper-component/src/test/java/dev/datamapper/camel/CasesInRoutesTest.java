package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.cases.Outcome;
import dev.datamapper.conversion.Json;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.MappingException;
import dev.datamapper.snapshot.SavedSnapshot;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateStore;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends each case's input, as a file, through a real route. */
class CasesInRoutesTest extends RouteFixture {
    private final List<Object> rejects = new ArrayList<>();
    private final List<Outcome.Mapped> outputs = new ArrayList<>();
    private boolean hasFiles;

    static List<MappingCase> cases() throws IOException {
        return MappingCase.below(Path.of(System.getProperty("cases", "src/test/resources/cases")));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesWhatTheFolderExpects(MappingCase found) throws Exception {
        assertThat(found.differences(outcome(found))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheSameWithEverythingSpilled(MappingCase found) throws Exception {
        component.setMemoryBudget("1");
        assertThat(found.differences(outcome(found))).isEmpty();
    }

    private Outcome outcome(MappingCase found) throws Exception {
        String[] uris = found.mappings().stream()
                .map(file -> "datamapper:file:" + file.toAbsolutePath()
                        + (found.expectsRejects() ? "?rejectTo=direct:rejects" : ""))
                .toArray(String[]::new);
        try {
            start(routes -> {
                for (int i = 0; i < uris.length; i++) {
                    String next = "direct:" + (i + 1);
                    routes.from("direct:" + i)
                            .to(uris[i])
                            .choice()
                            .when(exchange -> exchange.getMessage().getBody() instanceof MappedFiles)
                            .process(exchange -> hasFiles = true)
                            .split(routes.body())
                            .to(next)
                            .end()
                            .endChoice()
                            .otherwise()
                            .to(next);
                }
                routes.from("direct:" + uris.length).process(exchange -> outputs.add(output(exchange)));
                routes.from("direct:rejects")
                        .process(exchange ->
                                rejects.addAll(Values.elements(Json.parse(textOf(exchange), Limits.DEFAULT))));
            });
        } catch (RuntimeException e) {
            return new Outcome.Failed(Stream.iterate((Throwable) e, Objects::nonNull, Throwable::getCause)
                    .filter(MappingException.class::isInstance)
                    .findFirst()
                    .orElseThrow(() -> e)
                    .getMessage());
        }
        if (found.before().isPresent()) {
            assertThat(send(found, found.before()).getException()).isNull();
            rejects.clear();
            outputs.clear();
        }
        Exchange exchange = send(found, found.input());
        if (exchange.getException() != null) {
            assertThat(exchange.getException()).isInstanceOf(DataMapperException.class);
            return new Outcome.Failed(exchange.getException().getMessage());
        }
        return hasFiles
                ? new Outcome.Files(outputs, rejects.isEmpty() ? null : Json.write(rejects), saved())
                : output(exchange);
    }

    private Outcome.Mapped output(Exchange exchange) throws IOException {
        MappedBytes body = exchange.getMessage().getBody(MappedBytes.class);
        return new Outcome.Mapped(
                body.toByteArray(),
                body.format(),
                Objects.requireNonNullElse(body.charset(), StandardCharsets.UTF_8),
                rejects.isEmpty() ? null : Json.write(rejects),
                saved(),
                exchange.getMessage().getHeader(Exchange.FILE_NAME, String.class));
    }

    private Exchange send(MappingCase found, Optional<Path> input) {
        return template.send("direct:0", message -> {
            message.getMessage()
                    .setBody(
                            input.isEmpty() && !found.parts().isEmpty()
                                    ? found.parts()
                                    : input.map(Path::toFile).orElse(null));
            message.getMessage().getHeaders().putAll(found.given("headers"));
            message.getMessage().setHeader(DataMapperConstants.PARAMETERS, found.given("parameters"));
            found.given("variables").forEach(message::setVariable);
        });
    }

    private Map<String, Object> saved() {
        StateStore store = new FileStateStore(folder.resolve("state"));
        Map<String, Object> saved = new HashMap<>();
        store.scopes().forEach(scope -> saved.putAll(store.read(scope)));
        saved.keySet().removeIf(SavedSnapshot::ownsValue);
        return saved;
    }
}
