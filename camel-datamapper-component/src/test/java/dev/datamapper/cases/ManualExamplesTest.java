package dev.datamapper.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.tooling.Explanation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** In the manual, each {@code mapping} block must load, and each {@code output} block is what it gives for the latest {@code input}. */
class ManualExamplesTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) (mapping|input|output|files)\\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

    @TempDir
    Path scratch;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> examples() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            Map<String, String> latest = new HashMap<>();
            for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
                String text = block.group(3);
                String name = page.getFileName() + " at " + block.start();
                latest.put(block.group(2), text);
                if (block.group(2).equals("mapping")) {
                    tests.add(dynamicTest(
                            name,
                            () -> assertThat(Explanation.of(Mappings.file(text), new LoadOptions())
                                            .problems())
                                    .isEmpty()));
                } else if (!block.group(2).equals("input")) {
                    Path folder = Files.createDirectory(scratch.resolve(name));
                    Files.writeString(folder.resolve("mapping.yaml"), latest.get("mapping"));
                    Files.writeString(folder.resolve("input.txt"), latest.get("input"));
                    writeExpected(folder, text);
                    tests.add(dynamicTest(name, new MappingCase(folder)::verify));
                }
            }
        }
        assertThat(tests).hasSizeGreaterThan(20);
        return tests;
    }

    /** Of several files, each stands below a line that names it. */
    private static void writeExpected(Path folder, String text) throws IOException {
        if (!text.startsWith("==> ")) {
            Files.writeString(folder.resolve("expected.txt"), text);
            return;
        }
        Path expected = Files.createDirectory(folder.resolve("expected"));
        for (String file : text.substring("==> ".length()).split("(?m)^==> ", -1)) {
            String[] nameAndText = file.split(" <==\n", 2);
            Files.writeString(expected.resolve(nameAndText[0]), nameAndText[1]);
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                    .allMatch(Files::exists);
        }
    }
}
