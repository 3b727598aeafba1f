package dev.datamapper.cli.studio.preview;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run ends, without its records.
 *
 * @param failure null when it gives an output
 */
public record SampleVerdict(@Nullable String failure, long rejects, List<String> missingPaths) {}
