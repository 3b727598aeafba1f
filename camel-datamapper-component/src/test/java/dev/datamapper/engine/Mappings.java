package dev.datamapper.engine;

import dev.datamapper.definition.Resource;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.spill.Spool;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;

/** Runs mappings that are given as text. */
public final class Mappings {
    static final Executor NEW_THREAD = task -> new Thread(task).start();

    private Mappings() {}

    /** A mapping called {@code mapping.yaml}, with other files beside it as pairs of name and text. */
    public static Resource file(String yaml, String... others) {
        Map<String, String> files = new HashMap<>(Map.of("mapping.yaml", yaml));
        for (int i = 0; i < others.length; i += 2) {
            files.put(others[i], others[i + 1]);
        }
        return new InMemory("mapping.yaml", files);
    }

    public static Mapping load(String yaml, String... others) {
        return Mapping.load(file(yaml, others), new LoadOptions().threads(new ThreadBudget(3, NEW_THREAD, 4096)));
    }

    public static String run(String yaml, String input) {
        return run(load(yaml), new Request(Input.of(input.getBytes(StandardCharsets.UTF_8))));
    }

    public static String run(Mapping mapping, Request request) {
        try (Result result = mapping.run(request)) {
            return text(result.bytes());
        }
    }

    public static String text(Spool spool) {
        try {
            return new String(spool.toByteArray(), StandardCharsets.UTF_8).stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of each file by its name, or of the one output under no name. A workbook holds the time at which it was made. */
    public static Map<String, String> outputs(Result result) throws IOException {
        if (!result.hasFiles()) {
            return Map.of("", result.charset() == null ? "a workbook" : text(result.bytes()));
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (ResultFile file : result.files()) {
            texts.put(
                    file.name(),
                    file.charset() == null
                            ? "a workbook"
                            : new String(file.bytes().toByteArray(), file.charset()).stripTrailing());
        }
        return texts;
    }

    private record InMemory(String location, Map<String, String> files) implements Resource {
        @Override
        public InputStream open() throws IOException {
            if (!files.containsKey(location)) {
                throw new FileNotFoundException(location);
            }
            return new ByteArrayInputStream(files.get(location).getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public Resource resolve(String reference) {
            return new InMemory(reference, files);
        }
    }
}
