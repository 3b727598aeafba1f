package dev.datamapper.cli.studio.files;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.cases.Outcome;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.PreviewRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a mapping, the files that it names, the sample and the output as a case folder. */
public final class CaseWriter {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_]([\\p{L}\\p{N}_ .-]{0,98}[\\p{L}\\p{N}_])?");
    private static final int MAX_SAMPLE_MEGABYTES = 10;

    private final MappingFolder folder;
    private final Samples samples;
    private final Supplier<LoadOptions> options;

    public CaseWriter(MappingFolder folder, Samples samples, Supplier<LoadOptions> options) {
        this.folder = folder;
        this.samples = samples;
        this.options = options;
    }

    /** The folder appears whole or not at all. Gives its path from the mapping's. */
    public Path write(String text, String name) throws IOException {
        if (!NAME.matcher(name).matches()) {
            throw new DataMapperException(
                    "A case's name holds letters and digits, with spaces, dots or dashes between them.");
        }
        Path target = folder.inside(folder.root().resolve("cases").resolve(name));
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new DataMapperException("There is a case called " + MessageText.quote(name) + " already.");
        }
        Set<Path> named = new LinkedHashSet<>();
        Mapping mapping = Mapping.load(folder.resource(text, named::add), PreviewRun.withOwnState(options.get()));
        Path staging = Files.createDirectory(folder.root().resolve("." + UUID.randomUUID() + ".tmp"));
        try {
            Files.writeString(staging.resolve("mapping.yaml"), text);
            if (mapping.readsInput()) {
                copyBody(Samples.BODY, "input", staging);
            }
            if (mapping.savesParameters() && samples.file(Samples.EARLIER) != null) {
                copyBody(Samples.EARLIER, "before", staging);
            }
            Files.writeString(
                    staging.resolve("given.yaml"),
                    samples.asYaml(text, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
            for (Path file : named) {
                copyNamed(file, staging);
            }
            for (Map.Entry<MappingLanguage.MessageName, String> file :
                    samples.filesInCase().entrySet()) {
                Files.createDirectories(staging.resolve(file.getValue()).getParent());
                copyWhole(
                        Objects.requireNonNull(samples.file(file.getKey().toString())),
                        staging.resolve(file.getValue()));
            }
            writeExpected(new MappingCase(staging));
            Files.createDirectories(target.resolveSibling("."));
            return folder.root().relativize(Files.move(staging, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            delete(staging);
        }
    }

    private void copyBody(String slot, String stem, Path staging) throws IOException {
        Path sample = samples.file(slot);
        if (sample == null) {
            throw new DataMapperException("A case needs a sample. Choose one under Samples.");
        }
        String name = String.valueOf(sample.getFileName());
        copyWhole(
                sample, staging.resolve(stem + (name.contains(".") ? name.substring(name.lastIndexOf('.')) : ".dat")));
    }

    private static void copyWhole(Path sample, Path copy) throws IOException {
        if (Files.size(sample) > MAX_SAMPLE_MEGABYTES << 20) {
            throw new DataMapperException("A case holds its whole input, and this sample is larger than "
                    + MAX_SAMPLE_MEGABYTES + " MB. Choose a smaller one.");
        }
        Files.copy(sample, copy);
    }

    private void copyNamed(Path file, Path staging) throws IOException {
        if (!file.startsWith(folder.root())) {
            throw new DataMapperException(
                    "The mapping names " + file + ". For a case, put it into the mapping's folder.");
        }
        Path copy = staging.resolve(folder.root().relativize(file));
        if (!Files.exists(copy)) {
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        } else if (Files.mismatch(file, copy) >= 0) {
            throw new DataMapperException(
                    "The mapping names " + file.getFileName() + ", and a case needs that name for itself.");
        }
    }

    private void writeExpected(MappingCase draft) throws IOException {
        Path rejects = Files.writeString(draft.folder().resolve("rejects.json"), "[]");
        Outcome outcome = draft.run(options.get());
        if (outcome instanceof Outcome.Failed failed) {
            throw new DataMapperException(failed.message());
        }
        if (!draft.update(outcome).contains(rejects)) {
            Files.delete(rejects);
        }
        if (!draft.differences(draft.run(options.get())).isEmpty()) {
            throw new DataMapperException(
                    "The output differs from run to run, as with uuid(), so a case would never pass.");
        }
    }

    private static void delete(Path staging) throws IOException {
        if (Files.exists(staging)) {
            try (Stream<Path> files = Files.walk(staging)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
