package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.delivery.Eip;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.camel.Processor;
import org.apache.camel.model.NoOutputDefinition;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.reifier.ProcessorReifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EipClassificationTest {
    @TempDir
    Path work;

    static final class TeleportDefinition extends NoOutputDefinition<TeleportDefinition> {
        @Override
        public String getShortName() {
            return "teleport";
        }

        @Override
        public TeleportDefinition copyDefinition() {
            return new TeleportDefinition();
        }
    }

    @Test
    void everyEipOfCamelsModelIsClassified() throws Exception {
        List<String> names = new ArrayList<>();
        Path model = Path.of(ProcessorDefinition.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (JarFile jar = new JarFile(model.toFile())) {
            for (String file : jar.stream().map(JarEntry::getName).toList()) {
                if (file.matches("org/apache/camel/model/.*Definition\\.class")) {
                    Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
                    if (ProcessorDefinition.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                        names.add(
                                ((ProcessorDefinition<?>) type.getConstructor().newInstance()).getShortName());
                    }
                }
            }
        }
        assertThat(names).contains("split", "wireTap", "aggregate");
        assertThat(names).filteredOn(name -> Eip.named(name) == Eip.UNKNOWN).isEmpty();
    }

    @Test
    void behindAnUnknownEipOnlyTheSaveStepSaves() throws Exception {
        ProcessorReifier.registerReifier(
                TeleportDefinition.class,
                (route, definition) -> new ProcessorReifier<>(route, (TeleportDefinition) definition) {
                    @Override
                    public Processor createProcessor() {
                        return exchange -> {};
                    }
                });
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> {
                r.from("direct:in")
                        .to(feed.mapper, "direct:new")
                        .filter(r.header("Key").isEqualTo("message2"))
                        .to("datamapper:save");
                r.from("direct:new").addOutput(new TeleportDefinition());
            });
            feed.expectLeftOut(feed.send(Feed.RECORDS, null), "does not know what teleport does");
            feed.expectSaved(feed.send(Feed.RECORDS, null));
        }
    }
}
