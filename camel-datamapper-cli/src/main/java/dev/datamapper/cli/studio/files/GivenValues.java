package dev.datamapper.cli.studio.files;

import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.tooling.MappingLanguage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a message would bring along with the sample: a case's {@code given.yaml}. */
public record GivenValues(
        Map<String, String> parameters,
        Map<String, String> headers,
        Map<String, String> variables,
        Map<String, Path> files) {
    public static final GivenValues NOTHING = new GivenValues(Map.of(), Map.of(), Map.of(), Map.of());

    private static final String FILE_NAME = "CamelFileName";

    public Request request(Input input) {
        return new Request(input)
                .parameters(parameters)
                .headers(headersWith(input.fileName())::get)
                .variables(name -> files.containsKey(name) ? Input.of(files.get(name)) : variables.get(name));
    }

    /** Where a case keeps the file of each variable, from its folder. */
    Map<String, String> filesInCase() {
        Map<String, String> names = new LinkedHashMap<>();
        files.forEach((name, file) -> names.put(name, "variables/" + (names.size() + 1) + "-" + file.getFileName()));
        return names;
    }

    /** Empty when the mapping needs no such file. */
    Optional<String> asYaml(String mapping, @Nullable String fileName) {
        boolean readsFileName = mapping.toLowerCase(Locale.ROOT).contains(FILE_NAME.toLowerCase(Locale.ROOT));
        String yaml = section("parameters", parameters)
                + section("headers", readsFileName ? headersWith(fileName) : headers)
                + section("variables", variables)
                + section("files", filesInCase());
        return yaml.isEmpty() ? Optional.empty() : Optional.of(yaml);
    }

    private Map<String, String> headersWith(@Nullable String fileName) {
        Map<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        inAnyCase.putAll(headers);
        inAnyCase.computeIfAbsent(FILE_NAME, name -> fileName);
        return inAnyCase;
    }

    private static String section(String name, Map<String, String> values) {
        return values.isEmpty() ? "" : name + ": " + MappingLanguage.table(values) + "\n";
    }
}
