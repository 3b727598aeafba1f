package dev.datamapper.cli.studio.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells when a file that a remembered result came from has changed. */
public final class FileWatch {
    private final Map<Path, List<Long>> stamps = new HashMap<>();

    public void add(Path file) {
        stamps.computeIfAbsent(file, FileWatch::stampOf);
    }

    /** After a change it watches nothing, until files are added again. */
    public boolean sawChange() {
        boolean changed =
                stamps.entrySet().stream().anyMatch(file -> !file.getValue().equals(stampOf(file.getKey())));
        if (changed) {
            stamps.clear();
        }
        return changed;
    }

    private static List<Long> stampOf(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }
}
