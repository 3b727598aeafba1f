package dev.datamapper.spark.driver;

import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An output whose header, trailer and some records the driver has written. The files of tasks belong between those. */
public final class SplicedOutput {

    /** Writes a stretch of the output that is no file of its own. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Takes the output from start to end. */
    public interface Receiver {
        void accept(Content ofDriver) throws IOException;

        void accept(String fileOfTask) throws IOException;
    }

    private record Splice(long mark, String file) {}

    private final Storage storage;
    private final boolean leavesFiles;
    private final List<Splice> splices = new ArrayList<>();
    private @Nullable Spool own;

    SplicedOutput(Storage storage, boolean leavesFiles) {
        this.storage = storage;
        this.leavesFiles = leavesFiles;
    }

    void add(String file, Spool atItsEnd) throws IOException {
        if (leavesFiles) {
            splices.add(new Splice(atItsEnd.mark(), file));
        } else {
            storage.copy(file, atItsEnd);
        }
    }

    SplicedOutput complete(Spool bytes) {
        if (!splices.isEmpty() && bytes.placeOf(0) < 0) {
            throw new Retry(Retry.Without.SPLICED_OUTPUT);
        }
        own = bytes;
        return this;
    }

    public void giveTo(Receiver receiver) throws IOException {
        Spool bytes = Objects.requireNonNull(own);
        try (InputStream in = bytes.open()) {
            long given = 0;
            for (Splice splice : splices) {
                long place = bytes.placeOf(splice.mark());
                give(in, place - given, receiver);
                receiver.accept(splice.file());
                given = place;
            }
            give(in, bytes.size() - given, receiver);
        }
    }

    private static void give(InputStream in, long length, Receiver receiver) throws IOException {
        if (length > 0) {
            receiver.accept(out -> IOUtils.copyBytes(in, out, length, false));
        }
    }

    public void writeTo(OutputStream out) throws IOException {
        giveTo(new Receiver() {
            @Override
            public void accept(Content ofDriver) throws IOException {
                ofDriver.writeTo(out);
            }

            @Override
            public void accept(String fileOfTask) throws IOException {
                storage.copy(fileOfTask, out);
            }
        });
    }
}
