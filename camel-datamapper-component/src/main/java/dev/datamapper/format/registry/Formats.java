package dev.datamapper.format.registry;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.csv.CsvFormatReader;
import dev.datamapper.format.csv.CsvFormatWriter;
import dev.datamapper.format.fixed.FixedFormatReader;
import dev.datamapper.format.fixed.FixedFormatWriter;
import dev.datamapper.format.json.JsonFormatReader;
import dev.datamapper.format.json.JsonFormatWriter;
import dev.datamapper.format.json.JsonLinesFormatReader;
import dev.datamapper.format.json.JsonLinesFormatWriter;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.xlsx.XlsxFormatReader;
import dev.datamapper.format.xlsx.XlsxFormatWriter;
import dev.datamapper.format.xml.XmlFormatReader;
import dev.datamapper.format.xml.XmlFormatWriter;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** The table of formats. */
public final class Formats {
    private Formats() {}

    public static FormatReader reader(Format format, ReadOptions options, Limits limits) {
        return reader(format, options, limits, null);
    }

    /** @param schema says which XML elements are lists */
    public static FormatReader reader(Format format, ReadOptions options, Limits limits, @Nullable Structure schema) {
        return switch (format) {
            case JSON -> new JsonFormatReader(options, limits);
            case JSONL -> new JsonLinesFormatReader(options, limits);
            case XML ->
                schema == null ? new XmlFormatReader(options, limits) : new XmlFormatReader(options, limits, schema);
            case CSV -> new CsvFormatReader(options, limits);
            case FIXED -> new FixedFormatReader(options, limits);
            case XLSX -> new XlsxFormatReader(options, limits);
            case NONE -> (reading, document) -> Struct.EMPTY;
        };
    }

    public static FormatWriter writer(WriterPlan plan) {
        return switch (plan.options().format()) {
            case JSON -> new JsonFormatWriter(plan);
            case JSONL -> new JsonLinesFormatWriter(plan);
            case XML -> new XmlFormatWriter(plan);
            case CSV -> new CsvFormatWriter(plan);
            case FIXED -> new FixedFormatWriter(plan);
            case XLSX -> new XlsxFormatWriter(plan);
            case NONE -> throw new IllegalArgumentException("none is a format for sources only");
        };
    }
}
