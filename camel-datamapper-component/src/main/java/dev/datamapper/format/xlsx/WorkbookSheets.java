package dev.datamapper.format.xlsx;

import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WorkbookWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;

/** A workbook being written with a sheet for each key. */
final class WorkbookSheets implements WorkbookWriter.Sheets {
    /** Each sheet stays on the heap until the workbook ends, though its rows do not. */
    private static final int MAX_SHEETS = 2_000;

    private static final int MAX_NAME = 31;
    private static final Pattern NOT_IN_NAMES =
            Pattern.compile("[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF/\\\\?*\\[\\]:]|^'|'$");

    private final WriterPlan plan;
    private final Workspace workspace;
    private final Workbook workbook;

    /** In lower case, since Excel ignores it. Excel keeps History for itself. */
    private final Set<String> taken = new HashSet<>(Set.of("history"));

    private int sheets;

    WorkbookSheets(WriterPlan plan, Workbook workbook, Workspace workspace) {
        this.plan = plan;
        this.workbook = workbook;
        this.workspace = workspace;
    }

    @Override
    public RecordWriter next(String name) {
        if (++sheets > MAX_SHEETS) {
            throw new DataMapperException("sheetBy gives more than the limit of " + MAX_SHEETS
                    + " sheets: use target.split, for a file for each key");
        }
        return new SheetOutput(plan, () -> workbook.newWorksheet(freeName(name)), false, workspace.newValueSpool());
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }

    private String freeName(String wanted) {
        String name = fitted(wanted, "");
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = fitted(wanted, " (" + number + ")");
        }
        return name;
    }

    private static String fitted(String name, String suffix) {
        String start = name.substring(0, Math.min(name.length(), MAX_NAME - suffix.length()));
        return NOT_IN_NAMES.matcher(start + suffix).replaceAll("_");
    }
}
