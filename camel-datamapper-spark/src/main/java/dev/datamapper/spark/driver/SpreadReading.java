package dev.datamapper.spark.driver;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.definition.FileReference;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.plan.PlannedNamedInput;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.run.Distribution;
import dev.datamapper.source.BodyParts;
import dev.datamapper.source.InputSplitter;
import dev.datamapper.source.PartsElsewhere;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.task.BranchState;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.FileTask;
import dev.datamapper.spark.task.StageResult;
import dev.datamapper.spark.task.StageSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Has tasks read the files of one input: stretches of a large one, and whole ones of many. */
final class SpreadReading implements InputSplitter, PartsElsewhere {
    private final SpreadBranch spread;
    private final SpreadAttempt attempt;
    private final Distribution.Branch branch;
    private final boolean cutsFiles;
    private final boolean givesOutFiles;

    /** Empty where the input is no file, such as a text in a header. */
    private final List<StoredFile> files;

    private boolean formatHasChunks;
    private @Nullable Map<Integer, @Nullable StageResult> wholeFiles;

    SpreadReading(SpreadBranch spread, SpreadPlan plan) {
        this.spread = spread;
        this.attempt = spread.attempt;
        this.branch = spread.branch;
        this.cutsFiles = plan.whyReadInOrder() == null;
        this.givesOutFiles = attempt.job.plan().callsOnlyPureFunctions()
                && spread.input.source().partsStandAlone();
        this.files = filesOf(attempt.job, branch);
    }

    private static List<StoredFile> filesOf(CompiledJob job, Distribution.Branch branch) {
        PlannedNamedInput named =
                branch.name() == null ? null : job.plan().namedInputs().get(branch.name());
        FileReference reference = named == null ? null : named.definition().resource();
        if (reference != null && reference.resource() instanceof ShippedFiles.StoredResource resource) {
            try {
                return List.of(job.storage().file(resource.path()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        List<StoredFile> files = new ArrayList<>();
        for (Input part :
                Objects.requireNonNullElse(BodyParts.of(branch.content(), false), List.of(branch.content()))) {
            if (!(part.content() instanceof Input.Bytes bytes && bytes.opener() instanceof Storage.FileOpener stored)) {
                return List.of();
            }
            files.add(stored.file());
        }
        return files;
    }

    /** Steps then see the document of the file that is being read, so none may be put off until all are. */
    boolean hasSeveralDocuments() {
        SourcePlan source = spread.input.source();
        return BodyParts.of(branch.content(), source.reads().definition().parts()) != null
                && source.firstPass() != null
                && source.document().isRead();
    }

    @Override
    public @Nullable Object read(Pass pass, ElementSink inOrder) throws IOException {
        if (files.isEmpty() || !cutsFiles) {
            return pass.read(inOrder, Chunks.NONE);
        }
        RecordSource source = branch.values().sourceFile().source();
        SplitFile file = new SplitFile(spread, files.get(source == null ? 0 : Math.max(0, source.part() - 1)));
        Object document = pass.read(inOrder, new Chunks(file));
        formatHasChunks |= file.wasAskedFor();
        return document;
    }

    @Override
    public boolean merge(int index) throws IOException {
        if (files.isEmpty() || !givesOutFiles) {
            return false;
        }
        Stage stage = spread.stageFrom(0);
        wholeFiles = wholeFiles != null ? wholeFiles : readWhole(index, stage);
        StageResult result = wholeFiles.remove(index);
        if (result == null) {
            return false;
        }
        RecordFeed feed = branch.reading().feed();
        InputHeadings headings = branch.values().sourceFile();
        Object[] read = result.source().values();
        return stage.merge(result, new OriginOffset(feed.records(), 0, headings.source()), () -> {
            headings.addTables((List<?>) read[1], feed.records());
            feed.mergePart(read[0]);
        });
    }

    /** Large files are better cut, unless there are enough of them to keep all executors busy. */
    private Map<Integer, @Nullable StageResult> readWhole(int from, Stage stage) throws IOException {
        boolean allWhole = !formatHasChunks || files.size() - from >= 2 * attempt.cluster.parallelism();
        List<FileTask> tasks = IntStream.range(from, files.size())
                .filter(index -> allWhole || files.get(index).size() <= 2 * attempt.splitSize())
                .mapToObj(index -> new FileTask(files.get(index), index + 1))
                .toList();
        StageSpec spec = stage.spec(BranchState.of(branch, null, List.of()));
        Cluster cluster = attempt.clusterFor(
                tasks.stream().mapToLong(task -> task.file().size()).sum());
        List<@Nullable StageResult> results = cluster.map(tasks, (job, task) -> task.run(job, spec));
        Map<Integer, @Nullable StageResult> byIndex = new HashMap<>();
        for (int task = 0; task < tasks.size(); task++) {
            byIndex.put(tasks.get(task).part() - 1, results.get(task));
        }
        return byIndex;
    }
}
