package dev.datamapper.spark.storage;

import dev.datamapper.format.Input;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Hadoop's file systems, as far as a run needs them. */
public final class Storage {
    private static final int BUFFER = 64 * 1024;
    private static final Pattern WITH_SCHEME = Pattern.compile("[a-z][a-z0-9+.-]+:/.*");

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

    static boolean hasScheme(String path) {
        return WITH_SCHEME.matcher(path).matches();
    }

    /** Hadoop alone would take the start of {@code pay-10:30.csv} for a scheme. */
    public static Path pathOf(String path) {
        return hasScheme(path) ? new Path(path) : new Path(null, null, path);
    }

    public static Path within(Path folder, String name) {
        return new Path(folder, new Path(null, null, name));
    }

    public Path qualified(String path) throws IOException {
        Path given = pathOf(path);
        return systemOf(given).makeQualified(given);
    }

    /** Null on any other file system than the machine's own. */
    private java.nio.file.@Nullable Path local(Path path) throws IOException {
        if (!(systemOf(path) instanceof RawLocalFileSystem system)) {
            return null;
        }
        File file = system.pathToFile(path);
        LocalFiles.checkName(file.getPath());
        return file.toPath();
    }

    /** Where its links lead. */
    public Path real(Path path) throws IOException {
        java.nio.file.Path local = local(path);
        return local == null || LocalFiles.isDevice(local)
                ? path
                : new Path("file", null, LocalFiles.real(local).toString());
    }

    /** Such as {@code /dev/null} or a named pipe, which has no length and which a file must not replace. */
    public boolean isDevice(Path path) throws IOException {
        java.nio.file.Path local = local(path);
        return local != null && LocalFiles.isDevice(local);
    }

    public boolean isFolder(Path path) throws IOException {
        FileStatus status = statusOf(path);
        return status != null && status.isDirectory();
    }

    /** On the default file system. */
    public Path temporaryFolder() throws IOException {
        Path folder = qualified(hadoop.get("hadoop.tmp.dir"));
        createFolders(folder);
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
        return StoredFile.of(systemOf(path).getFileStatus(path));
    }

    /** Fails for a name that it cannot follow, such as a link to a disk that is not mounted. */
    public List<FileStatus> list(Path folder, PathFilter wanted) throws IOException {
        FileSystem system = systemOf(folder);
        java.nio.file.Path local = local(folder);
        if (local == null) {
            return List.of(system.listStatus(folder, wanted));
        }
        List<FileStatus> found = new ArrayList<>();
        for (String name : LocalFiles.namesIn(local)) {
            Path path = within(folder, name);
            if (wanted.accept(path)) {
                LocalFiles.checkName(name);
                found.add(system.getFileStatus(path));
            }
        }
        return found;
    }

    public Input input(StoredFile file) {
        return Input.of(new Input.Bytes(new FileOpener(this, file), null, true, null, null))
                .named(file.name());
    }

    public FSDataInputStream open(String file) throws IOException {
        Path path = new Path(file);
        return systemOf(path).open(path, BUFFER);
    }

    /** A new file in a folder that is there, or a device. */
    public OutputStream create(Path path) throws IOException {
        java.nio.file.Path local = local(path);
        return local != null ? LocalFiles.create(local) : systemOf(path).create(path, false, BUFFER);
    }

    public void createFolders(Path folder) throws IOException {
        java.nio.file.Path local = local(folder);
        if (local != null) {
            Files.createDirectories(local);
        } else {
            systemOf(folder).mkdirs(folder);
        }
    }

    /** Makes a closed local file outlast a power cut. */
    public void force(Path file) throws IOException {
        java.nio.file.Path local = local(file);
        if (local != null) {
            LocalFiles.force(local);
        }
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
