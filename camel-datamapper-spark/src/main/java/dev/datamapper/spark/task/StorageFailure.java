package dev.datamapper.spark.task;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A task could not write. That is no doubt about its records, so Spark must hear of it and try again. */
final class StorageFailure extends UncheckedIOException {
    StorageFailure(IOException cause) {
        super(cause);
    }
}
