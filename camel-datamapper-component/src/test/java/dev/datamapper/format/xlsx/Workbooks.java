package dev.datamapper.format.xlsx;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds workbooks from XML, to get the cells and the faults that a writing library does not give. */
final class Workbooks {
    private final Map<String, String> parts = new LinkedHashMap<>();
    private final StringBuilder sheets = new StringBuilder();
    private final StringBuilder links = new StringBuilder();
    private String properties = "";
    private String merges = "";

    /** A row of cells, each either text or a whole {@code c} element. */
    static String row(String... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell.startsWith("<c") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                .collect(Collectors.joining("", "<row>", "</row>"));
    }

    Workbooks sheet(String name, String state, String... rows) {
        String id = "sheet" + parts.size();
        String after = merges;
        merges = "";
        sheets.append("<sheet name='%s' state='%s' r:id='%s'/>".formatted(name, state, id));
        return part(
                id,
                "worksheet",
                "<worksheet><sheetData>" + String.join("", rows) + "</sheetData>" + after + "</worksheet>");
    }

    Workbooks part(String id, String kind, String xml) {
        links.append("<Relationship Id='%s' Type='urn:types/%s' Target='%s.xml'/>".formatted(id, kind, id));
        parts.put("xl/" + id + ".xml", xml);
        return this;
    }

    /** The merged ranges of the sheet that is added next. */
    Workbooks merging(String... ranges) {
        merges = Arrays.stream(ranges)
                .map(range -> "<mergeCell ref='" + range + "'/>")
                .collect(Collectors.joining("", "<mergeCells>", "</mergeCells>"));
        return this;
    }

    Workbooks neverCalculated() {
        properties = "<calcPr fullCalcOnLoad='1'/>";
        return this;
    }

    Workbooks from1904() {
        properties = "<workbookPr date1904='1'/>";
        return this;
    }

    byte[] bytes() throws IOException {
        parts.put(
                "_rels/.rels",
                "<Relationships><Relationship Id='1' Type='urn:types/officeDocument' Target='/xl/workbook.xml'/></Relationships>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='urn:r'>" + properties + "<sheets>" + sheets + "</sheets></workbook>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
