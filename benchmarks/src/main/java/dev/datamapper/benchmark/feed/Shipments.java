package dev.datamapper.benchmark.feed;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.File;
import java.util.List;

/** The second input of a join: one row for each order. */
public final class Shipments {
    private static final List<String> CARRIERS = SeededValues.words("DHL|UPS|FedEx|Royal Mail");

    private Shipments() {}

    public static File beside(File orders) {
        return new File(orders + ".shipments");
    }

    public static void writeBeside(File orders) throws Exception {
        List<String> ids;
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(orders.toPath())) {
            ids = rows.stream().map(row -> row.getField("OrderId")).distinct().toList();
        }
        SeededValues dice = new SeededValues(1);
        FileContent shipments = out -> CsvTables.csv(
                out,
                List.of("OrderId", "Carrier", "Tracking"),
                ids.size(),
                row -> List.of(
                        ids.get(row), dice.oneOf(CARRIERS), "T" + SeededValues.digits(dice.below(1_000_000_000), 9)));
        shipments.saveAs(beside(orders).toPath());
    }
}
