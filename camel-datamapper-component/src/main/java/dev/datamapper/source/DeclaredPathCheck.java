package dev.datamapper.source;

import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.sample.SampleSurvey;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks, on loading, the paths that a mapping reads against {@code source.schema} and {@code source.sample}. */
public final class DeclaredPathCheck {
    private final String fileName;
    private final Set<SourcePath> foundPaths;
    private final Problems problems;

    /** A sample cannot show that an optional field does not exist. */
    private final PathUsage checkedFrom;

    private DeclaredPathCheck(FileReference file, PathUsage checkedFrom, Set<SourcePath> found, Problems problems) {
        this.foundPaths = found;
        this.fileName = file.resource().fileName();
        this.checkedFrom = checkedFrom;
        this.problems = problems;
    }

    static void check(
            SourcePlan source,
            SourcePath document,
            @Nullable Structure schema,
            Supplier<Workspace> workspaces,
            Problems problems) {
        SourceDefinition definition = source.reads().definition();
        if (schema != null && definition.schema() != null) {
            new DeclaredPathCheck(definition.schema(), PathUsage.OPTIONAL, source.declaredPaths, problems)
                    .checkAll(source, document, schema);
        }
        Structure sample = NamedFiles.use(definition.sample(), problems, file -> readSample(source, file, workspaces));
        if (sample != null && definition.sample() != null) {
            new DeclaredPathCheck(definition.sample(), PathUsage.NEEDED, source.declaredPaths, problems)
                    .checkAll(source, document, sample);
        }
    }

    /** The same for a sample that the mapping does not name, so that a fault in it is not the mapping's. */
    public static void checkGiven(
            SourcePlan source,
            SourcePath document,
            FileReference sample,
            Supplier<Workspace> workspaces,
            Problems problems) {
        try {
            new DeclaredPathCheck(sample, PathUsage.NEEDED, new HashSet<>(), problems)
                    .checkAll(source, document, readSample(source, sample.resource(), workspaces));
        } catch (IOException e) {
            throw new DataMapperException(sample.unreadable(e), e);
        } catch (ValueException | SourceException e) {
            throw new SourceException(sample.resource().fileName() + ": " + e.getMessage());
        }
    }

    private static Structure readSample(SourcePlan source, Resource file, Supplier<Workspace> workspaces)
            throws IOException {
        ReaderChooser.Choice choice = source.readers().choose(NamedFiles.input(file));
        try (Workspace workspace = workspaces.get()) {
            SelectionBuilder everything = new SelectionBuilder().whole();
            if (source.reads().recordPath().isEmpty()
                    && choice.format() != null
                    && choice.format().isTable()) {
                // The columns that the mapping names show which row is the header.
                source.reads().record().children().forEach(column -> everything.field(column.name(), false));
            }
            SampleSurvey survey = new SampleSurvey(choice.format());
            Object document = survey.read(
                    choice.reader(),
                    source.reading(choice.input(), survey, Spelling.apart("sample", null), workspace),
                    everything);
            if (document == null || document == FormatReader.NO_DOCUMENT) {
                throw new ValueException("the sample is empty");
            }
            return Structure.ofSample(survey.tree());
        }
    }

    private void checkAll(SourcePlan source, SourcePath document, Structure top) {
        UsedPaths reads = source.reads();
        check(document, top);
        for (ControlTotals.OfEach each : source.checks().ofEach()) {
            follow(top, each.path().names(), each.path().position())
                    .ifPresent(element -> check(each.element(), element));
        }
        follow(top, reads.recordPath(), reads.position()).ifPresent(record -> {
            check(reads.record(), record);
            for (int depth = 0; depth < reads.recordPath().size(); depth++) {
                SourcePath parent = reads.parentAt(depth);
                follow(top, reads.recordPath().subList(0, depth), reads.position())
                        .ifPresent(element -> check(parent, element));
            }
        });
    }

    private Optional<Structure> follow(Structure top, List<PathName> names, Position position) {
        Optional<Structure> found = Optional.of(top);
        for (PathName name : names) {
            found = found.flatMap(structure -> child(structure, name, position));
        }
        return found;
    }

    private void check(SourcePath path, Structure structure) {
        for (SourcePath child : path.children()) {
            Position position = child.usage().compareTo(checkedFrom) >= 0 ? child.position() : null;
            child(structure, child.name(), position).ifPresent(inner -> {
                foundPaths.add(child);
                check(child, inner);
            });
        }
    }

    /** @param position where to report a name that is not there; null not to */
    private Optional<Structure> child(Structure structure, PathName name, @Nullable Position position) {
        Optional<Structure> found = structure.child(name).map(Structure.Child::structure);
        if (found.isEmpty() && position != null && !structure.open() && !name.isText()) {
            List<String> names = structure.children().stream()
                    .map(child -> child.key().name())
                    .toList();
            problems.add(
                    position,
                    fileName + " has no " + Wording.quote(name.written()) + " here"
                            + Wording.alternatives(name.local(), names));
        }
        return found;
    }
}
