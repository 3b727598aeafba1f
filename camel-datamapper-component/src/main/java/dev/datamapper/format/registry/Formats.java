package dev.datamapper.format.registry;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.TargetWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.csv.CsvSourceReader;
import dev.datamapper.format.csv.CsvTargetWriter;
import dev.datamapper.format.fixed.FixedSourceReader;
import dev.datamapper.format.fixed.FixedTargetWriter;
import dev.datamapper.format.json.JsonLinesSourceReader;
import dev.datamapper.format.json.JsonLinesTargetWriter;
import dev.datamapper.format.json.JsonSourceReader;
import dev.datamapper.format.json.JsonTargetWriter;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.xlsx.XlsxSourceReader;
import dev.datamapper.format.xlsx.XlsxTargetWriter;
import dev.datamapper.format.xml.XmlSourceReader;
import dev.datamapper.format.xml.XmlTargetWriter;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** The table of formats. */
public final class Formats {
    private Formats() {}

    public static SourceReader reader(Format format, ReadOptions options, Limits limits) {
        return reader(format, options, limits, null);
    }

    /** @param schema says which XML elements are lists */
    public static SourceReader reader(Format format, ReadOptions options, Limits limits, @Nullable Structure schema) {
        return switch (format) {
            case JSON -> new JsonSourceReader(options, limits);
            case JSONL -> new JsonLinesSourceReader(options, limits);
            case XML ->
                schema == null ? new XmlSourceReader(options, limits) : new XmlSourceReader(options, limits, schema);
            case CSV -> new CsvSourceReader(options, limits);
            case FIXED -> new FixedSourceReader(options, limits);
            case XLSX -> new XlsxSourceReader(options, limits);
            case NONE -> (reading, document) -> Struct.EMPTY;
        };
    }

    public static TargetWriter writer(WriterPlan plan) {
        return switch (plan.options().format()) {
            case JSON -> new JsonTargetWriter(plan);
            case JSONL -> new JsonLinesTargetWriter(plan);
            case XML -> new XmlTargetWriter(plan);
            case CSV -> new CsvTargetWriter(plan);
            case FIXED -> new FixedTargetWriter(plan);
            case XLSX -> new XlsxTargetWriter(plan);
            case NONE -> throw new IllegalArgumentException("none is a format for sources only");
        };
    }
}
