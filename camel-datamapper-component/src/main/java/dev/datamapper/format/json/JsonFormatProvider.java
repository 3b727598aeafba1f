package dev.datamapper.format.json;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.InputPrefix;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** One JSON document. */
public final class JsonFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS = Set.of(FormatTrait.DOCUMENT, FormatTrait.JSON_SYNTAX);

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String contentType() {
        return "application/json";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public List<FormatOption> targetOptions() {
        return List.of(DocumentOptions.RECORDS, DocumentOptions.PRETTY);
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        DocumentOptions.read(target);
    }

    @Override
    public boolean recognizesContentType(String type) {
        return type.endsWith("json") && !type.endsWith("ndjson");
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        return start.textStartsWith("{") || start.textStartsWith("[");
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new JsonFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new JsonFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return JsonReadBack.ofDocument(DocumentOptions.of(plan.options()).records());
    }
}
