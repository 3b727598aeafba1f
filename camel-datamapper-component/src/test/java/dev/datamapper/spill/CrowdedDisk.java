package dev.datamapper.spill;

import java.nio.file.Path;
import java.time.Duration;

/** Makes a folder count as full, and its files as idle. */
public final class CrowdedDisk {
    private CrowdedDisk() {}

    public static void under(Path folder) {
        new KeptFiles(() -> 0, Duration.ZERO).serve(folder);
    }
}
