package dev.datamapper.cli.studio.preview;

import dev.datamapper.definition.Format;
import dev.datamapper.tooling.PreviewValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One file or sheet of a run's output, or its start.
 *
 * @param target its name among several; else empty
 * @param text null for a sheet
 * @param rows those of a sheet, each a list of cells
 * @param cut whether there is more than was kept
 */
public record OutputPart(
        String title,
        String target,
        Format format,
        @Nullable String text,
        List<PreviewValue> rows,
        boolean cut) {}
