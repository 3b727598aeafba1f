package dev.datamapper.spill;

import java.io.IOException;
import java.nio.file.Path;

/** The folder that takes temporary files. */
public record SpillFolder(Path path) {
    public static final SpillFolder SYSTEM = new SpillFolder(Path.of(System.getProperty("java.io.tmpdir")));

    /** Writes a temporary file as a run would, and gives the bytes that the disk has left. */
    public long check() throws IOException {
        TempFile file = new TempFile(path);
        try {
            file.write(0, new byte[1], 1);
        } finally {
            file.close();
        }
        return path.toFile().getUsableSpace();
    }
}
