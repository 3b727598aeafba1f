package dev.datamapper.format.xlsx;

import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open workbook: its sheets, and what their cells share. */
final class OpenWorkbook implements Closeable {
    /** Of sheets, relationships, formats and styles. Excel stops at 65,490 styles. */
    private static final int MAX_ITEMS = 100_000;

    private static final int MAX_NAME_LENGTH = 300;

    record Sheet(String name, String part, boolean hidden) {}

    /** A relationship: what kind of part another one refers to, and where it is. */
    private record Link(String kind, String part) {}

    private final WorkbookArchive archive;
    private final SharedStrings strings;
    private final Workspace.Account sheetInMemory;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<CellFormat> styles = new ArrayList<>();
    private boolean from1904;
    private boolean awaitsCalculation;

    OpenWorkbook(WorkbookArchive archive, Workspace workspace) throws IOException {
        this.archive = archive;
        sheetInMemory = workspace.newAccount();
        strings = new SharedStrings(workspace);
        String main = archive.has("_rels/.rels") ? partOfKind(linksOf(""), "officeDocument") : null;
        if (main == null || !main.toLowerCase(Locale.ROOT).endsWith(".xml")) {
            throw new SourceException(
                    "the file is a zip archive but no xlsx workbook: unzip it first, such as with unmarshal().zipFile(), or save an .ods or .xlsb workbook as .xlsx");
        }
        Map<String, Link> links = linksOf(main);
        readSheetList(main, links);
        if (sheets.isEmpty()) {
            throw new SourceException("the file is no xlsx workbook: it has no worksheet");
        }
        String stylesPart = partOfKind(links, "styles");
        if (stylesPart != null) {
            readStyles(stylesPart);
        }
        String stringsPart = partOfKind(links, "sharedStrings");
        if (stringsPart != null && archive.has(stringsPart)) {
            try (WorkbookPart part = archive.open(stringsPart)) {
                strings.load(part);
            }
        }
    }

    List<Sheet> sheets() {
        return sheets;
    }

    PartBytes bytesOf(Sheet sheet) throws IOException {
        return archive.bytesOf(sheet.part());
    }

    String sharedString(int number) throws IOException {
        return strings.get(number);
    }

    /** The value of a number in a cell of this style. */
    Object valueOf(BigDecimal stored, int style) {
        return (style < styles.size() ? styles.get(style) : NumberStyle.NUMBER).valueOf(stored, from1904);
    }

    boolean showsNumber(int style) {
        return style >= styles.size()
                || styles.get(style) == NumberStyle.NUMBER
                || styles.get(style) instanceof ZeroPadding;
    }

    boolean showsTime(int style) {
        return style < styles.size()
                && (styles.get(style) == NumberStyle.TIME || styles.get(style) == NumberStyle.DURATION);
    }

    /** Whether the program that wrote it calculates nothing, and saves 0 as the result of a formula. */
    boolean awaitsCalculation() {
        return awaitsCalculation;
    }

    /** @param rows the sheet as it is being read */
    MergedRanges mergedRanges(Sheet sheet, PartBytes rows) throws IOException {
        sheetInMemory.release();
        try (PartBytes again = bytesOf(sheet)) {
            return new MergedRanges(rows.lookAhead(again, sheetInMemory));
        }
    }

    @Override
    public void close() {
        strings.close();
        sheetInMemory.release();
    }

    private void readSheetList(String main, Map<String, Link> links) throws IOException {
        try (WorkbookPart part = archive.open(main)) {
            while (part.nextElement()) {
                if (part.isAt("workbookPr") && part.depth() == 2) {
                    from1904 = isTrue(part.attribute("date1904"));
                } else if (part.isAt("calcPr")) {
                    awaitsCalculation = isTrue(part.attribute("fullCalcOnLoad"));
                } else if (part.isAt("sheet")) {
                    Link link = links.get(part.requiredAttribute("id"));
                    if (link == null) {
                        throw part.damaged("names a sheet that is not there");
                    } else if (link.kind().equals("worksheet")) {
                        String state = Objects.requireNonNullElse(part.attribute("state"), "visible");
                        sheets.add(new Sheet(
                                WorkbookPart.unescape(name(part, "name")), link.part(), !state.equals("visible")));
                        checkCount(sheets.size(), part);
                    }
                }
            }
        }
    }

    /** Conditional formats and named styles use the same element names, so only these two lists count. */
    private void readStyles(String name) throws IOException {
        Map<Integer, CellFormat> formats = new HashMap<>();
        try (WorkbookPart part = archive.open(name)) {
            while (part.nextElement()) {
                boolean inFormats = part.isAt("numFmts");
                int list = part.depth();
                for (boolean wanted = inFormats || part.isAt("cellXfs"); wanted && part.nextWithin(list); ) {
                    if (part.isAt("numFmt") || part.isAt("xf")) {
                        int id = part.wholeNumber(Objects.requireNonNullElse(part.attribute("numFmtId"), "0"));
                        if (inFormats) {
                            formats.put(id, CellFormat.of(part.requiredAttribute("formatCode")));
                        } else {
                            styles.add(formats.getOrDefault(id, NumberStyle.builtIn(id)));
                        }
                        checkCount(Math.max(formats.size(), styles.size()), part);
                    }
                }
            }
        }
    }

    /** The relationships of a part by their ids; {@code ''} stands for the package. */
    private Map<String, Link> linksOf(String source) throws IOException {
        String folder = source.substring(0, source.lastIndexOf('/') + 1);
        Map<String, Link> links = new LinkedHashMap<>();
        try (WorkbookPart part = archive.open(folder + "_rels/" + source.substring(folder.length()) + ".rels")) {
            while (part.nextElement()) {
                if (part.isAt("Relationship") && !"External".equals(part.attribute("TargetMode"))) {
                    String type = name(part, "Type");
                    links.put(
                            name(part, "Id"),
                            new Link(type.substring(type.lastIndexOf('/') + 1), resolve(folder, name(part, "Target"))));
                    checkCount(links.size(), part);
                }
            }
        }
        return links;
    }

    private static String resolve(String folder, String target) {
        Deque<String> path = new ArrayDeque<>();
        for (String step : (target.startsWith("/") ? target : folder + target).split("/", -1)) {
            if (step.equals("..")) {
                path.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                path.add(step);
            }
        }
        return String.join("/", path);
    }

    private static @Nullable String partOfKind(Map<String, Link> links, String kind) {
        return links.values().stream()
                .filter(link -> link.kind().equals(kind))
                .map(Link::part)
                .findFirst()
                .orElse(null);
    }

    private static boolean isTrue(@Nullable String flag) {
        return "1".equals(flag) || "true".equalsIgnoreCase(flag);
    }

    private static String name(WorkbookPart part, String attribute) {
        String name = part.requiredAttribute(attribute);
        if (name.length() > MAX_NAME_LENGTH) {
            throw part.damaged("has a name longer than the limit of " + MAX_NAME_LENGTH + " characters");
        }
        return name;
    }

    private static void checkCount(int count, WorkbookPart part) {
        if (count > MAX_ITEMS) {
            throw part.damaged("lists more than the limit of " + MAX_ITEMS + " items");
        }
    }
}
