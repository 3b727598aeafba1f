package dev.datamapper.benchmark.contender;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.datamapper.benchmark.feed.FileContent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import javax.xml.stream.XMLStreamException;

/**
 * One hand-written loop for each workload, which shows what the parsers allow on one core. The loops check nothing and
 * rely on the order of the fields.
 */
public final class StreamingContenders {
    private StreamingContenders() {}

    /** The reference that other outputs are compared with. */
    public static FileContent result(Workload workload, File input) {
        return out -> {
            try (InputStream in = Files.newInputStream(input.toPath())) {
                map(workload, in, out);
            }
        };
    }

    private static void map(Workload workload, InputStream in, OutputStream out)
            throws IOException, XMLStreamException {
        switch (workload) {
            case RENAME -> StreamingJson.rename(in, out);
            case FLATTEN -> StreamingJson.flatten(in, out);
            case GROUP -> StreamingJson.group(in, out);
            case XML -> StreamingXml.elections(in, out);
            case NEST -> StreamingCsv.nest(in, out);
            case CSV -> StreamingCsv.lineTotals(in, out);
            default -> throw new IllegalArgumentException(workload + " has no loop");
        }
    }

    static InMemoryJob job(Workload workload) {
        return input -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream(input.length / 4);
            map(workload, new ByteArrayInputStream(input), out);
            return out.toByteArray();
        };
    }

    static CsvWriter csvWriter(Workload workload, OutputStream out) {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out).writeRecord(workload.columns());
    }
}
