package dev.datamapper.source;

import dev.datamapper.definition.EnclosingLevels;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a mapping reads of a source's records and of the elements that hold them. */
public final class UsedPaths {
    private final SourceDefinition definition;

    private final List<PathName> recordPath;

    private final SourcePath record;

    private final List<SourcePath> parents;

    final @Nullable Evaluator filter;
    private final PathReads filterReads;

    /** @param label how paths from the record start in messages */
    public UsedPaths(SourceDefinition definition, String label, ExpressionCompiler compiler) {
        SourceDefinition.RecordPath records = definition.records();
        this.definition = definition;
        this.recordPath = records == null ? List.of() : records.names();
        this.record = SourcePath.root(label);
        this.parents = IntStream.rangeClosed(1, recordPath.size() + EnclosingLevels.of(definition.options()))
                .mapToObj(level -> SourcePath.root(String.join(".", Collections.nCopies(level, "$parent"))))
                .toList();
        // So that a misspelt one, which would hide nothing, is reported.
        for (SourceDefinition.RecordPath sensitive : definition.sensitive()) {
            Outline place = new Outline.Source(record);
            for (PathName name : sensitive.names()) {
                place = Objects.requireNonNull(place.member(name, PathUsage.OPTIONAL, sensitive.position()));
            }
        }
        CompileScope filterFrame = frame();
        this.filter =
                records == null || records.filter() == null ? null : compiler.condition(records.filter(), filterFrame);
        this.filterReads = filterFrame.reads();
    }

    public SourceDefinition definition() {
        return definition;
    }

    /** The names from the top of the document down to the records. */
    public List<PathName> recordPath() {
        return recordPath;
    }

    public SourcePath record() {
        return record;
    }

    /** One for each name of the record path and each enclosing level, nearest to the record first. */
    public List<SourcePath> parents() {
        return parents;
    }

    public PathReads filterReads() {
        return filterReads;
    }

    public CompileScope frame() {
        return CompileScope.ofRecord(new Outline.Source(record), parents);
    }

    /** What is read of the elements at a depth of the record path; 0 is the document. */
    public SourcePath parentAt(int depth) {
        return parents.get(recordPath.size() - 1 - depth);
    }

    public Position position() {
        return definition.records() != null
                ? definition.records().position()
                : definition.options().position();
    }

    /** What is read of the {@link EnclosingLevels}, from the inside out. */
    List<SourcePath> enclosing() {
        return parents.subList(recordPath.size(), parents.size());
    }
}
