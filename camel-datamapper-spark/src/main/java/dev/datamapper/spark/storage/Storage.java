package dev.datamapper.spark.storage;

import dev.datamapper.format.Input;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Hadoop's file systems, as far as a run needs them. */
public final class Storage {
    private static final int BUFFER = 64 * 1024;

    private final Configuration hadoop;

    /** Lets an {@link Input} be traced back to its file. */
    public record FileOpener(Storage storage, StoredFile file) implements Input.Opener<InputStream> {
        @Override
        public InputStream open() throws IOException {
            return storage.open(file.path());
        }
    }

    public Storage(Configuration hadoop) {
        this.hadoop = hadoop;
    }

    /** For local files, one that leaves no checksum files beside them. */
    public FileSystem systemOf(Path path) throws IOException {
        FileSystem system = path.getFileSystem(hadoop);
        return system instanceof LocalFileSystem local ? local.getRaw() : system;
    }

    public Path qualified(String path) throws IOException {
        Path given = new Path(path);
        return systemOf(given).makeQualified(given);
    }

    /** On the default file system. */
    public Path temporaryFolder() throws IOException {
        Path folder = qualified(hadoop.get("hadoop.tmp.dir"));
        systemOf(folder).mkdirs(folder);
        return folder;
    }

    /** Null where there is nothing. */
    public @Nullable FileStatus statusOf(Path path) throws IOException {
        try {
            return systemOf(path).getFileStatus(path);
        } catch (FileNotFoundException e) {
            return null;
        }
    }

    public StoredFile file(Path path) throws IOException {
        return fileOf(systemOf(path).getFileStatus(path));
    }

    /** The file of this name, those in this folder, or those that match this pattern; in the order of their paths. */
    public List<StoredFile> find(String pattern) throws IOException {
        Path path = qualified(pattern);
        FileStatus exact = statusOf(path);
        if (exact != null && exact.isFile()) {
            return List.of(fileOf(exact));
        }
        FileSystem system = systemOf(path);
        FileStatus[] found = exact != null ? system.listStatus(path) : system.globStatus(path);
        return Stream.ofNullable(found)
                .flatMap(Arrays::stream)
                .filter(status -> status.isFile() && !isHidden(status.getPath().getName()))
                .map(Storage::fileOf)
                .sorted(Comparator.comparing(StoredFile::path))
                .toList();
    }

    /** As Spark has it: {@code _SUCCESS} is no part of a feed. */
    private static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("_");
    }

    private static StoredFile fileOf(FileStatus status) {
        return new StoredFile(status.getPath().toString(), status.getLen());
    }

    public Input input(StoredFile file) {
        return Input.of(new Input.Bytes(new FileOpener(this, file), null, true, null, null))
                .named(file.name());
    }

    public FSDataInputStream open(String file) throws IOException {
        Path path = new Path(file);
        return systemOf(path).open(path, BUFFER);
    }

    public OutputStream create(Path path) throws IOException {
        return systemOf(path).create(path, false, BUFFER);
    }

    public void copy(String file, OutputStream out) throws IOException {
        try (InputStream in = open(file)) {
            IOUtils.copyBytes(in, out, BUFFER);
        }
    }

    /** Replaces a file in one step, where the file system can. */
    public void move(Path from, Path to) throws IOException {
        if (!systemOf(from).rename(from, to)) {
            FileContext.getFileContext(from.toUri(), hadoop).rename(from, to, Options.Rename.OVERWRITE);
        }
    }

    public void delete(Path path) throws IOException {
        systemOf(path).delete(path, true);
    }
}
