package dev.datamapper.spark.task;

import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spill.PortableStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Values in a file of the work folder, which is made only for the first of them. */
public final class ValueFile implements Closeable {
    private final CompiledJob job;
    private @Nullable Path path;
    private @Nullable OutputStream out;
    private PortableStream.@Nullable Writer values;

    ValueFile(CompiledJob job) {
        this.job = job;
    }

    /** Gives the bytes that they take. */
    int add(@Nullable Object... entry) {
        try {
            if (values == null) {
                path = job.setup().work().newFile();
                out = job.create(path);
                values = new PortableStream.Writer(out);
            }
            return values.add(entry);
        } catch (IOException e) {
            throw new StorageFailure(e);
        }
    }

    /** Gives the file; null where it got no values. Later values go into another. */
    @Nullable
    String finish() {
        if (values == null) {
            return null;
        }
        try {
            values.finish();
            close();
        } catch (IOException e) {
            throw new StorageFailure(e);
        }
        return String.valueOf(path);
    }

    @Override
    public void close() throws IOException {
        OutputStream open = out;
        out = null;
        values = null;
        if (open != null) {
            open.close();
        }
    }

    public static void read(String file, Storage storage, Consumer<Object[]> receiver) throws IOException {
        try (InputStream in = storage.open(file)) {
            PortableStream.Reader reader = new PortableStream.Reader(in);
            for (Object entry = reader.next(); entry != null; entry = reader.next()) {
                receiver.accept((Object[]) entry);
            }
        }
    }
}
