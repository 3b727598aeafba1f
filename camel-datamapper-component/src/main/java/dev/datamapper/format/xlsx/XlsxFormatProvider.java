package dev.datamapper.format.xlsx;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.InputPrefix;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.format.table.TableOptionKeys;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.TableOptionsReader;
import dev.datamapper.format.table.TableReadBack;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** An Excel workbook. */
public final class XlsxFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS = Set.of(FormatTrait.TABLE, FormatTrait.BINARY);
    private static final FormatOption SHEETS = new FormatOption(
            "sheet",
            "The xlsx sheet, a list of sheets, or '*' for all that hold the columns. By default the one that does.",
            """
            {"anyOf": [
              {"type": ["string", "number", "boolean"]},
              {"type": "array", "items": {"type": ["string", "number", "boolean"]}}]}""");

    @Override
    public String name() {
        return "xlsx";
    }

    @Override
    public String contentType() {
        return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return List.of(
                SHEETS,
                FormatOption.choice(
                        "merged",
                        "Whether a merged xlsx cell holds for each row that it spans, or for the first.",
                        "fill",
                        "first"),
                TableOptionKeys.COLUMNS,
                TableOptionKeys.HEADER_ROW,
                TableOptionKeys.HEADER_ROWS,
                TableOptionKeys.SKIP_FIRST,
                TableOptionKeys.SKIP_LAST,
                TableOptionKeys.TRIM,
                TableOptionKeys.TOTAL_ROWS);
    }

    @Override
    public List<FormatOption> targetOptions() {
        return List.of(
                FormatOption.text("sheet", "The name of the xlsx sheet."),
                new FormatOption("sheetBy", "One xlsx sheet for each value of this key, or of this list of keys.", """
                {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}"""),
                TableOptionKeys.COLUMN_NAMES);
    }

    @Override
    public void readSourceOptions(FormatSection source) {
        OptionSection keys = source.keys();
        List<String> names =
                keys.node("sheet").map(source.reader()::distinctTexts).orElse(List.of());
        if (keys.items("sheet").isEmpty() || (names.size() > 1 && names.contains(TableOptions.Sheets.ALL))) {
            keys.refuse("sheet", "takes a name, a list of names, or '*'");
        }
        TableOptions.Merged merged =
                keys.get("merged", node -> source.reader().choice(node, List.of(TableOptions.Merged.values())));
        source.put(
                TableOptions.class, TableOptionsReader.read(source).withSheets(new TableOptions.Sheets(names, merged)));
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        XlsxWriteOptions usual = XlsxWriteOptions.DEFAULT;
        target.put(
                XlsxWriteOptions.class,
                new XlsxWriteOptions(
                        Objects.requireNonNullElse(target.keys().text("sheet"), usual.sheet()),
                        target.keys().flag("columnNames", usual.columnNames())));
    }

    @Override
    public void checkDeclaredSource(FormatSection source) {
        TableOptionsReader.refuseWidths(source, name());
    }

    @Override
    public void checkChosenSource(FormatSection source) {
        source.keys().refuse("layouts", "does not apply to the format xlsx");
    }

    @Override
    public boolean recognizesContentType(String type) {
        return type.contains("spreadsheetml");
    }

    @Override
    public boolean recognizesExtension(String extension) {
        return extension.equals("xlsx") || extension.equals("xlsm") || extension.equals("xls");
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        return start.startsWith("PK\3");
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new XlsxFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new XlsxFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return new TableReadBack(
                plan,
                XlsxWriteOptions.of(plan.options()).columnNames()
                        ? TableReadBack.ColumnMarks.NAMES
                        : TableReadBack.ColumnMarks.ORDER);
    }
}
