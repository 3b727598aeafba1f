package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RecordObserver;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds how many records of the sample a preview reads: as many as keep an edit quick. */
final class PreviewSize implements RecordObserver {
    static final int MAX_RECORDS = 5_000;
    private static final int MAX_VALUES = 20_000;
    private static final int MAX_MEGABYTES = 32;

    private int records;
    private long values;

    private PreviewSize() {}

    /**
     * @param source a mapping without steps
     * @throws DataMapperException when the start of a large sample holds no records
     */
    static int of(Mapping source, Path sample, Samples samples) {
        PreviewSize portion = new PreviewSize();
        Input input = Input.of(sample)
                .with(new Input.Bytes(() -> new Start(Files.newInputStream(sample)), null, true, null, sample));
        try {
            new PreviewRun(portion)
                    .maxRecords(MAX_RECORDS)
                    .run(source, samples.request(input).rejects(RejectLimit.UNLIMITED))
                    .close();
        } catch (Enough e) {
            if (portion.records < 2) {
                throw new DataMapperException(
                        "The first " + MAX_MEGABYTES + " MB of the sample hold too few records for a"
                                + " preview. Set source.records to the path of its main list.");
            }
            // A run stops when it meets the record after its last.
            return portion.records - 1;
        } catch (DataMapperException e) {
            // The preview meets the same fault, or reads the source better with the steps' help.
            return MAX_RECORDS;
        }
        return MAX_RECORDS;
    }

    @Override
    public void saw(int step, PreviewValue record) {
        if (++records > 1 && values > MAX_VALUES) {
            throw new Enough();
        }
        values += record.weight();
    }

    private static final class Enough extends RuntimeException {
        Enough() {
            super(null, null, false, false);
        }
    }

    /** The start of the sample, so that one that is a single huge record is not read into memory. */
    private static final class Start extends FilterInputStream {
        private long read;

        Start(InputStream sample) {
            super(sample);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (read > MAX_MEGABYTES << 20) {
                throw new Enough();
            }
            int count = super.read(into, offset, length);
            read += count;
            return count;
        }
    }
}
