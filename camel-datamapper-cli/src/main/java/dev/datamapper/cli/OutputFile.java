package dev.datamapper.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file that is replaced in one step, so that nobody ever sees a part of it. */
record OutputFile(Path path) {

    /** Refuses, before any work is done, a file that cannot be written or that the run also uses otherwise. */
    static OutputFile of(Path path, Stream<@Nullable Path> others) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new UsageException(path + " is a folder, not a file");
        } else if (!Files.isDirectory(folder)) {
            throw new UsageException("there is no folder " + folder);
        }
        Path real = real(path);
        for (Path other : others.filter(Objects::nonNull).toList()) {
            if (!isDevice(path) && real.equals(real(other))) {
                throw new UsageException(path + " is named twice, and writing it would destroy what else it holds");
            }
        }
        return new OutputFile(real);
    }

    void write(InputStream content) throws IOException {
        if (isDevice(path)) {
            try (OutputStream out = new FileOutputStream(path.toFile(), true)) {
                content.transferTo(out);
            }
            return;
        }
        Path draft =
                path.resolveSibling(".datamapper-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        draft.toFile().deleteOnExit();
        try (FileOutputStream out = new FileOutputStream(Files.createFile(draft).toFile())) {
            PosixFileAttributeView old = Files.getFileAttributeView(path, PosixFileAttributeView.class);
            if (old != null && Files.exists(path)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            content.transferTo(out);
            out.getFD().sync();
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Such as {@code /dev/null} or a named pipe, which a file must not replace. */
    private static boolean isDevice(Path path) {
        return path.startsWith("/dev/stdout")
                || path.startsWith("/dev/stderr")
                || (Files.exists(path) && !Files.isRegularFile(path));
    }

    static Path real(Path path) throws IOException {
        return Files.exists(path) && !isDevice(path)
                ? path.toRealPath()
                : path.toAbsolutePath().normalize();
    }
}
