package dev.datamapper.benchmark.contender;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.datamapper.benchmark.feed.Orders;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.beanio.BeanReader;
import org.beanio.StreamFactory;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** The workload {@code csv} by hand, on the libraries that read order lines from xlsx and from fixed width. */
final class FormatPeers {
    private static final int DATE = Orders.COLUMNS.indexOf("OrderDate");

    private interface Reading {
        void copy(File input, CsvWriter output) throws Exception;
    }

    private FormatPeers() {}

    static FileJob fastexcel() {
        return toCsv((input, output) -> {
            try (ReadableWorkbook book = new ReadableWorkbook(input);
                    Stream<Row> rows = book.getFirstSheet().openStream()) {
                rows.skip(1)
                        .forEach(row -> StreamingCsv.writeLineTotal(
                                output,
                                column -> column == DATE
                                        ? row.getCell(DATE)
                                                .asDate()
                                                .toLocalDate()
                                                .toString()
                                        : row.getCell(column).getRawValue()));
            }
        });
    }

    static FileJob poi() {
        return toCsv((input, output) -> {
            OPCPackage archive = OPCPackage.open(input, PackageAccess.READ);
            XSSFReader book = new XSSFReader(archive);
            XMLReader parser = XMLHelper.newXMLReader();
            parser.setContentHandler(new XSSFSheetXMLHandler(
                    book.getStylesTable(), new ReadOnlySharedStringsTable(archive), new PoiRows(output), false));
            try (InputStream sheet = book.getSheetsData().next()) {
                parser.parse(new InputSource(sheet));
            } finally {
                archive.revert();
            }
        });
    }

    static FileJob beanIo(Path layouts) {
        StreamFactory factory = StreamFactory.newInstance();
        factory.load(layouts.toFile());
        return toCsv((input, output) -> {
            try (BeanReader reader = factory.createReader("orders", Files.newBufferedReader(input.toPath()))) {
                long entries = 0;
                while (reader.read() instanceof Map<?, ?> line) {
                    if (reader.getRecordName().equals("Entry")) {
                        entries++;
                        StreamingCsv.writeLineTotal(
                                output, column -> String.valueOf(line.get(Orders.COLUMNS.get(column))));
                    } else if (line.get("Count") instanceof Long count && count != entries) {
                        throw new IOException("The trailer counts " + count + " entries, not " + entries);
                    }
                }
            }
        });
    }

    private static FileJob toCsv(Reading reading) {
        return (input, output) -> {
            try (CsvWriter csv = StreamingContenders.csvWriter(
                    Workload.CSV, new BufferedOutputStream(Files.newOutputStream(output.toPath())))) {
                reading.copy(input, csv);
            }
        };
    }

    private static final class PoiRows implements XSSFSheetXMLHandler.SheetContentsHandler {
        private final CsvWriter output;
        private final List<String> cells = new ArrayList<>();

        PoiRows(CsvWriter output) {
            this.output = output;
        }

        @Override
        public void startRow(int row) {
            cells.clear();
        }

        @Override
        public void cell(String reference, String text, @Nullable XSSFComment comment) {
            cells.add(text);
        }

        @Override
        public void endRow(int row) {
            if (row > 0) {
                StreamingCsv.writeLineTotal(output, cells::get);
            }
        }
    }
}
