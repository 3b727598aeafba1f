package dev.datamapper.engine;

import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.Reads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.outline.Usage;
import dev.datamapper.problem.Position;
import dev.datamapper.value.Name;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a mapping reads of a source's records and of the elements that hold them. */
final class SourceReads {
    final SourceDefinition definition;

    /** The names from the top of the document down to the records. */
    final List<Name> trunk;

    final SourcePath record;

    /** One for each name of the trunk, nearest to the record first. */
    final List<SourcePath> parents;

    final @Nullable Evaluator filter;
    final Reads filterReads;

    /** @param label how paths from the record start in messages */
    SourceReads(SourceDefinition definition, String label, Compiler compiler) {
        SourceDefinition.RecordPath records = definition.records();
        this.definition = definition;
        this.trunk = records == null ? List.of() : records.names();
        this.record = SourcePath.root(label);
        this.parents = IntStream.rangeClosed(1, trunk.size())
                .mapToObj(level -> SourcePath.root(String.join(".", Collections.nCopies(level, "$parent"))))
                .toList();
        // So that a misspelt one, which would hide nothing, is reported.
        for (SourceDefinition.RecordPath sensitive : definition.sensitive()) {
            Outline place = new Outline.Source(record);
            for (Name name : sensitive.names()) {
                place = Objects.requireNonNull(place.member(name, Usage.OPTIONAL, sensitive.position()));
            }
        }
        Frame filterFrame = frame();
        this.filter =
                records == null || records.filter() == null ? null : compiler.condition(records.filter(), filterFrame);
        this.filterReads = filterFrame.reads();
    }

    Frame frame() {
        return Frame.ofRecord(new Outline.Source(record), parents);
    }

    /** What is read of the elements at a depth of the trunk; 0 is the document. */
    SourcePath holderAt(int depth) {
        return parents.get(trunk.size() - 1 - depth);
    }

    Position position() {
        return definition.records() != null
                ? definition.records().position()
                : definition.options().position();
    }
}
