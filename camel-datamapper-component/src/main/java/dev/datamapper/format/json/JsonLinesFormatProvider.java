package dev.datamapper.format.json;

import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import java.util.Set;

/** JSON Lines: one value on each line. */
public final class JsonLinesFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS = Set.of(FormatTrait.JSON_SYNTAX);

    @Override
    public String name() {
        return "jsonl";
    }

    @Override
    public String contentType() {
        return "application/x-ndjson";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public boolean recognizesContentType(String type) {
        return type.endsWith("ndjson") || type.endsWith("jsonl") || type.endsWith("jsonlines");
    }

    @Override
    public boolean recognizesExtension(String extension) {
        return extension.equals("jsonl") || extension.equals("ndjson");
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new JsonLinesFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new JsonLinesFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return JsonReadBack.ofLines();
    }
}
