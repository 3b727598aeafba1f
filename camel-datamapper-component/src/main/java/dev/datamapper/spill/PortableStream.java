package dev.datamapper.spill;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Any number of values as bytes that another JVM can read. They come in pairs of blocks, each with a length and a checksum:
 * the shapes and spellings that are new, then values. A pair without values is the end.
 */
public final class PortableStream {
    private static final int BLOCK = 64 * 1024;

    private PortableStream() {}

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    public static final class Writer {
        private final DataOutputStream out;
        private final ValueEncoder encoder = new ValueEncoder();
        private final ByteSink values = new ByteSink();
        private int tableWritten;

        public Writer(OutputStream out) {
            this.out = new DataOutputStream(out);
        }

        /** Gives the bytes that the value takes. */
        public int add(Object value) throws IOException {
            ByteSink entry = encoder.encode(null, value);
            int length = entry.length - EntryCursor.HEADER;
            values.put(entry.bytes, EntryCursor.HEADER, length);
            if (values.length >= BLOCK) {
                writePair();
            }
            return length;
        }

        public void finish() throws IOException {
            if (values.length > 0) {
                writePair();
            }
            writePair();
        }

        private void writePair() throws IOException {
            write(encoder.encodeTable(tableWritten));
            tableWritten = encoder.tableSize();
            write(values);
            values.length = 0;
        }

        private void write(ByteSink block) throws IOException {
            out.writeInt(block.length);
            out.writeInt(checksum(block.bytes, block.length));
            out.write(block.bytes, 0, block.length);
        }
    }

    public static final class Reader {
        private final DataInputStream in;
        private final ValueDecoder decoder = new ValueDecoder(new ArrayList<>(), null);
        private final List<@Nullable Object> values = new ArrayList<>();
        private int next;
        private boolean ended;

        public Reader(InputStream in) {
            this.in = new DataInputStream(in);
        }

        /**
         * Null after the last value.
         *
         * @throws java.io.EOFException where the bytes are cut off
         * @throws StreamCorruptedException where they have changed
         */
        public @Nullable Object next() throws IOException {
            if (next == values.size() && !ended) {
                ExternalSort.checkInterrupt();
                decoder.extendTable(readBlock());
                byte[] block = readBlock();
                values.clear();
                next = 0;
                decoder.decodeAll(block, block.length, values);
                ended = values.isEmpty();
                if (ended && in.read() >= 0) {
                    throw new StreamCorruptedException("bytes follow the end");
                }
            }
            return ended ? null : values.get(next++);
        }

        private byte[] readBlock() throws IOException {
            int length = in.readInt();
            int expected = in.readInt();
            byte[] block = in.readNBytes(Math.max(0, length));
            if (block.length != length || checksum(block, length) != expected) {
                throw new StreamCorruptedException("a block does not match its checksum");
            }
            return block;
        }
    }
}
