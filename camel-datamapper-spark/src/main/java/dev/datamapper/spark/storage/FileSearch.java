package dev.datamapper.spark.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/** Finds what a name, a folder or a pattern stands for. Hadoop's own search fails beside any file with a colon in its name. */
public final class FileSearch {
    /** As Spark has it: {@code _SUCCESS} is no part of a feed. */
    private static final PathFilter VISIBLE =
            path -> !path.getName().startsWith(".") && !path.getName().startsWith("_");

    private final Storage storage;

    public FileSearch(Storage storage) {
        this.storage = storage;
    }

    /** What has this name, lies in this folder or matches this pattern, be it a file or not; in the order of the paths. */
    public List<FileStatus> find(String pattern) throws IOException {
        FileStatus exact = storage.statusOf(storage.qualified(pattern));
        List<FileStatus> found = new ArrayList<>();
        if (exact == null) {
            for (String alternative : GlobExpander.expand(pattern)) {
                found.addAll(matching(storage.qualified(alternative)));
            }
        } else {
            found.addAll(exact.isDirectory() ? storage.list(exact.getPath(), VISIBLE) : List.of(exact));
        }
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(status -> status.getPath().toString()))
                .toList();
    }

    private List<FileStatus> matching(Path pattern) throws IOException {
        FileStatus exact = storage.statusOf(pattern);
        if (exact != null || pattern.isRoot()) {
            return Stream.ofNullable(exact).toList();
        }
        PathFilter name = new GlobFilter(pattern.getName(), VISIBLE);
        List<FileStatus> found = new ArrayList<>();
        for (FileStatus parent : matching(pattern.getParent())) {
            if (parent.isDirectory()) {
                found.addAll(storage.list(parent.getPath(), name));
            }
        }
        return found;
    }
}
