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
import java.util.HashSet;
import org.apache.hadoop.fs.Path;

/** A mapping and the files that it reads on loading, as the driver found them, so that all machines compile the same. */
public final class ShippedFiles implements Serializable {
    private static final long MAX_BYTES = 64L << 20;

    private final String mapping;
    private final HashMap<String, byte[]> contents = new HashMap<>();

    /** All that the driver has opened. Loading only opens the file of an input, which an executor need not have. */
    private final HashSet<String> found = new HashSet<>();

    private volatile boolean complete;

    /** @param mapping a path on this machine, unless it has a scheme */
    public ShippedFiles(String mapping) {
        this.mapping = Storage.hasScheme(mapping)
                ? mapping
                : new Path(new File(mapping).getAbsoluteFile().toURI()).toString();
    }

    public StoredResource mapping(Storage storage) {
        return new StoredResource(new Path(mapping), storage);
    }

    /** Once the mapping is loaded. What it reads later is read where it lies. */
    public void complete() {
        complete = true;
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
            if (!found.contains(path.toString())) {
                if (storage.statusOf(path) == null) {
                    throw new NoSuchFileException(location());
                } else if (!complete) {
                    storage.open(path.toString()).close();
                    found.add(path.toString());
                }
            }
            return new DeferredStream(this::content);
        }

        private InputStream content() throws IOException {
            String name = path.toString();
            if (!contents.containsKey(name)) {
                if (complete || storage.file(path).size() > MAX_BYTES) {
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
            if (Storage.hasScheme(reference)) {
                return new StoredResource(new Path(URI.create(reference.replace(" ", "%20"))), storage);
            }
            return reference.startsWith("file:")
                    ? new StoredResource(
                            new Path(new File(reference.substring("file:".length()))
                                    .getAbsoluteFile()
                                    .toURI()),
                            storage)
                    : new StoredResource(Storage.within(path.getParent(), reference), storage);
        }
    }
}
