package dev.datamapper.cli;

import dev.datamapper.engine.ResultFile;
import dev.datamapper.tooling.MessageText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the files of a mapping with {@code split} or {@code targets} go. Other files in it stay. */
record OutputFolder(Path path, Set<Path> inUse) {

    /** @param others the files that the run uses otherwise */
    static OutputFolder of(@Nullable Path path, Stream<@Nullable Path> others) throws IOException {
        if (path == null) {
            throw new UsageException("this mapping writes several files: name a folder with -o");
        } else if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new UsageException(path + " is not a folder, and this mapping writes several files");
        }
        Set<Path> inUse = new HashSet<>();
        for (Path other : others.filter(Objects::nonNull).toList()) {
            inUse.add(OutputFile.real(other));
        }
        return new OutputFolder(path, inUse);
    }

    /** Writes none unless each has a place. */
    void write(Iterable<ResultFile> files) throws IOException {
        Path folder = Files.createDirectories(path).toRealPath();
        for (ResultFile file : files) {
            placeOf(file, folder);
        }
        for (ResultFile file : files) {
            Path place = placeOf(file, folder);
            Files.createDirectories(place.getParent());
            new OutputFile(place).write(file.bytes().open());
        }
    }

    private Path placeOf(ResultFile file, Path folder) throws IOException {
        Path place;
        try {
            place = folder.resolve(file.name());
        } catch (InvalidPathException e) {
            throw refusal(file, "is no name on this system; where it has letters beyond ASCII, set LANG=C.UTF-8");
        }
        Path existing = place;
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        if (!existing.toRealPath().startsWith(folder)) {
            throw refusal(file, "leads out of " + path + " through a link");
        } else if (existing.equals(place) ? !Files.isRegularFile(place) : !Files.isDirectory(existing)) {
            throw refusal(file, "has no place in " + path + ", where something else has that name");
        } else if (inUse.contains(OutputFile.real(place))) {
            throw refusal(file, "would replace a file that this run uses: name another folder with -o");
        }
        return place;
    }

    private static UsageException refusal(ResultFile file, String reason) {
        return new UsageException("the output " + MessageText.quote(file.name()) + " " + reason);
    }
}
