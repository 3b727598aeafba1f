package dev.datamapper.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a page of the manual: its {@code yaml route} blocks, and the mappings whose first line names their file. */
abstract class RecipeFixture {
    @TempDir
    Path folder;

    final CamelContext context = new DefaultCamelContext();

    private final Path page;

    RecipeFixture(String page) {
        this.page = Path.of("../docs", page);
    }

    @AfterEach
    void stopContext() {
        context.stop();
    }

    @Test
    void thePagesJavaIsThatOfItsTest() throws IOException {
        String source =
                Files.readString(Path.of("src/test/java", getClass().getName().replace('.', '/') + ".java"));

        assertThat(blocks("java recipe"))
                .allSatisfy(block -> assertThat(source.replaceAll("\\s", "")).contains(block.replaceAll("\\s", "")));
    }

    String text() throws IOException {
        return Files.readString(page);
    }

    List<String> blocks(String kind) throws IOException {
        return Pattern.compile("(?ms)^```" + kind + "\\n(.*?)^```")
                .matcher(text())
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    void start() throws Exception {
        start(UnaryOperator.identity());
    }

    /** @param edit changes each route and mapping, as the page says that a reader may */
    void start(UnaryOperator<String> edit) throws Exception {
        Files.createDirectory(folder.resolve("mappings"));
        for (String mapping : blocks("yaml mapping")) {
            if (mapping.startsWith("# ")) {
                Files.writeString(folder.resolve(mapping.substring(2, mapping.indexOf('\n'))), edit.apply(mapping));
            }
        }
        context.setApplicationContextClassLoader(
                new URLClassLoader(new URL[] {folder.toUri().toURL()}));
        context.getComponent("datamapper", DataMapperComponent.class)
                .setStateDirectory(folder.resolve("state").toString());
        for (String name : List.of("outbox", "rejects")) {
            context.getPropertiesComponent()
                    .addInitialProperty(
                            name, Files.createDirectory(folder.resolve(name)).toString());
        }
        List<String> routes = blocks("yaml route");
        if (!routes.isEmpty()) {
            PluginHelper.getRoutesLoader(context)
                    .loadRoutes(ResourceHelper.fromString("routes.yaml", edit.apply(String.join("", routes))));
        }
        context.start();
    }

    Exchange send(String uri, Object body) {
        return context.createProducerTemplate()
                .request(uri, exchange -> exchange.getMessage().setBody(body));
    }

    Exchange succeed(String uri, Object body) {
        Exchange exchange = send(uri, body);
        if (exchange.getException() != null) {
            throw new AssertionError("the exchange failed", exchange.getException());
        }
        return exchange;
    }

    /** The lines of the folder's files, in the order of their names. It is empty afterwards. */
    List<String> takeLines(String name) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            for (Path file : files.sorted().toList()) {
                lines.addAll(Files.readAllLines(file));
                Files.delete(file);
            }
        }
        return lines;
    }

    Map<String, Object> saved(String scope) {
        return new FileStateStore(folder.resolve("state")).read(new StateScope(scope, null));
    }
}
