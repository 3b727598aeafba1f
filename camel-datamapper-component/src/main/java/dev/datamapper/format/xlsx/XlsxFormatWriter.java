package dev.datamapper.format.xlsx;

import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WorkbookWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.OutputColumns;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;

/** Writes a workbook. Each sheet has typed cells below a bold, frozen row of column names. */
final class XlsxFormatWriter implements WorkbookWriter {
    private static final Pattern SHEET_NAME = Pattern.compile("(?!')[^\\p{Cntrl}/\\\\?*\\[\\]:]{1,31}(?<!')");

    private final WriterPlan plan;
    private final String sheetName;

    XlsxFormatWriter(WriterPlan plan) {
        this.plan = plan;
        sheetName = XlsxWriteOptions.of(plan.options()).sheet();
        if (!SHEET_NAME.matcher(sheetName).matches()) {
            plan.problems()
                    .add(
                            plan.options().position(),
                            Wording.quote(sheetName) + " cannot name a sheet: a name has 1 to 31 characters,"
                                    + " none of / \\ ? * [ ] : and no ' at either end");
        }
        OutputColumns.checkNoLists(plan.records(), plan.problems());
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors) {
        return new SheetOutput(plan, () -> workbook(output).newWorksheet(sheetName), true, workspace.newValueSpool());
    }

    @Override
    public Sheets openSheets(Spool output, Workspace workspace) {
        return new WorkbookSheets(plan, workbook(output), workspace);
    }

    /** To be finished rather than closed, which would close the spool. */
    private static Workbook workbook(Spool output) {
        return new Workbook(output, "camel-datamapper", null);
    }
}
