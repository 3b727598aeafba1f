package dev.datamapper.spark.task;

import dev.datamapper.format.Input;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.storage.WorkFolder;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * All that an executor needs to compile a mapping as the driver did, and to answer its expressions.
 *
 * @param variables {@link Files} stand for their content
 * @param splitSize the most bytes of a file that one task reads. All other sizes follow from it
 */
public record JobSetup(
        ShippedFiles files,
        @Nullable String sourceFormat,
        @Nullable String targetFormat,
        Map<String, ?> parameters,
        Map<String, ?> headers,
        Map<String, ?> variables,
        WorkFolder work,
        long splitSize,
        SerializableConfiguration hadoop)
        implements Serializable {

    /** One feed, in this order. */
    public record Files(List<StoredFile> all) implements Serializable {
        public Input asInput(Storage storage) {
            return all.size() == 1
                    ? storage.input(all.get(0))
                    : Input.ofParts(all.stream().map(storage::input).toList());
        }
    }

    public JobSetup withoutParameters() {
        return new JobSetup(files, sourceFormat, targetFormat, Map.of(), headers, variables, work, splitSize, hadoop);
    }

    public static final long DEFAULT_SPLIT_SIZE = 32L << 20;
    public static final long MAX_SPLIT_SIZE = 1L << 30;
}
