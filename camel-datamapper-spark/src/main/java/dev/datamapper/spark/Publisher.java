package dev.datamapper.spark;

import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spark.driver.ClusterRun;
import dev.datamapper.spark.driver.SplicedOutput;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spill.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.Syncable;
import org.jspecify.annotations.Nullable;

/** Makes the output and the rejects of a job under hidden names, and then renames them, so that nobody sees a part of either. */
final class Publisher implements Closeable {
    private static final byte[] NO_REJECTS = {'[', ']', '\n'};

    private final Destinations destinations;
    private final Storage storage;
    private final PrintStream standardOutput;
    private final WorkFolder work;

    /** That one, and those of the drafts. */
    private final List<WorkFolder> folders = new ArrayList<>();

    /** @param workPlace null for the default */
    Publisher(Destinations destinations, @Nullable Path workPlace, Storage storage, PrintStream standardOutput)
            throws IOException {
        this.destinations = destinations;
        this.storage = storage;
        this.standardOutput = standardOutput;
        this.work = newFolder(workPlace != null ? workPlace : defaultWorkPlace());
    }

    private Path defaultWorkPlace() throws IOException {
        Path output = destinations.output;
        return output == null || storage.isDevice(output) ? storage.temporaryFolder() : destinations.folderOf(output);
    }

    WorkFolder work() {
        return work;
    }

    private WorkFolder newFolder(Path parent) throws IOException {
        WorkFolder folder = WorkFolder.createIn(parent, storage);
        folders.add(folder);
        storage.systemOf(parent).deleteOnExit(new Path(folder.path()));
        return folder;
    }

    /** A name from which a rename reaches the place. */
    private Path draftFor(Path place) throws IOException {
        return newFolder(destinations.folderOf(place)).newFile();
    }

    void publish(ClusterRun.Mapped mapped) throws IOException {
        Result result = mapped.result();
        if (result.rejectedWhole()) {
            publishRejects(result);
            throw new SourceException(
                    "the one record was rejected, so there is no output: see " + destinations.rejects);
        }
        Delivery output = prepare(result, mapped.output());
        publishRejects(result);
        output.run();
    }

    /** The last step, before which nobody sees anything. */
    @FunctionalInterface
    private interface Delivery {
        void run() throws IOException;
    }

    /** @param bytes null for several files */
    private Delivery prepare(Result result, @Nullable SplicedOutput bytes) throws IOException {
        Path output = destinations.output;
        if (output == null) {
            return () -> print(Objects.requireNonNull(bytes));
        } else if (bytes == null) {
            return prepareFiles(result, output);
        }
        return destinations.inParts
                ? prepareParts(bytes, result.format().toString(), output)
                : prepareFile(bytes::writeTo, output);
    }

    private void print(SplicedOutput bytes) throws IOException {
        bytes.writeTo(standardOutput);
        if (standardOutput.checkError()) {
            throw new IOException("standard output did not take all that was written");
        }
    }

    private void publishRejects(Result result) throws IOException {
        if (destinations.rejects != null) {
            Spool kept = result.rejects();
            prepareFile(kept != null ? kept::writeTo : out -> out.write(NO_REJECTS), destinations.rejects)
                    .run();
        }
    }

    private Delivery prepareFile(SplicedOutput.Content content, Path place) throws IOException {
        if (storage.isDevice(place)) {
            return () -> {
                try (OutputStream out = storage.create(place)) {
                    content.writeTo(out);
                }
            };
        }
        Path draft = draftFor(place);
        write(draft, content);
        keepPermissions(place, draft);
        return () -> storage.move(draft, place);
    }

    private Delivery prepareParts(SplicedOutput bytes, String extension, Path folder) throws IOException {
        Path draft = draftFor(folder);
        writeParts(bytes, draft, extension);
        // Other files may have come while the job ran.
        destinations.checkHoldsOnlyParts(folder);
        keepPermissions(folder, draft);
        return () -> {
            if (storage.statusOf(folder) != null) {
                storage.move(folder, draftFor(folder));
            }
            storage.move(draft, folder);
        };
    }

    /** Other files in the folder stay. */
    private Delivery prepareFiles(Result result, Path folder) throws IOException {
        boolean exists = storage.isFolder(folder);
        // A folder that is there may be a mount of its own, which no rename from outside reaches.
        Path draft = exists ? newFolder(folder).newFile() : draftFor(folder);
        storage.createFolders(draft);
        for (ResultFile file : result.files()) {
            Path own = Storage.within(draft, file.name());
            storage.createFolders(own.getParent());
            write(own, file.bytes()::writeTo);
            keepPermissions(destinations.placeOf(file), own);
        }
        return () -> {
            if (!exists && storage.statusOf(folder) == null) {
                storage.move(draft, folder);
                return;
            }
            for (ResultFile file : result.files()) {
                Path place = destinations.placeOf(file);
                storage.createFolders(place.getParent());
                storage.move(Storage.within(draft, file.name()), place);
            }
        };
    }

    private void keepPermissions(Path old, Path draft) throws IOException {
        FileStatus existing = storage.statusOf(old);
        if (existing != null) {
            storage.systemOf(draft).setPermission(draft, existing.getPermission());
        }
    }

    private void write(Path file, SplicedOutput.Content content) throws IOException {
        try (OutputStream out = storage.create(file)) {
            content.writeTo(out);
            if (out instanceof Syncable durable) {
                durable.hsync();
            }
        }
        storage.force(file);
    }

    private void writeParts(SplicedOutput bytes, Path folder, String extension) throws IOException {
        FileSystem system = storage.systemOf(folder);
        storage.createFolders(folder);
        bytes.giveTo(new SplicedOutput.Receiver() {
            private int count;

            @Override
            public void accept(SplicedOutput.Content ofDriver) throws IOException {
                write(nextPart(), ofDriver);
            }

            @Override
            public void accept(String fileOfTask) throws IOException {
                Path file = new Path(fileOfTask);
                Path part = nextPart();
                if (storage.systemOf(file).equals(system) && system.rename(file, part)) {
                    storage.force(part);
                } else {
                    write(part, out -> storage.copy(fileOfTask, out));
                }
            }

            private Path nextPart() {
                return new Path(folder, String.format(Locale.ROOT, "part-%07d.%s", count++, extension));
            }
        });
    }

    @Override
    public void close() throws IOException {
        for (WorkFolder folder : folders) {
            Path path = new Path(folder.path());
            storage.delete(path);
            storage.systemOf(path).cancelDeleteOnExit(path);
        }
    }
}
