package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.field.GroupFields;
import dev.datamapper.step.StepContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code headers} of a mapping with {@code targets}, which range over the records that all targets get. */
public final class SharedHeaders {
    private final MessageFields fields;

    public SharedHeaders(List<FieldDefinition> definitions, Outline records, FieldCompiler compiler) {
        GroupFields headers =
                definitions.isEmpty() ? null : compiler.summary(definitions, CompileScope.ofRecord(records, List.of()));
        if (headers != null) {
            headers.outline().readWhole();
        }
        FileNaming.refuseHeader(definitions, compiler.compiler());
        fields = new MessageFields(definitions, headers, null);
    }

    public List<GroupFields> summaries() {
        return fields.summaries();
    }

    public boolean readDocumentPerRecord() {
        return summaries().stream().anyMatch(summary -> summary.aggregator().readsDocumentPerRecord());
    }

    public Totals start(StepContext context) {
        return new Totals(context);
    }

    /** Adds up the records of one run. Its methods throw {@link ValueException}s. */
    public final class Totals {
        private final OutputTotals totals;

        private Totals(StepContext context) {
            totals = new OutputTotals(summaries(), context);
        }

        public void add(@Nullable Object record, RecordOrigin origin) {
            totals.prepare(record, origin);
            totals.commit();
        }

        public Map<String, @Nullable Object> headers() {
            return fields.headers(totals);
        }
    }
}
