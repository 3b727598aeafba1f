package dev.datamapper.format.csv;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.format.table.TableOptionKeys;
import dev.datamapper.format.table.TableOptionsReader;
import dev.datamapper.problem.Limits;
import java.util.List;
import java.util.Set;

/** Cells with a separator between them. */
public final class CsvFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS = Set.of(FormatTrait.TABLE, FormatTrait.UNTYPED);
    private static final FormatOption QUOTE = FormatOption.text("quote", "The CSV quote character, or the word none.");

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String contentType() {
        return "text/csv";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return List.of(
                FormatOption.text("separator", "The CSV separator, or the word tab. Found from the header by default."),
                QUOTE,
                FormatOption.text(
                        "escape",
                        "The character that takes the meaning from the next one in CSV, such as a backslash."),
                TableOptionKeys.COLUMNS,
                TableOptionKeys.LAYOUTS,
                FormatOption.text(
                        "terminator", "What the lines of CSV layouts may end with, such as the slash of BAI2."),
                TableOptionKeys.HEADER_ROW,
                TableOptionKeys.HEADER_ROWS,
                TableOptionKeys.SKIP_FIRST,
                TableOptionKeys.SKIP_LAST,
                TableOptionKeys.TRIM,
                TableOptionKeys.COMMENT,
                TableOptionKeys.RAGGED,
                TableOptionKeys.TOTAL_ROWS);
    }

    @Override
    public List<FormatOption> targetOptions() {
        return List.of(
                FormatOption.text("separator", "The CSV separator, or the word tab."),
                QUOTE,
                FormatOption.flag("quoteAll", "Quotes every CSV cell.", false),
                FormatOption.flag("formulaGuard", "Puts ' in front of CSV text that a spreadsheet would run.", true),
                TableOptionKeys.COLUMN_NAMES,
                TableOptionKeys.LINES);
    }

    @Override
    public void readSourceOptions(FormatSection source) {
        TableOptionsReader.read(source);
        source.put(CsvDialect.class, new CsvOptionsReader(source).dialect());
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        target.put(CsvWriteOptions.class, new CsvOptionsReader(target).writeOptions());
    }

    @Override
    public void checkDeclaredSource(FormatSection source) {
        TableOptionsReader.refuseWidths(source, name());
    }

    @Override
    public boolean recognizesContentType(String type) {
        return type.endsWith("csv") || type.endsWith("separated-values");
    }

    @Override
    public boolean recognizesExtension(String extension) {
        return extension.equals("csv") || extension.equals("tsv");
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new CsvFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new CsvFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return new CsvReadBack(plan, CsvWriteOptions.of(plan.options()));
    }
}
