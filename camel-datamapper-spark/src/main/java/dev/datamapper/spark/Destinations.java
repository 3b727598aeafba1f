package dev.datamapper.spark;

import dev.datamapper.engine.ResultFile;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.tooling.MessageText;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Where the output and the rejects of a job go. It refuses a place that cannot be written, or where that would destroy other files. */
final class Destinations {
    private static final Pattern PART = Pattern.compile("part-\\d{7,}\\.\\w+");

    /** Null for standard output. */
    final @Nullable Path output;

    final @Nullable Path rejects;
    final boolean inParts;

    private final Storage storage;
    private final Set<Path> inUse = new HashSet<>();

    /** @param used the files and folders that the job uses otherwise */
    Destinations(JobOptions options, Storage storage, List<Path> used) throws IOException {
        this.storage = storage;
        this.inParts = options.parts;
        this.output = options.output == null ? null : storage.real(storage.qualified(options.output));
        this.rejects = options.rejects == null ? null : storage.real(storage.qualified(options.rejects));
        for (Path path : used) {
            inUse.add(storage.real(path));
        }
        if (rejects != null) {
            checkFile(rejects);
            inUse.add(rejects);
        }
    }

    /** Before any work is done. */
    void checkOutput(boolean givesFiles) throws IOException {
        if (givesFiles && (output == null || inParts)) {
            throw new Misuse("this mapping writes several files: name a folder with -o"
                    + (inParts ? ", and leave out --parts" : ""));
        } else if (output == null) {
            return;
        }
        if (!givesFiles && !inParts) {
            checkFile(output);
            return;
        }
        folderOf(output);
        if (storage.statusOf(output) != null && !storage.isFolder(output)) {
            throw new Misuse(output + " is not a folder, and this job writes several files");
        } else if (inParts) {
            checkHoldsOnlyParts(output);
        }
    }

    void checkHoldsOnlyParts(Path folder) throws IOException {
        if (inUse.stream().anyMatch(path -> isWithin(path, folder))) {
            throw new Misuse(folder + " holds a file that this job uses, and --parts replaces the whole folder");
        }
        if (!storage.isFolder(folder)) {
            return;
        }
        for (FileStatus file : storage.list(folder, any -> true)) {
            String name = file.getPath().getName();
            if (!PART.matcher(name).matches() || !file.isFile()) {
                throw new Misuse(folder + " holds " + name + ", and --parts replaces the whole folder");
            }
        }
    }

    private void checkFile(Path file) throws IOException {
        folderOf(file);
        if (storage.isFolder(file)) {
            throw new Misuse(file + " is a folder, not a file");
        } else if (inUse.contains(file) && !storage.isDevice(file)) {
            throw new Misuse(file + " is named twice, and writing it would destroy what else it holds");
        }
    }

    Path folderOf(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder == null || !storage.isFolder(folder)) {
            throw new Misuse("there is no folder " + (folder == null ? "around " + file : folder));
        }
        return folder;
    }

    /** For one of the files of a mapping with {@code split} or {@code targets}. */
    Path placeOf(ResultFile file) throws IOException {
        Path folder = Objects.requireNonNull(output);
        Path place = storage.real(Storage.within(folder, file.name()));
        Path existing = place;
        while (storage.statusOf(existing) == null) {
            existing = existing.getParent();
        }
        if (!isWithin(place, folder)) {
            throw refusal(file, "leads out of " + folder + " through a link");
        } else if (storage.isDevice(existing) || existing.equals(place) == storage.isFolder(existing)) {
            throw refusal(file, "has no place in " + folder + ", where something else has that name");
        } else if (inUse.contains(place)) {
            throw refusal(file, "would replace a file that this job uses: name another folder with -o");
        }
        return place;
    }

    private static boolean isWithin(Path path, Path folder) {
        return (path + "/").startsWith(folder + "/");
    }

    private static Misuse refusal(ResultFile file, String reason) {
        return new Misuse("the output " + MessageText.quote(file.name()) + " " + reason);
    }
}
