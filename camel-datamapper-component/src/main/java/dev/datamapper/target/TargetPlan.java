package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.field.GroupFields;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.format.schema.SchemaValidator;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.schema.TargetSchemaCheck;
import dev.datamapper.format.template.RequestTemplate;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.step.StepChain;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The compiled {@code target} and {@code headers} sections. */
public final class TargetPlan {
    private final String name;

    final TargetDefinition definition;
    final @Nullable GroupFields header;
    final @Nullable GroupFields trailer;
    final @Nullable GroupFields headers;
    final List<FieldDefinition> headerNames;

    /** Null where a template is given out instead of records. */
    final @Nullable FormatWriter writer;

    final @Nullable RequestTemplate template;
    final @Nullable SchemaValidator validator;

    private final boolean keepsOneRecord;

    private final List<GroupFields> summaries;

    private boolean summariesDependOnOrder;

    private final Outline records;
    private final ReadBack readBack;
    private final LostDetail lostDetail;

    /** @param steps those that the records come through */
    public TargetPlan(
            String name,
            TargetDefinition definition,
            List<FieldDefinition> messageHeaders,
            StepChain steps,
            FieldCompiler fields) {
        this.name = name;
        this.definition = definition;
        this.records = steps.output();
        ExpressionCompiler compiler = fields.compiler();
        Problems problems = compiler.declarations().problems();
        Limits limits = compiler.declarations().settings().limits();

        header = summary(definition.header(), records, fields);
        trailer = summary(definition.trailer(), records, fields);
        headers = summary(messageHeaders, records, fields);
        headerNames = messageHeaders;
        summaries = Stream.of(header, trailer, headers).filter(Objects::nonNull).toList();

        keepsOneRecord = steps.keepsCount();
        validator = NamedFiles.use(definition.schema(), problems, file -> SchemaValidator.of(file, limits));
        template = NamedFiles.use(definition.template(), problems, file -> RequestTemplate.of(file, limits));
        Format format =
                template != null ? template.format() : definition.options().format();
        if (validator != null && definition.schema() != null && !validator.accepts(format)) {
            problems.add(definition.schema().position(), "this kind of schema cannot validate the format " + format);
        }
        if (definition.template() != null) {
            writer = null;
            readBack = ReadBack.AS_A_FILE;
            lostDetail = LostDetail.NOTHING;
            if (template != null) {
                checkParameters(template, compiler);
            }
            return;
        }
        records.readWhole();
        WriterPlan plan = new WriterPlan(
                definition.options(),
                outputFields(records),
                header == null ? null : outputFields(header.outline()),
                trailer == null ? null : outputFields(trailer.outline()),
                limits,
                problems);
        FormatProvider provider = FormatProvider.of(format);
        writer = provider.writer(plan);
        readBack = provider.readBack(plan);
        lostDetail = readBack.lostDetail(!compiler.declarations().namespaces().isEmpty());
        if (validator != null) {
            Structure structure = NamedFiles.use(
                    definition.schema(),
                    problems,
                    file -> Structure.ofSchema(
                            file, limits, RootElement.of(definition.options()).name()));
            if (structure != null) {
                TargetSchemaCheck.check(structure, plan);
            }
        }
    }

    /** What errors and rejects call it. */
    public String name() {
        return name;
    }

    /** Whether no step changes the number of records, so that a whole document gives one. */
    boolean keepsOneRecord() {
        return keepsOneRecord;
    }

    /** Those of header, trailer and headers that are there. */
    public List<GroupFields> summaries() {
        return summaries;
    }

    public Outline records() {
        return records;
    }

    public ReadBack readBack() {
        return readBack;
    }

    /** Whether the next mapping gets back what the records lose by being written. A template writes none. */
    public boolean restoresDetail() {
        return writer == null || !lostDetail.equals(LostDetail.NOTHING);
    }

    public LostDetail lostDetail() {
        return lostDetail;
    }

    private static void checkParameters(RequestTemplate template, ExpressionCompiler compiler) {
        template.parameterNames().forEach(name -> compiler.parameterSlot(name, template.positionOf(name)));
    }

    private @Nullable GroupFields summary(List<FieldDefinition> definitions, Outline records, FieldCompiler fields) {
        if (definitions.isEmpty()) {
            return null;
        }
        CompileScope frame = CompileScope.ofRecord(records, List.of());
        GroupFields summary = fields.summary(definitions, frame);
        summariesDependOnOrder |= frame.reads().dependsOnOrder();
        summary.outline().readWhole();
        return summary;
    }

    private static OutputFields outputFields(Outline outline) {
        if (!(outline instanceof Outline.Made made)) {
            return OutputFields.UNKNOWN;
        }
        List<OutputFields.Field> fields = made.fields().stream()
                .map(field -> new OutputFields.Field(
                        field.name(),
                        field.position(),
                        field.outline() instanceof Outline.Made ? outputFields(field.outline()) : null,
                        field.repeats(),
                        field.width()))
                .toList();
        return new OutputFields(fields, made.rest() == null);
    }

    /** Where the mapping makes an output field, else where it describes the target. */
    Position positionOf(@Nullable String field) {
        return records.fields().stream()
                .filter(made -> field != null && (field.equals(made.name()) || field.startsWith(made.name() + ".")))
                .map(MadeField::position)
                .findFirst()
                .orElse(definition.options().position());
    }

    /** Whether it leaves out empty fields, or writes other names around the records. */
    public boolean mayHideFields() {
        return !readBack.recordsPath(false).isEmpty() || definition.omitEmpty();
    }

    public boolean readsDocumentPerRecord() {
        return summaries.stream().anyMatch(summary -> summary.aggregator().readsDocumentPerRecord());
    }

    /** Whether it has totals, and a partition can add them up for the records that are to be written. */
    public boolean hasTotalsThatMerge() {
        return !summaries.isEmpty() && !summariesDependOnOrder;
    }
}
