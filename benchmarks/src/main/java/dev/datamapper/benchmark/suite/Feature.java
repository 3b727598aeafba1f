package dev.datamapper.benchmark.suite;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.feed.FeedKind;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.model.RouteDefinition;

/**
 * A mapping in {@code features}, with the comments at its top that say how to run it:
 *
 * <pre>
 * # input: orders-csv              a {@link FeedKind}; the only one that is needed
 * # body: objects                  the JSON input as maps and lists, parsed beforehand
 * # options: output=iterable       of the endpoint; rejects can go to direct:rejects
 * # then: shared/second.yaml       a mapping for a second endpoint
 * # memoryBudget: 2MB              of the component
 * # table: accounts-csv 1000000    a feed of so many records, as target/inputs/accounts-csv-1000000-1
 * </pre>
 */
record Feature(File mapping, Map<String, String> settings) implements Serializable {
    private static final Path FOLDER = Path.of("features");
    private static final String EXTENSION = ".yaml";
    private static final Pattern SETTING = Pattern.compile("# (input|body|options|then|memoryBudget|table): (.+)");

    static List<Feature> all() throws IOException {
        List<Feature> features = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.filter(file -> file.toString().endsWith(EXTENSION))
                    .sorted()
                    .toList()) {
                features.add(new Feature(
                        file.toFile(),
                        Files.readAllLines(file).stream()
                                .map(SETTING::matcher)
                                .filter(Matcher::matches)
                                .collect(Collectors.toMap(line -> line.group(1), line -> line.group(2)))));
            }
        }
        return features;
    }

    String name() {
        return mapping.getName().replace(EXTENSION, "");
    }

    FeedKind feed() {
        return FeedKind.named(
                setting("input").orElseThrow(() -> new IllegalStateException(mapping + " has no '# input:'")));
    }

    void writeTable() throws Exception {
        Optional<String> table = setting("table");
        if (table.isPresent()) {
            String[] words = table.get().split(" ", 2);
            FeedKind.named(words[0]).cached(Integer.parseInt(words[1]), 1);
        }
    }

    Object body(File input) throws IOException {
        return setting("body").isPresent()
                ? new ObjectMapper().readValue(input, Object.class)
                : Files.readAllBytes(input.toPath());
    }

    Optional<String> memoryBudget() {
        return setting("memoryBudget");
    }

    void addEndpoints(RouteDefinition route) {
        route.to(CamelRoute.mapperUri(mapping.toPath())
                + setting("options").map(options -> "?" + options).orElse(""));
        setting("then").ifPresent(next -> route.to(CamelRoute.mapperUri(FOLDER.resolve(next))));
    }

    private Optional<String> setting(String name) {
        return Optional.ofNullable(settings.get(name));
    }
}
