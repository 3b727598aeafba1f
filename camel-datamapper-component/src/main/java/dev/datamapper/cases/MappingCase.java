package dev.datamapper.cases;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.YamlLiterals;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.definition.yaml.YamlParser;
import dev.datamapper.engine.Handover;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.format.Input;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problems;
import dev.datamapper.snapshot.MemoryStateStore;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder with a {@code mapping.yaml}, an {@code input.*}, and either an {@code expected.*} or an {@code error.txt}. It may
 * also hold a {@code given.yaml}, a {@code before.*}, a {@code then.yaml}, a {@code rejects.json}, a {@code saved.yaml} and an
 * {@code absent.txt}.
 */
public record MappingCase(Path folder) {
    static final String MAPPING = "mapping.yaml";
    static final String EXPECTED = "expected";
    static final String ERROR = "error.txt";
    static final String REJECTS = "rejects.json";
    static final String SAVED = "saved.yaml";
    static final String ABSENT = "absent.txt";
    private static final String FILE_NAME = "CamelFileName";
    private static final String GIVEN = "given.yaml";

    /** The sections of {@code given.yaml} whose values name the files that variables and headers hold. */
    private static final Map<String, String> FILES = Map.of("variables", "files", "headers", "headerFiles");

    /** The cases in a folder and all below it, in the order of their paths. */
    public static List<MappingCase> below(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.endsWith(MAPPING))
                    .sorted()
                    .map(file -> new MappingCase(file.resolveSibling(".").normalize()))
                    .toList();
        }
    }

    public Path mapping() {
        return folder.resolve(MAPPING);
    }

    public Optional<Path> input() throws IOException {
        return file("input");
    }

    /** The files of the folder {@code input}, by name, which stand in place of one input as a list of bodies. */
    public List<Path> parts() throws IOException {
        Path parts = folder.resolve("input");
        if (!Files.isDirectory(parts)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(parts)) {
            return files.sorted().toList();
        }
    }

    /** The mapping, and that of the next endpoint if there is one. */
    public List<Path> mappings() {
        return Stream.of(mapping(), folder.resolve("then.yaml"))
                .filter(Files::exists)
                .toList();
    }

    /** An input that is run and delivered first, on the same state. */
    public Optional<Path> before() throws IOException {
        return file("before");
    }

    /** Whether records with errors are to be kept as rejects. */
    public boolean expectsRejects() {
        return Files.exists(folder.resolve(REJECTS));
    }

    /** @param section {@code parameters}, {@code headers} or {@code variables}, which include the files */
    public Map<String, @Nullable Object> given(String section) throws IOException {
        Map<String, @Nullable Object> given = new LinkedHashMap<>();
        if (yaml(GIVEN).orElse(Struct.EMPTY).toMap().get(section) instanceof Struct values) {
            values.toMap().forEach((name, value) -> given.put(name, JavaValues.toJava(value)));
        }
        String files = FILES.get(section);
        if (files != null) {
            for (Map.Entry<String, @Nullable Object> file : given(files).entrySet()) {
                given.put(file.getKey(), Files.readAllBytes(folder.resolve(String.valueOf(file.getValue()))));
            }
        }
        return given;
    }

    /** The moment at which {@code given.yaml} stops the clock; null where it runs. */
    private @Nullable Instant now() throws IOException {
        Object now = yaml(GIVEN).orElse(Struct.EMPTY).toMap().get("now");
        try {
            return now == null ? null : OffsetDateTime.parse(Values.text(now)).toInstant();
        } catch (DateTimeParseException e) {
            throw new DataMapperException(
                    GIVEN + ": now takes a date and time with its offset, such as 2026-03-01T09:30:00Z", e);
        }
    }

    /** Runs the case, and throws an {@link AssertionError} that says what differs. */
    public void verify() throws IOException {
        verify(run(new LoadOptions()));
    }

    /** The same for an outcome that was got in another way, such as through a route. */
    public void verify(Outcome outcome) throws IOException {
        List<String> differences = differences(outcome);
        if (!differences.isEmpty()) {
            throw new AssertionError(folder + ":\n" + String.join("\n", differences));
        }
    }

    /** Runs it from empty state, which lives only in memory. Sets the state store of the options. */
    public Outcome run(LoadOptions options) throws IOException {
        MemoryStateStore state = new MemoryStateStore();
        try {
            List<Mapping> chain = mappings().stream()
                    .map(file -> Mapping.load(Resource.of(file), options.stateStore(state)))
                    .toList();
            if (before().isPresent()) {
                deliver(chain, Input.of(before().get()), state);
            }
            Input body =
                    parts().isEmpty() ? input().map(Input::of).orElse(Input.of(new byte[0])) : Input.ofObjects(parts());
            return deliver(chain, body, state);
        } catch (DataMapperException e) {
            return new Outcome.Failed(String.valueOf(e.getMessage()));
        }
    }

    private Outcome deliver(List<Mapping> chain, Input input, MemoryStateStore state) throws IOException {
        List<Result> results = new ArrayList<>();
        List<Outcome.Mapped> outputs = new ArrayList<>();
        try {
            pass(chain, new Request(input), withHeaders(given("headers"), Map.of(), null), results, outputs);
            results.stream().map(Result::pendingSave).filter(Objects::nonNull).forEach(Runnable::run);
            if (results.stream().anyMatch(Result::hasFiles)) {
                return new Outcome.Files(outputs, rejectsOf(results), state.all());
            }
            Outcome.Mapped one = outputs.get(0);
            return new Outcome.Mapped(
                    one.output(), one.format(), one.charset(), rejectsOf(results), state.all(), one.fileName());
        } finally {
            results.forEach(Result::close);
        }
    }

    /** One message between two mappings, or after the last. */
    private record Message(
            SpoolSlice body,
            Format format,
            @Nullable Charset charset,
            Handover handover,
            Map<String, @Nullable Object> headers) {}

    /** Runs the first mapping, and the others on each of its outputs. */
    private void pass(
            List<Mapping> chain,
            Request request,
            Map<String, @Nullable Object> headers,
            List<Result> results,
            List<Outcome.Mapped> outputs)
            throws IOException {
        Result result = chain.get(0)
                .run(request.parameters(given("parameters"))
                        .headers(headers::get)
                        .variables(given("variables")::get)
                        .now(now())
                        .rejects(expectsRejects() ? RejectLimit.DEFAULT : null));
        results.add(result);
        for (Message message : messages(result, withHeaders(headers, result.headers(), result.fileName()))) {
            if (chain.size() > 1) {
                Input next = new Input(
                        new Input.Bytes(message.body()::open, message.charset(), true, null, null),
                        message.format().contentType(),
                        null);
                pass(
                        chain.subList(1, chain.size()),
                        new Request(next).after(message.handover()),
                        message.headers(),
                        results,
                        outputs);
            } else {
                outputs.add(new Outcome.Mapped(
                        message.body().toByteArray(),
                        message.format(),
                        Objects.requireNonNullElse(message.charset(), StandardCharsets.UTF_8),
                        null,
                        Map.of(),
                        Objects.toString(message.headers().get(FILE_NAME), null)));
            }
        }
    }

    private static List<Message> messages(Result result, Map<String, @Nullable Object> headers) {
        if (!result.hasFiles()) {
            return List.of(new Message(
                    SpoolSlice.of(result.bytes()), result.format(), result.charset(), result.handover(), headers));
        }
        List<Message> messages = new ArrayList<>();
        for (ResultFile file : result.files()) {
            messages.add(new Message(
                    file.bytes(),
                    file.format(),
                    file.charset(),
                    file.handover(),
                    withHeaders(headers, file.headers(), file.name())));
        }
        return messages;
    }

    private static Map<String, @Nullable Object> withHeaders(
            Map<String, @Nullable Object> before, Map<String, @Nullable Object> more, @Nullable String fileName) {
        Map<String, @Nullable Object> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(before);
        headers.putAll(more);
        if (fileName != null) {
            headers.put(FILE_NAME, fileName);
        }
        return headers;
    }

    private static @Nullable String rejectsOf(List<Result> results) throws IOException {
        List<@Nullable Object> all = new ArrayList<>();
        for (Result result : results) {
            Spool rejects = result.rejects();
            if (rejects != null) {
                all.addAll(Values.elements(
                        Json.parse(new String(rejects.toByteArray(), StandardCharsets.UTF_8), Limits.DEFAULT)));
            }
        }
        return all.isEmpty() ? null : Json.write(all);
    }

    /** How the outcome differs from what the folder expects, one paragraph each; empty when the case passes. */
    public List<String> differences(Outcome outcome) throws IOException {
        return List.copyOf(new Expectations(this).differences(outcome).values());
    }

    /**
     * Writes the outcome into those files of the folder that differ from it. Whether the case is to fail stays as it is: an
     * error is recorded only where there is an {@code error.txt}, which may be empty, and output only where there is none.
     *
     * @return the files that were written
     */
    public List<Path> update(Outcome outcome) throws IOException {
        return new OutcomeWriter(this).record(outcome);
    }

    /** The file that holds the expected output: {@code expected.*}, or the one of the output's name in {@code expected/}. */
    Optional<Path> expectedFor(Outcome.Mapped mapped) throws IOException {
        Path named = folder.resolve(EXPECTED).normalize();
        if (mapped.fileName() == null || !Files.isDirectory(named)) {
            return file(EXPECTED);
        }
        return Optional.of(named.resolve(mapped.fileName()).normalize()).filter(file -> file.startsWith(named));
    }

    /** The names of the files in {@code expected/}, in order. No output is hidden, so one such as .gitkeep is none. */
    List<String> expectedNames() throws IOException {
        Path expected = folder.resolve(EXPECTED);
        if (!Files.isDirectory(expected)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(expected)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .map(file -> expected.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    Optional<Path> file(String stem) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).startsWith(stem + "."))
                    .sorted()
                    .findFirst();
        }
    }

    Optional<Struct> yaml(String name) throws IOException {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        Problems problems = new Problems();
        Optional<Node> root = YamlParser.parse(name, Files.readString(file), Limits.DEFAULT, problems);
        problems.throwIfAny();
        return Optional.of(
                YamlLiterals.of(root.orElseThrow(), Limits.DEFAULT) instanceof Struct values ? values : Struct.EMPTY);
    }

    @Override
    public String toString() {
        return folder.toString();
    }
}
