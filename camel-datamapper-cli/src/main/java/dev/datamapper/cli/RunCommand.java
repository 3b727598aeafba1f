package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.Spool;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.StateStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Maps a file or standard input.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  datamapper run pay.yaml pay.json",
            "  datamapper run pay.yaml pay.json --to xlsx -o pay.xlsx --rejects bad.json",
            "  datamapper run pay.yaml page1.json page2.json --variable deductions=@deductions.csv",
            "  gunzip -c pay.xml.gz | datamapper run pay.yaml -p Region=EU"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<ExitCode> {

    @Parameters(index = "0", paramLabel = "MAPPING", description = "The mapping file.")
    Path mappingFile;

    @Parameters(
            index = "1",
            arity = "0..*",
            paramLabel = "INPUT",
            description = "Several are one feed. Default: standard input.")
    List<Path> inputFiles = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "Replaced only when the run succeeds. Default: standard output. With split or targets, a folder.")
    @Nullable
    Path outputFile;

    @Mixin
    MessageOptions message = new MessageOptions();

    @Option(names = "--to", paramLabel = "FORMAT", description = "The output's format, in place of the mapping's.")
    @Nullable
    Format to;

    @Option(
            names = "--rejects",
            paramLabel = "FILE",
            description = "Sets records with errors aside, as JSON. Without it, the first one fails the run.")
    @Nullable
    Path rejectsFile;

    @Option(
            names = "--max-rejects",
            paramLabel = "LIMIT",
            description = "A count or a percentage past which the run fails. Default: more than 10 and more than 10%%.")
    @Nullable
    String maxRejects;

    @Option(names = "--state", paramLabel = "DIR", description = "Reads and saves parameters and snapshots there.")
    @Nullable
    Path stateFolder;

    @Option(names = "--state-key", paramLabel = "KEY", description = "Keeps them apart for a vendor or tenant.")
    @Nullable
    String stateKey;

    @Option(
            names = {"-q", "--quiet"},
            description = "Leaves out the progress bar and the counts.")
    boolean quiet;

    @Override
    public ExitCode call() throws IOException {
        if (to != null && !to.isWritable()) {
            throw new UsageException(to + " is a format for sources only");
        } else if (stateKey != null && (stateFolder == null || stateKey.isEmpty())) {
            throw new UsageException("--state-key needs a key, and --state DIR");
        }
        RejectLimit limit = rejectLimit();

        OutputFile rejects = rejectsFile == null ? null : OutputFile.of(rejectsFile, filesRead());
        StateStore store = stateFolder == null ? null : new FileStateStore(stateFolder);
        Mapping mapping = message.load(
                new MappingFile(mappingFile),
                MappingFile.options().targetFormat(to).stateStore(store));
        OutputFolder folder = mapping.givesFiles()
                ? OutputFolder.of(outputFile, Stream.concat(filesRead(), Stream.of(rejectsFile)))
                : null;
        OutputFile output = outputFile == null || folder != null
                ? null
                : OutputFile.of(outputFile, Stream.concat(filesRead(), Stream.of(rejectsFile)));
        if (store != null && mapping.savesParameters()) {
            store.check();
        }
        try (Result result = run(mapping, limit)) {
            if (rejects != null) {
                Spool rejected = result.rejects();
                rejects.write(
                        rejected != null ? rejected.open() : new ByteArrayInputStream(new byte[] {'[', ']', '\n'}));
            }
            if (result.rejectedWhole()) {
                throw new SourceException("the one record was rejected, so there is no output: see " + rejectsFile);
            }
            if (folder != null) {
                folder.write(result.files());
            } else {
                deliver(result, output);
            }
            Optional.ofNullable(result.pendingSave()).ifPresent(Runnable::run);
            report(result, mapping);
        }
        return ExitCode.SUCCESS;
    }

    private Stream<@Nullable Path> filesRead() {
        return Stream.of(
                        List.of(mappingFile), inputFiles, message.values.files().values())
                .flatMap(Collection::stream);
    }

    private @Nullable RejectLimit rejectLimit() {
        if (maxRejects != null && rejectsFile == null) {
            throw new UsageException("--max-rejects needs --rejects FILE");
        }
        return rejectsFile == null ? null : rejectLimitOf(maxRejects);
    }

    static RejectLimit rejectLimitOf(@Nullable String maxRejects) {
        try {
            return maxRejects == null ? RejectLimit.DEFAULT : RejectLimit.parse(maxRejects);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()).replace("maxRejects", "--max-rejects"));
        }
    }

    private Result run(Mapping mapping, @Nullable RejectLimit limit) throws IOException {
        Input input = MessageOptions.input(inputFiles);
        try (ReadingBar bar =
                Terminal.ERR.isInteractive() && !quiet && inputFiles.size() < 2 ? new ReadingBar(input) : null) {
            return mapping.run(message.request(bar == null ? input : bar.input())
                    .rejects(limit)
                    .identity(stateFolder != null && mapping.savesSnapshots() ? identityOfInput() : null)
                    .stateKey(stateKey));
        }
    }

    /** Lets a snapshot tell a file that comes again from a new one. */
    private @Nullable MessageIdentity identityOfInput() throws IOException {
        if (inputFiles.isEmpty() || !inputFiles.stream().allMatch(Files::isRegularFile)) {
            return null;
        }
        CRC32C checksum = new CRC32C();
        for (Path file : inputFiles) {
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        return new MessageIdentity(String.valueOf(inputFiles.get(0).getFileName()), checksum.getValue());
    }

    private static void deliver(Result result, @Nullable OutputFile output) throws IOException {
        if (output != null) {
            output.write(result.bytes().open());
            return;
        }
        if (Terminal.OUT.isInteractive() && !result.format().isText()) {
            throw new UsageException("a terminal cannot show " + result.format() + ": name a file with -o");
        }
        result.bytes().writeTo(Terminal.OUT.stream());
    }

    /** Even a quiet run tells of rejects, and of a path that no record had, which may be a slip. */
    private void report(Result result, Mapping mapping) {
        Terminal err = Terminal.ERR;
        Report report = result.report();
        if (quiet) {
            if (report.recordsRejected() > 0) {
                err.println(err.yellow(report.recordsRejected() + " rejected: see " + rejectsFile));
            }
            if (!report.missingPaths().isEmpty()) {
                err.println(err.yellow("no record had: " + String.join(", ", report.missingPaths())));
            }
            return;
        }
        if (outputFile == null && err.isInteractive() && Terminal.OUT.isInteractive()) {
            err.println("");
        }
        err.println(report.toString());
        if (result.fileName() != null) {
            err.println("file name = " + result.fileName());
        }
        result.headers().forEach((name, value) -> err.println("header " + name + " = " + value));
        if (stateFolder == null
                && mapping.savesParameters()
                && (mapping.savesSnapshots() || !report.parameters().isEmpty())) {
            err.println("nothing was saved: that takes --state DIR");
        }
    }
}
