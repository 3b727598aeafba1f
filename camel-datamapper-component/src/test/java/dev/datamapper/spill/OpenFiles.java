package dev.datamapper.spill;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Counts the files that this JVM has open, with or without a name. */
public final class OpenFiles {
    private static final Path HANDLES = Path.of("/proc/self/fd");

    private OpenFiles() {}

    public static long under(Path folder) throws IOException {
        assumeTrue(Files.isDirectory(HANDLES), "only Linux lists open files");
        try (Stream<Path> handles = Files.list(HANDLES)) {
            return handles.filter(handle -> leadsInto(handle, folder)).count();
        }
    }

    /** The count once the garbage collector has had its chance to bring it to zero. */
    public static long afterCollection(Path folder) throws IOException, InterruptedException {
        for (int tries = 0; tries < 200 && under(folder) > 0; tries++) {
            System.gc();
            Thread.sleep(20);
        }
        return under(folder);
    }

    private static boolean leadsInto(Path handle, Path folder) {
        try {
            return Files.readSymbolicLink(handle).startsWith(folder);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
