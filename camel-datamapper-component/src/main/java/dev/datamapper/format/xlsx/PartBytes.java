package dev.datamapper.format.xlsx;

import dev.datamapper.spill.BlockStream;
import dev.datamapper.spill.Workspace;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;

/** The unpacked bytes of a part, held to the size and the checksum that the zip file states. */
final class PartBytes extends BlockStream {
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private final long size;
    private final long checksum;
    private final CRC32 actual = new CRC32();
    private InputStream bytes;
    private long count;

    PartBytes(InputStream bytes, long size, long checksum) {
        this.bytes = bytes;
        this.size = size;
        this.checksum = checksum;
    }

    /**
     * All of the part, for a look ahead. Where the memory has room for it, this stream goes on from the same bytes, so
     * that they are unpacked only once.
     *
     * @param again the same part, opened anew
     */
    InputStream lookAhead(PartBytes again, Workspace.Account memory) throws IOException {
        if (size > MAX_ARRAY_LENGTH || size < count || !memory.tryGrow(size)) {
            return again;
        }
        byte[] all = new byte[(int) size];
        again.readNBytes(all, 0, all.length);
        // Its end is where the checksum is verified.
        again.transferTo(OutputStream.nullOutputStream());
        bytes.close();
        bytes = new ByteArrayInputStream(all, (int) count, all.length - (int) count);
        return new ByteArrayInputStream(all);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read;
        try {
            // All bytes up to the stated size are given, so which fault comes first does not depend on the size of a
            // read.
            read = bytes.read(into, offset, (int) Math.min(length, Math.max(1, size - count)));
        } catch (ZipException | EOFException e) {
            throw WorkbookArchive.damaged("a part cannot be unpacked");
        }
        if (read > 0) {
            actual.update(into, offset, read);
            count += read;
        }
        if (count > size || (read < 0 && (count < size || actual.getValue() != checksum))) {
            throw WorkbookArchive.damaged("a part does not match its stated size and checksum");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
