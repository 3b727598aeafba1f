package dev.datamapper.spark.storage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * What Hadoop gets wrong on a machine's own disks: it takes links and pipes for files, passes over a name that it cannot open,
 * and ignores the umask.
 */
final class LocalFiles {
    private LocalFiles() {}

    static void checkName(String name) throws IOException {
        try {
            Path unused = Path.of(name);
        } catch (InvalidPathException e) {
            throw new IOException(
                    name + " is no name on this system; where it has letters beyond ASCII, set LANG=C.UTF-8", e);
        }
    }

    /** Also for a file that is not there yet. */
    static Path real(Path file) throws IOException {
        Path folder = file.getParent();
        return folder == null || Files.exists(file)
                ? file.toRealPath()
                : real(folder).resolve(file.getFileName());
    }

    static boolean isDevice(Path file) {
        return file.startsWith("/dev/stdout")
                || file.startsWith("/dev/stderr")
                || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    static OutputStream create(Path file) throws IOException {
        return new BufferedOutputStream(
                isDevice(file)
                        ? Files.newOutputStream(file, StandardOpenOption.APPEND)
                        : Files.newOutputStream(file, StandardOpenOption.CREATE_NEW));
    }

    static void force(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }
}
