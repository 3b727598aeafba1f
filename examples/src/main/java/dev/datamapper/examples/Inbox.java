package dev.datamapper.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** The folder that the file routes poll. */
record Inbox(Path folder) {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** Hands the routes a copy of each file, one at a time so that the results come in a fixed order. */
    void feed(Path samples) throws IOException, InterruptedException {
        try (Stream<Path> files = Files.walk(samples)) {
            for (Path sample : files.filter(Inbox::isPolled).sorted().toList()) {
                Path copy = folder.resolve(samples.relativize(sample));
                Files.createDirectories(copy.getParent());
                Files.copy(sample, copy, StandardCopyOption.REPLACE_EXISTING);
                awaitTaken(copy);
            }
        }
    }

    /** A route moves its file away when it is done with it. */
    static void awaitTaken(Path file) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Files.exists(file)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("no route took " + file + " within a minute");
            }
            Thread.sleep(20);
        }
    }

    private static boolean isPolled(Path file) {
        return Files.isRegularFile(file) && !file.getFileName().toString().startsWith(".");
    }
}
