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
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.Syncable;
import org.jspecify.annotations.Nullable;

/** Makes the output and the rejects of a job under hidden names, and then renames them, so that nobody sees a part of either. */
final class Publisher implements Closeable {
    private static final Pattern PART = Pattern.compile("part-\\d+\\.\\w+");
    private static final byte[] NO_REJECTS = {'[', ']', '\n'};

    private final Storage storage;
    private final Set<String> inUse;
    private final PrintStream standardOutput;
    private final boolean inParts;
    private final @Nullable Path output;
    private final @Nullable Path rejects;
    private final WorkFolder work;

    /** That one, and those of the drafts. */
    private final List<WorkFolder> folders = new ArrayList<>();

    /** @param inUse the files that the job reads */
    Publisher(JobOptions options, Storage storage, Set<String> inUse, PrintStream standardOutput) throws IOException {
        this.storage = storage;
        this.inUse = inUse;
        this.standardOutput = standardOutput;
        this.inParts = options.parts;
        this.output = options.output == null ? null : storage.qualified(options.output);
        this.rejects = options.rejects == null ? null : storage.qualified(options.rejects);
        if (rejects != null) {
            checkFile(rejects);
            inUse.add(rejects.toString());
        }
        this.work = newFolder(
                options.work != null
                        ? storage.qualified(options.work)
                        : output != null ? folderOf(output) : storage.temporaryFolder());
    }

    WorkFolder work() {
        return work;
    }

    /** Refuses, before any work is done, an output that cannot be written. */
    void check(boolean givesFiles) throws IOException {
        if (givesFiles && (output == null || inParts)) {
            throw new Misuse("this mapping writes several files: name a folder with -o"
                    + (inParts ? ", and leave out --parts" : ""));
        } else if (output == null) {
            return;
        }
        FileStatus existing = storage.statusOf(output);
        if (!givesFiles && !inParts) {
            checkFile(output);
        } else if (existing != null && !existing.isDirectory()) {
            throw new Misuse(output + " is not a folder, and this job writes several files");
        } else if (inParts && inUse.stream().anyMatch(file -> file.startsWith(output + "/"))) {
            throw new Misuse(output + " holds a file that this job uses, and --parts replaces the whole folder");
        } else if (inParts && existing != null) {
            for (FileStatus file : storage.systemOf(output).listStatus(output)) {
                if (!PART.matcher(file.getPath().getName()).matches()) {
                    throw new Misuse(
                            output + " holds " + file.getPath().getName() + ", and --parts replaces the whole folder");
                }
            }
        }
    }

    private void checkFile(Path file) throws IOException {
        FileStatus existing = storage.statusOf(file);
        if (existing != null && !existing.isFile()) {
            throw new Misuse(file + " is a folder, not a file");
        } else if (inUse.contains(file.toString())) {
            throw new Misuse(file + " is named twice, and writing it would destroy what else it holds");
        }
    }

    private Path folderOf(Path file) throws IOException {
        Path folder = file.getParent();
        FileStatus existing = folder == null ? null : storage.statusOf(folder);
        if (folder == null || existing == null || !existing.isDirectory()) {
            throw new Misuse("there is no folder " + (folder == null ? "around " + file : folder));
        }
        return folder;
    }

    private WorkFolder newFolder(Path parent) throws IOException {
        WorkFolder folder = WorkFolder.createIn(parent, storage);
        folders.add(folder);
        storage.systemOf(parent).deleteOnExit(new Path(folder.path()));
        return folder;
    }

    /** A name from which a rename reaches the place. */
    private Path draftFor(Path place) throws IOException {
        return newFolder(folderOf(place)).newFile();
    }

    void publish(ClusterRun.Mapped mapped) throws IOException {
        Result result = mapped.result();
        if (result.rejectedWhole()) {
            publishRejects(result);
            throw new SourceException("the one record was rejected, so there is no output: see " + rejects);
        }
        SplicedOutput bytes = mapped.output();
        if (output == null) {
            publishRejects(result);
            Objects.requireNonNull(bytes).writeTo(standardOutput);
            if (standardOutput.checkError()) {
                throw new IOException("standard output did not take all that was written");
            }
            return;
        }
        Path draft = draftFor(output);
        if (bytes == null) {
            writeFiles(result, draft, output);
        } else if (inParts) {
            writeParts(bytes, draft, result.format().toString());
        } else {
            write(draft, bytes::writeTo);
        }
        publishRejects(result);
        if (bytes == null && storage.statusOf(output) != null) {
            moveFiles(result, draft, output);
        } else if (inParts && storage.statusOf(output) != null) {
            storage.move(output, draftFor(output));
            storage.move(draft, output);
        } else {
            keepPermissions(output, draft);
            storage.move(draft, output);
        }
    }

    private void publishRejects(Result result) throws IOException {
        if (rejects != null) {
            Spool kept = result.rejects();
            Path draft = draftFor(rejects);
            write(draft, kept != null ? kept::writeTo : out -> out.write(NO_REJECTS));
            keepPermissions(rejects, draft);
            storage.move(draft, rejects);
        }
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
    }

    private void writeParts(SplicedOutput bytes, Path folder, String extension) throws IOException {
        FileSystem system = storage.systemOf(folder);
        system.mkdirs(folder);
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
                if (!storage.systemOf(file).equals(system) || !system.rename(file, part)) {
                    write(part, out -> storage.copy(fileOfTask, out));
                }
            }

            private Path nextPart() {
                return new Path(folder, String.format(Locale.ROOT, "part-%07d.%s", count++, extension));
            }
        });
    }

    private void writeFiles(Result result, Path draft, Path folder) throws IOException {
        storage.systemOf(draft).mkdirs(draft);
        for (ResultFile file : result.files()) {
            checkFile(within(folder, file));
            write(within(draft, file), file.bytes()::writeTo);
        }
    }

    /** Other files in the folder stay. */
    private void moveFiles(Result result, Path draft, Path folder) throws IOException {
        for (ResultFile file : result.files()) {
            Path place = within(folder, file);
            storage.systemOf(place).mkdirs(place.getParent());
            keepPermissions(place, within(draft, file));
            storage.move(within(draft, file), place);
        }
    }

    private static Path within(Path folder, ResultFile file) {
        return new Path(folder, new Path(null, null, file.name()));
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
