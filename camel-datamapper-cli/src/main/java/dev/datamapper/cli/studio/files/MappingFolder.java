package dev.datamapper.cli.studio.files;

import dev.datamapper.definition.Resource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folder of the mapping, outside which only the sample may be read. */
public final class MappingFolder {
    private final Path root;
    private final Path mapping;
    private final @Nullable Path sample;

    public MappingFolder(Path mapping, @Nullable Path sample) throws IOException {
        this.root = mapping.toAbsolutePath().resolveSibling(".").toRealPath();
        this.mapping = root.resolve(mapping.getFileName());
        this.sample = sample == null ? null : sample.toAbsolutePath().normalize();
    }

    public Path root() {
        return root;
    }

    public Path mapping() {
        return mapping;
    }

    /** The same for each start on this mapping, and tells nothing of its path. */
    public String identity() {
        return UUID.nameUUIDFromBytes(mapping.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** Where a path really leads, through any links; it need not exist. */
    Path inside(Path path) throws IOException {
        Path existing = path;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        Path real = existing.toRealPath().resolve(existing.relativize(path)).normalize();
        if (!real.startsWith(root)) {
            throw new IOException(
                    "the Studio keeps to the mapping's folder, and " + path.getFileName() + " is outside it");
        }
        return real;
    }

    /**
     * The mapping as the engine reads it.
     *
     * @param text what it holds, saved or not
     * @param opened told of each other file that is read
     */
    public Resource resource(String text, Consumer<Path> opened) {
        return new Confined(mapping, text, opened);
    }

    private final class Confined implements Resource {
        private final Path file;
        private final String mappingText;
        private final Consumer<Path> opened;

        Confined(Path file, String mappingText, Consumer<Path> opened) {
            this.file = file;
            this.mappingText = mappingText;
            this.opened = opened;
        }

        @Override
        public String location() {
            return file.toString();
        }

        @Override
        public InputStream open() throws IOException {
            if (file.equals(mapping)) {
                return new ByteArrayInputStream(mappingText.getBytes(StandardCharsets.UTF_8));
            }
            Path allowed = file.equals(sample) ? file : inside(file);
            opened.accept(file);
            return Files.newInputStream(allowed);
        }

        @Override
        public Resource resolve(String reference) {
            return new Confined(Path.of(Resource.of(file).resolve(reference).location()), mappingText, opened);
        }
    }
}
