package dev.datamapper.spark;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.engine.RejectLimit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Named;

/** The component's cases that have files as input. */
final class CaseFeeds {
    private static final Path CASES =
            Path.of(System.getProperty("cases", "../camel-datamapper-component/src/test/resources/cases"));

    private CaseFeeds() {}

    static List<Named<MappedFeed>> all() throws IOException {
        List<Named<MappedFeed>> feeds = new ArrayList<>();
        for (MappingCase folder : MappingCase.below(CASES)) {
            if (folder.input().isPresent() || !folder.parts().isEmpty()) {
                feeds.add(Named.of(CASES.relativize(folder.folder()).toString(), feedOf(folder)));
            }
        }
        return feeds;
    }

    private static MappedFeed feedOf(MappingCase folder) throws IOException {
        Map<String, Object> variables = new HashMap<>(folder.given("variables"));
        folder.given("files")
                .forEach((name, file) -> variables.put(name, folder.folder().resolve(file.toString())));
        boolean isList = !folder.parts().isEmpty();
        return new MappedFeed(
                folder.mapping(),
                isList ? folder.parts() : List.of(folder.input().orElseThrow()),
                isList,
                folder.before().orElse(null),
                folder.given("parameters"),
                folder.given("headers"),
                variables,
                folder.expectsRejects() ? RejectLimit.DEFAULT : null);
    }
}
