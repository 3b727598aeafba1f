package dev.datamapper.benchmark.contender;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** Whole CSV documents, read and written with commons-csv as camel-csv does it. */
final class CsvDocuments {
    private static final CSVFormat WITH_HEADER =
            CSVFormat.DEFAULT.builder().setHeader().setSkipHeaderRecord(true).get();

    private CsvDocuments() {}

    static List<Map<String, String>> readCsv(byte[] input) throws IOException {
        try (CSVParser parser = CSVParser.parse(new ByteArrayInputStream(input), StandardCharsets.UTF_8, WITH_HEADER)) {
            return parser.stream().map(CSVRecord::toMap).toList();
        }
    }

    static CSVFormat csvFormat(Workload workload) {
        return CSVFormat.DEFAULT
                .builder()
                .setRecordSeparator('\n')
                .setHeader(workload.columns().toArray(String[]::new))
                .get();
    }

    static byte[] writeCsv(CSVFormat format, Stream<? extends List<?>> rows) throws IOException {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(text, format)) {
            for (Iterator<? extends List<?>> each = rows.iterator(); each.hasNext(); ) {
                printer.printRecord(each.next());
            }
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
