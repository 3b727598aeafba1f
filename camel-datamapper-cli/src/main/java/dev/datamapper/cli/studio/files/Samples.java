package dev.datamapper.cli.studio.files;

import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.MappingLanguage.MessageName;
import dev.datamapper.tooling.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The message that the preview runs on. The page can replace each of its files with one that the user picks. */
public final class Samples {
    /** The slot of the message's body. That of a header or variable is its name as a mapping writes it. */
    public static final String BODY = "body";

    /** The slot of a body that is run and delivered first. */
    public static final String EARLIER = "earlier";

    private static final String FILE_NAME = "CamelFileName";

    private final GivenValues given;
    private final Map<String, Path> files = new ConcurrentSkipListMap<>();

    public Samples(@Nullable Path body, @Nullable Path earlier, GivenValues given) {
        this.given = given;
        files.compute(BODY, (slot, none) -> body);
        files.compute(EARLIER, (slot, none) -> earlier);
        given.files().forEach((name, file) -> files.put(new MessageName(false, name).toString(), file));
    }

    public @Nullable Path file(String slot) {
        return files.get(slot);
    }

    public @Nullable String nameOf(String slot) {
        Path file = files.get(slot);
        return file == null ? null : String.valueOf(file.getFileName());
    }

    public Collection<Path> files() {
        return files.values();
    }

    public boolean has(MessageName value) {
        return valueOf(value, null) != null;
    }

    /** Keeps a copy, which only the user can read, until the Studio ends. */
    public void replace(String slot, String fileName, InputStream content) throws IOException {
        if (!slot.equals(BODY)
                && !slot.equals(EARLIER)
                && MappingLanguage.soleMessageName(slot).isEmpty()) {
            throw new DataMapperException("A mapping takes no sample as " + MessageText.quote(slot) + ".");
        }
        Path folder = Files.createTempDirectory("datamapper-sample");
        folder.toFile().deleteOnExit();
        Path copy = folder.resolve(fileName.replaceAll("[\\\\/:\\p{C}]|^\\.+$", "_"));
        copy.toFile().deleteOnExit();
        Files.copy(content, copy);
        files.put(slot, copy);
    }

    public void remove(String slot) {
        files.remove(slot);
    }

    public Request request(Input body) {
        return new Request(body)
                .parameters(given.parameters())
                .headers(name -> valueOf(new MessageName(true, name), body.fileName()))
                .variables(name -> valueOf(new MessageName(false, name), null));
    }

    /** Null without an earlier feed. */
    public @Nullable Request earlierRequest() {
        Path earlier = files.get(EARLIER);
        return earlier == null ? null : request(Input.of(earlier));
    }

    private @Nullable Object valueOf(MessageName value, @Nullable String fileName) {
        Path file = files.get(value.toString());
        return file != null
                ? Input.of(file)
                : (value.header() ? headersWith(fileName) : given.variables()).get(value.name());
    }

    /** Where a case keeps the file of each header and variable, from its folder. */
    Map<MessageName, String> filesInCase() {
        Map<MessageName, String> names = new LinkedHashMap<>();
        files.forEach((slot, file) -> MappingLanguage.soleMessageName(slot)
                .ifPresent(name -> names.put(name, "variables/" + (names.size() + 1) + "-" + file.getFileName())));
        return names;
    }

    /** A case's {@code given.yaml}. */
    String asYaml(String mapping, Instant now) {
        boolean readsFileName = mapping.toLowerCase(Locale.ROOT).contains(FILE_NAME.toLowerCase(Locale.ROOT));
        Map<Boolean, Map<String, String>> byHeader = filesInCase().entrySet().stream()
                .collect(Collectors.partitioningBy(
                        file -> file.getKey().header(),
                        Collectors.toMap(file -> file.getKey().name(), Map.Entry::getValue)));
        return "now: " + now + "\n"
                + section("parameters", given.parameters())
                + section("headers", headersWith(readsFileName ? nameOf(BODY) : null))
                + section("variables", given.variables())
                + section("files", byHeader.getOrDefault(false, Map.of()))
                + section("headerFiles", byHeader.getOrDefault(true, Map.of()));
    }

    private Map<String, String> headersWith(@Nullable String fileName) {
        Map<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        inAnyCase.putAll(given.headers());
        inAnyCase.computeIfAbsent(FILE_NAME, name -> fileName);
        return inAnyCase;
    }

    private static String section(String name, Map<String, String> values) {
        return values.isEmpty() ? "" : name + ": " + MappingLanguage.table(values) + "\n";
    }
}
