package dev.datamapper.spark.task;

import dev.datamapper.spill.PortableValues;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value of the engine, as bytes that Spark can send. */
public final class Packed implements Serializable {
    private final byte[] bytes;

    public Packed(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Packed of(@Nullable Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            PortableValues.write(values, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Packed(out.toByteArray());
    }

    public Object[] values() {
        try {
            return (Object[]) Objects.requireNonNull(PortableValues.read(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] bytes() {
        return bytes;
    }
}
