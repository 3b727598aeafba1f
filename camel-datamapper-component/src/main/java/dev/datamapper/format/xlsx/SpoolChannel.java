package dev.datamapper.format.xlsx;

import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Lets a spool be read at any place, as a zip file must be. */
final class SpoolChannel implements SeekableByteChannel {
    private final Spool spool;
    private long position;
    private boolean open = true;

    SpoolChannel(Spool spool) {
        this.spool = spool;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (position >= spool.size()) {
            return -1;
        }
        try (InputStream bytes = spool.open()) {
            bytes.skipNBytes(position);
            byte[] read = bytes.readNBytes(into.remaining());
            into.put(read);
            position += read.length;
            return read.length;
        }
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long place) throws IOException {
        if (place < 0) {
            throw new IOException("a place before the start was asked for");
        }
        position = place;
        return this;
    }

    @Override
    public long size() {
        return spool.size();
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        open = false;
        spool.close();
    }
}
