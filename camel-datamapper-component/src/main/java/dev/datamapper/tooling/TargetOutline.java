package dev.datamapper.tooling;

import dev.datamapper.definition.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a target without data.
 *
 * @param name its name under {@code targets}; null for {@code target}
 * @param steps those that only its records go through
 * @param stepsBefore a preview numbers its steps on from this
 * @param fields those that it writes, as far as the mapping makes them
 * @param fileKey what decides the file of a record; null without {@code split.by}
 * @param maxRecords in one file; null for any number
 * @param dropped the keys that it leaves out of the records
 * @param sheetKey what decides the sheet of a record; null without {@code sheetBy}
 */
public record TargetOutline(
        @Nullable String name,
        Format format,
        List<StepOutline> steps,
        int stepsBefore,
        List<StepOutline.OutlinedField> fields,
        boolean passesSourceFields,
        StepOutline.@Nullable Reads fileKey,
        @Nullable Long maxRecords,
        List<String> dropped,
        StepOutline.@Nullable Reads sheetKey) {}
