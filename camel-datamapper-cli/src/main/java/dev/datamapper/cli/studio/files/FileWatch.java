package dev.datamapper.cli.studio.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells when a file that a remembered result came from has changed. */
public final class FileWatch {
    private final Map<Path, List<Long>> stamps = new ConcurrentHashMap<>();

    public void add(Path file) {
        stamps.computeIfAbsent(file, FileWatch::stampOf);
    }

    public boolean sawChange() {
        return stamps.entrySet().stream().anyMatch(file -> !file.getValue().equals(stampOf(file.getKey())));
    }

    public void clear() {
        stamps.clear();
    }

    private static List<Long> stampOf(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }
}
