package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each test in each browser, against a Studio in a folder of its own. A script error fails the test. */
@ParameterizedClass
@MethodSource("dev.datamapper.cli.studio.Browser#chosen")
abstract class BrowserCase {
    static final String EMPTY = "steps:\n  - map: {}\n";
    static final String NEW_FIELD = "#drop-zone";

    @Parameter
    Browser browser;

    @TempDir
    Path folder;

    Page page;

    private AutoCloseable studio = () -> {};

    @BeforeEach
    void startBrowser() {
        page = browser.page();
    }

    @AfterEach
    void leavePage() throws Exception {
        if (page != null) {
            List<String> errors = browser.takeErrors();
            page.browser().get("about:blank");
            stopStudio();
            assertThat(errors).isEmpty();
        }
    }

    void stopStudio() throws Exception {
        studio.close();
        studio = () -> {};
    }

    Path mapping() {
        return folder.resolve("test.yaml");
    }

    Page open(String yaml, String json) throws IOException {
        return open(yaml, "sample.json", json);
    }

    Page open(String yaml, String sampleName, String sample) throws IOException {
        Files.writeString(mapping(), yaml);
        return open(new Desk(folder, sampleName, sample, yaml).studio);
    }

    Page open(Studio served) throws IOException {
        StudioServer server = new StudioServer(served, 0);
        studio = server;
        return page.open(server.ticketAddress());
    }

    /** Opens the Studio that the command starts, in a process of its own. */
    Page openCommand(String... arguments) throws IOException {
        Process command = datamapper(arguments);
        studio = () -> command.destroyForcibly().waitFor();
        return page.open(
                new BufferedReader(new InputStreamReader(command.getInputStream(), StandardCharsets.UTF_8)).readLine());
    }

    /** A test's process is too short-lived for the optimising compiler. */
    String compilerOption() {
        return "-XX:TieredStopAtLevel=1";
    }

    Process datamapper(String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, compilerOption(), "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
