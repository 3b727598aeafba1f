package dev.datamapper.tooling;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.InlineMapping;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.Handover;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.format.Input;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.scaffold.Scaffold;
import dev.datamapper.spill.SpoolSlice;
import dev.datamapper.survey.DeclaredTrees;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.survey.SampleOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a sample file, a schema or another mapping shows of a kind of document, to write a first mapping from. */
public final class Sample {
    /**
     * How a sample is to be read. What is not set is found out.
     *
     * @param format with one, even a schema is read as data
     * @param source keys of a mapping's {@code source}; null or an empty list sets nothing
     * @param hasNoHeader whether a table's first row is known to be a record
     */
    public record Options(
            @Nullable Format format, Map<String, ? extends @Nullable Object> source, boolean hasNoHeader) {
        public static final Options NONE = new Options(null, Map.of(), false);
    }

    private final SampleFindings findings;

    private Sample(SampleFindings findings) {
        this.findings = findings;
    }

    /**
     * Reads a sample to its end, in bounded memory, or reads a schema.
     *
     * @throws SourceException when the file cannot be read in that format
     * @throws MappingException when the options do not suit the format or each other
     */
    public static Sample read(Path file, Options options) throws IOException {
        SampleOptions given = SampleOptions.in(options.format());
        for (Map.Entry<String, ? extends @Nullable Object> option :
                options.source().entrySet()) {
            given = given.with(option.getKey(), option.getValue());
        }
        return new Sample(
                options.hasNoHeader()
                        ? SampleFindings.readWithoutHeader(file, given)
                        : SampleFindings.read(file, given));
    }

    /** Empty when the file, or one that it includes, cannot be opened through its resource or is no schema. */
    public static Optional<Sample> ofSchema(Resource schema) {
        try {
            Structure.ofSchema(schema, Limits.DEFAULT);
            return Optional.of(read(Path.of(schema.location()), Options.NONE));
        } catch (IOException | ValueException | DataMapperException unusable) {
            return Optional.empty();
        }
    }

    /** What a mapping writes, or the first of its targets; empty when it passes on fields that it does not name. */
    public static Optional<Sample> ofOutput(Explanation mapping) {
        SampleTree record =
                DeclaredTrees.of(mapping.plannedOutputs().get(0).target().records());
        return record.hasChildren() && !record.isIrregular()
                ? Optional.of(writtenBy(mapping, record))
                : Optional.empty();
    }

    /** The records of a mapping's result, as the next endpoint gets them. */
    public static Sample ofResult(Explanation mapping, Result result) {
        SampleTree record = SampleTree.of(result.format());
        if (!result.hasFiles()) {
            survey(SpoolSlice.of(result.bytes()), result.format(), result.charset(), result.handover(), record);
            return writtenBy(mapping, record);
        }
        String first = mapping.plannedOutputs().get(0).target().nameAmongTargets();
        for (ResultFile file : result.files()) {
            if (Objects.equals(file.target(), first)) {
                survey(file.bytes(), file.format(), file.charset(), file.handover(), record);
            }
        }
        return writtenBy(mapping, record);
    }

    private static void survey(
            SpoolSlice bytes, Format format, @Nullable Charset charset, Handover handover, SampleTree record) {
        Input output = new Input(new Input.Bytes(bytes::open, charset, true, null, null), format.contentType(), null);
        Mapping next = Mapping.load(new InlineMapping("source: {allowEmpty: true}"), new LoadOptions());
        new PreviewRun((step, seen) -> record.add(seen.value()))
                .run(next, new Request(output).after(handover))
                .close();
    }

    private static Sample writtenBy(Explanation mapping, SampleTree record) {
        return new Sample(
                SampleFindings.ofOutput(mapping.definition().orElseThrow().target(), record));
    }

    /** The text of a mapping to JSON that keeps every field. */
    public String scaffold() {
        return Scaffold.of(findings);
    }

    /** The text of a mapping to the structure of a destination, with sources proposed by their names. */
    public String scaffoldToward(Sample destination) {
        return Scaffold.toward(findings, destination.findings);
    }

    /** The lines under {@code source} that say what was assumed of the sample. */
    public List<String> assumptions() {
        return findings.assumptions();
    }
}
