package dev.datamapper.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run reads.
 *
 * @param contentType the media type that the message declares
 * @param fileName the name that the message gives it
 * @param maker for a part of a list, or a named input, that is a mapping's result
 */
public record Input(
        Content content,
        @Nullable String contentType,
        @Nullable String fileName,
        @Nullable Maker maker) {

    /** The run whose result an input is. */
    public interface Maker {}

    public Input(Content content, @Nullable String contentType, @Nullable String fileName) {
        this(content, contentType, fileName, null);
    }

    public sealed interface Content {}

    /** Content that can be opened. */
    @FunctionalInterface
    public interface Opener<T> {
        T open() throws IOException;
    }

    /**
     * Bytes. Whoever opens them closes the stream.
     *
     * @param charset the one that the message declares
     * @param repeatable whether they can be opened more than once
     * @param array the bytes themselves, where they are in memory
     * @param file where they lie, if on disk
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Bytes(
            Opener<InputStream> opener,
            @Nullable Charset charset,
            boolean repeatable,
            byte @Nullable [] array,
            @Nullable Path file)
            implements Content {}

    /** Characters that are already decoded, so that no declared encoding applies. */
    public record Text(Opener<Reader> opener, boolean repeatable) implements Content {}

    /** Opens text that a reader may also take whole. */
    public record OfString(String text) implements Opener<Reader> {
        @Override
        public Reader open() {
            return new StringReader(text);
        }
    }

    /** Java objects: maps, lists, iterables, iterators, {@code JsonNode}s, beans and records. */
    public record Objects(Object value) implements Content {}

    public static Input of(Content content) {
        return new Input(content, null, null);
    }

    public static Input of(byte[] bytes) {
        return of(new Bytes(() -> new ByteArrayInputStream(bytes), null, true, bytes, null));
    }

    public static Input of(String text) {
        return of(new Text(new OfString(text), true));
    }

    public static Input of(Path file) {
        return new Input(
                new Bytes(() -> Files.newInputStream(file), null, true, null, file),
                null,
                String.valueOf(file.getFileName()));
    }

    public static Input of(InputStream stream) {
        return of(new Bytes(() -> stream, null, false, null, null));
    }

    public static Input ofObjects(Object value) {
        return of(new Objects(value));
    }

    /** Files, bytes or other inputs that are one feed, in this order. */
    public static Input ofParts(List<Input> parts) {
        return ofObjects(List.copyOf(parts));
    }

    /** Other content under the same name and type. */
    public Input with(Content other) {
        return new Input(other, contentType, fileName, maker);
    }

    public Input named(@Nullable String name) {
        return new Input(content, contentType, name, maker);
    }

    public Input typed(@Nullable String type) {
        return new Input(content, type, fileName, maker);
    }
}
