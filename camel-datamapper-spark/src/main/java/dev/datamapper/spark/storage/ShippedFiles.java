package dev.datamapper.spark.storage;

import dev.datamapper.definition.Resource;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** A mapping and the files that it reads on loading, as the driver found them, so that all machines compile the same. */
public final class ShippedFiles implements Serializable {
    private static final long MAX_BYTES = 64L << 20;
    private static final Pattern WITH_SCHEME = Pattern.compile("[a-z][a-z0-9+.-]+:/.*");

    private final String mapping;
    private final HashMap<String, byte[]> contents = new HashMap<>();
    private volatile boolean complete;

    /** @param mapping a path on this machine, unless it has a scheme */
    public ShippedFiles(String mapping) {
        this.mapping = WITH_SCHEME.matcher(mapping).matches()
                ? mapping
                : new Path(new File(mapping).getAbsoluteFile().toURI()).toString();
    }

    public StoredResource mapping(Storage storage) {
        return new StoredResource(new Path(mapping), storage);
    }

    /** Once the mapping is loaded. Its inputs are read where they lie. */
    public void completeWithout(Stream<Resource> inputs) {
        if (!complete) {
            inputs.forEach(input -> contents.remove(((StoredResource) input).path.toString()));
            complete = true;
        }
    }

    /** A file that comes from the shipment if it is there, else from its file system. */
    public final class StoredResource implements Resource {
        private final Path path;
        private final Storage storage;

        private StoredResource(Path path, Storage storage) {
            this.path = path;
            this.storage = storage;
        }

        public Path path() {
            return path;
        }

        @Override
        public String location() {
            return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
        }

        @Override
        public InputStream open() throws IOException {
            String name = path.toString();
            if (!contents.containsKey(name)) {
                FileStatus status = storage.statusOf(path);
                if (status == null) {
                    throw new NoSuchFileException(location());
                } else if (complete || status.getLen() > MAX_BYTES) {
                    return storage.open(name);
                }
                try (InputStream in = storage.open(name)) {
                    contents.put(name, in.readAllBytes());
                }
            }
            return new ByteArrayInputStream(contents.get(name));
        }

        @Override
        public Resource resolve(String reference) {
            if (WITH_SCHEME.matcher(reference).matches()) {
                return new StoredResource(new Path(URI.create(reference.replace(" ", "%20"))), storage);
            }
            return reference.startsWith("file:")
                    ? new StoredResource(
                            new Path(new File(reference.substring("file:".length()))
                                    .getAbsoluteFile()
                                    .toURI()),
                            storage)
                    : new StoredResource(new Path(path.getParent(), new Path(null, null, reference)), storage);
        }
    }
}
