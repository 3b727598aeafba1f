package dev.datamapper.spill;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a value into bytes that hold all that it refers to, so that another JVM can read them. */
public final class PortableValues {
    private static final int VERSION = 1;

    private PortableValues() {}

    public static void write(@Nullable Object value, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        ValueEncoder encoder = new ValueEncoder();
        out.writeInt(VERSION);
        writeBlock(encoder.encode(null, value), EntryCursor.HEADER, out);
        writeBlock(encoder.encodeTable(0), 0, out);
    }

    public static @Nullable Object read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        if (in.readInt() != VERSION) {
            throw new IOException("these values were not written by this version of the mapper");
        }
        byte[] body = readBlock(in);
        List<@Nullable Object> values = new ArrayList<>(1);
        ValueDecoder.ofTable(readBlock(in)).decodeAll(body, body.length, values);
        return values.get(0);
    }

    private static void writeBlock(ByteSink block, int from, DataOutputStream out) throws IOException {
        out.writeInt(block.length - from);
        out.write(block.bytes, from, block.length - from);
    }

    private static byte[] readBlock(DataInputStream in) throws IOException {
        byte[] block = new byte[in.readInt()];
        in.readFully(block);
        return block;
    }
}
