package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FileSplit;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatFields;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.field.GroupFields;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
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
import dev.datamapper.problem.RecordError;
import dev.datamapper.step.DroppedFields;
import dev.datamapper.step.StepChain;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The compiled {@code target} and {@code headers} sections. */
public final class TargetPlan {
    private final @Nullable String name;

    final TargetDefinition definition;
    final @Nullable GroupFields header;
    final @Nullable GroupFields trailer;
    final @Nullable GroupFields formatFields;
    final MessageFields message;
    final @Nullable FileSplit split;
    final @Nullable OutputKey fileKey;
    final @Nullable OutputKey sheetKey;
    final @Nullable DroppedFields dropped;

    /** Null where a template is given out instead of records. */
    final @Nullable FormatWriter writer;

    final @Nullable RequestTemplate template;
    final @Nullable SchemaValidator validator;

    private final boolean keepsOneRecord;

    private final List<GroupFields> summaries;

    private boolean summariesDependOnOrder;
    private boolean summariesReadDocument;

    private final Outline received;
    private final Outline records;
    private final Format format;
    private final ReadBack readBack;
    private final LostDetail lostDetail;

    /**
     * @param name its name under {@code targets}; null for {@code target}
     * @param steps those that the records come through
     */
    public TargetPlan(
            @Nullable String name,
            TargetDefinition definition,
            List<FieldDefinition> messageHeaders,
            StepChain steps,
            FieldCompiler fields) {
        this.name = name;
        this.definition = definition;
        this.received = steps.output();
        ExpressionCompiler compiler = fields.compiler();
        Problems problems = compiler.declarations().problems();
        Limits limits = compiler.declarations().settings().limits();

        split = definition.split();
        fileKey = split == null || split.by().isEmpty() ? null : new OutputKey(split.by(), received, compiler);
        sheetKey = definition.sheetBy().isEmpty() ? null : new OutputKey(definition.sheetBy(), received, compiler);
        dropped = split == null || split.dropped().isEmpty()
                ? null
                : new DroppedFields(split.dropped(), received, CompileScope.ofRecord(received, List.of()), compiler);
        records = dropped == null ? received : dropped.output();
        header = summary(definition.header(), fields);
        trailer = summary(definition.trailer(), fields);

        formatFields = summary(FormatFields.of(definition.options()), fields);
        keepsOneRecord = steps.keepsCount();
        validator = NamedFiles.use(definition.schema(), problems, file -> SchemaValidator.of(file, limits));
        template = NamedFiles.use(definition.template(), problems, file -> RequestTemplate.of(file, limits));
        format = template != null ? template.format() : definition.options().format();
        message = new MessageFields(messageHeaders, summary(messageHeaders, fields), naming(messageHeaders, fields));
        summaries = Stream.concat(headerAndTrailer().stream(), message.summaries().stream())
                .toList();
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
        if (writer.repeatsHeader()
                && Stream.of(header, trailer)
                        .anyMatch(
                                around -> around != null && around.aggregator().start().length > 0)) {
            problems.add(
                    definition.options().position(),
                    "the header and the trailer stand around each record here, so they cannot hold totals of all"
                            + " records: compute a record's own total among its fields");
        }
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
        return name == null ? RecordError.TARGET : RecordError.TARGETS + name;
    }

    /** Null for the only target of a mapping. */
    public @Nullable String nameAmongTargets() {
        return name;
    }

    /** Whether no step changes the number of records, so that a whole document gives one. */
    boolean keepsOneRecord() {
        return keepsOneRecord;
    }

    /** And the fields that the format adds to them. */
    List<GroupFields> headerAndTrailer() {
        return Stream.of(header, trailer, formatFields).filter(Objects::nonNull).toList();
    }

    /** Those of header, trailer, headers and file name that are there. */
    public List<GroupFields> summaries() {
        return summaries;
    }

    /** What decides the file and the sheet of a record, where anything does. */
    public List<OutputKey> keys() {
        return Stream.of(fileKey, sheetKey).filter(Objects::nonNull).toList();
    }

    /** Whether its output is one or more files among others. */
    public boolean givesFiles() {
        return split != null || name != null;
    }

    public TargetDefinition definition() {
        return definition;
    }

    public Optional<OutputKey> fileKey() {
        return Optional.ofNullable(fileKey);
    }

    public Optional<OutputKey> sheetKey() {
        return Optional.ofNullable(sheetKey);
    }

    public Format format() {
        return format;
    }

    public Charset charset() {
        return template != null ? template.charset() : definition.options().encoding();
    }

    /** The records as they come, with the key that a split may drop. */
    public Outline received() {
        return received;
    }

    @Nullable
    Object withoutKey(Scope record) {
        return Objects.requireNonNull(dropped).apply(record);
    }

    /** The records as they are written. */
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

    /** What the record that this writer has just written lost by that; null for nothing. */
    @Nullable
    Object lostBy(RecordWriter recordWriter, @Nullable Object record) {
        return recordWriter.mayHaveLostDetail() || lostDetail.concernsEveryObject() ? lostDetail.of(record) : null;
    }

    public LostDetail lostDetail() {
        return lostDetail;
    }

    private static void checkParameters(RequestTemplate template, ExpressionCompiler compiler) {
        template.parameterNames().forEach(name -> compiler.parameterSlot(name, template.positionOf(name)));
    }

    private @Nullable FileNaming naming(List<FieldDefinition> messageHeaders, FieldCompiler fields) {
        Syntax written = definition.fileName();
        if (written == null && !givesFiles()) {
            return null;
        }
        FileNaming.refuseHeader(messageHeaders, fields.compiler());
        return new FileNaming(definition, summary(FileNaming.fields(written), fields), name, format);
    }

    private @Nullable GroupFields summary(List<FieldDefinition> definitions, FieldCompiler fields) {
        if (definitions.isEmpty()) {
            return null;
        }
        CompileScope frame = CompileScope.ofRecord(received, List.of());
        ExpressionDependencies dependencies = new ExpressionDependencies();
        GroupFields summary = fields.compiler()
                .watching(
                        dependencies,
                        () -> fields.summary(
                                definitions, split != null || sheetKey != null ? frame.withFileValues() : frame));
        summariesReadDocument |= dependencies.readsDocument();
        summariesDependOnOrder |= frame.reads().dependsOnOrder();
        summary.outline().readWhole();
        return summary;
    }

    private static OutputFields outputFields(Outline outline) {
        if (!(outline instanceof Outline.Made made)) {
            return new OutputFields(List.of(), false, path -> OutputForms.at(outline, path));
        }
        List<OutputFields.OutputField> fields = made.fields().stream()
                .map(field -> new OutputFields.OutputField(
                        field.name(),
                        field.position(),
                        field.outline() instanceof Outline.Made ? outputFields(field.outline()) : null,
                        field.repeats(),
                        field.width(),
                        field.xml()))
                .toList();
        return new OutputFields(fields, made.rest() == null, path -> OutputForms.at(outline, path));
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
        return summaries.stream().anyMatch(summary -> summary.aggregator().readsDocumentPerRecord())
                || keys().stream().anyMatch(OutputKey::readsDocument)
                // A full file is ended at once.
                || (split != null && fileKey == null && summariesReadDocument);
    }

    /** Whether it has totals, and a partition can add them up for the records that are to be written. */
    public boolean hasTotalsThatMerge() {
        return !summaries.isEmpty()
                && !summariesDependOnOrder
                && !givesFiles()
                && sheetKey == null
                && validator == null;
    }

    /** Why no records can be encoded apart from its one output; null where they may be. */
    public @Nullable String whyWrittenInOrder() {
        if (givesFiles() || sheetKey != null) {
            return "it writes several files or sheets";
        } else if (validator != null) {
            return "its schema checks the whole output";
        }
        return summariesDependOnOrder ? "its totals read the records' positions" : null;
    }
}
