package dev.datamapper.snapshot;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.PortableStream;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The files of one snapshot. Each is a mark, the version of its format, and a {@link PortableStream}. */
record SnapshotFiles(StateStore store, StateScope scope) {
    /** "DMSN" */
    private static final int MARK = 0x444D534E;

    /** Any change to the encoding of values or transitions needs a new one. */
    private static final int VERSION = 1;

    SnapshotHead head() {
        return head(store.read(scope));
    }

    SnapshotHead head(Map<String, Object> values) {
        SnapshotHead head = SnapshotHead.in(values);
        if (head == null) {
            throw damaged("the values that name its files were edited", null);
        }
        return head;
    }

    Writing create() {
        try {
            return new Writing();
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    Reading open(String name) {
        try {
            return new Reading(store.snapshots().open(scope, name));
        } catch (IOException e) {
            throw readFailure(e);
        }
    }

    /** Gives the file's name; null where there is nothing to write. */
    @Nullable
    String write(Losses losses) {
        if (losses.isEmpty()) {
            return null;
        }
        try (Writing file = create()) {
            file.add(losses.packed());
            return file.finish();
        }
    }

    Losses readLosses(@Nullable String name) {
        if (name == null) {
            return new Losses();
        }
        try (Reading file = open(name)) {
            Object packed = file.next();
            if (packed == null) {
                throw damaged("a file is empty", null);
            }
            return Losses.of(packed);
        }
    }

    void deleteAllBut(Set<String> names) {
        try {
            store.snapshots().deleteAllBut(scope, names);
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    DataMapperException failure(String action, IOException cause) {
        return new DataMapperException("cannot " + action + " " + this + ": " + cause, cause);
    }

    private DataMapperException readFailure(IOException e) {
        if (e instanceof NoSuchFileException) {
            return damaged("a file is missing", e);
        } else if (e instanceof EOFException) {
            return damaged("a file is cut off", e);
        }
        return e instanceof StreamCorruptedException ? damaged(String.valueOf(e.getMessage()), e) : failure("read", e);
    }

    private DataMapperException damaged(String reason, @Nullable Throwable cause) {
        return new DataMapperException(
                this + " is damaged: " + reason
                        + ". Restore it from a backup, or reset it, after which every record is sent as added",
                cause);
    }

    @Override
    public String toString() {
        return "the snapshot " + scope + " in " + store.place();
    }

    final class Writing implements AutoCloseable {
        private final String name = UUID.randomUUID().toString();
        private final OutputStream out = store.snapshots().create(scope, name);
        private final PortableStream.Writer values = new PortableStream.Writer(out);
        private boolean closed;

        private Writing() throws IOException {
            DataOutputStream start = new DataOutputStream(out);
            start.writeInt(MARK);
            start.writeInt(VERSION);
        }

        void add(Object value) {
            try {
                values.add(value);
            } catch (IOException e) {
                throw failure("write", e);
            }
        }

        /** Gives the file's name. */
        String finish() {
            try {
                values.finish();
            } catch (IOException e) {
                throw failure("write", e);
            }
            close();
            return name;
        }

        @Override
        public void close() {
            try {
                if (!closed) {
                    closed = true;
                    out.close();
                }
            } catch (IOException e) {
                throw failure("write", e);
            }
        }
    }

    final class Reading implements AutoCloseable {
        private final InputStream in;
        private final PortableStream.Reader values;
        private boolean started;

        private Reading(InputStream in) {
            this.in = in;
            this.values = new PortableStream.Reader(in);
        }

        /** Null after the last value. */
        @Nullable
        Object next() {
            try {
                if (!started) {
                    started = true;
                    checkVersion(new DataInputStream(in));
                }
                return values.next();
            } catch (IOException e) {
                throw readFailure(e);
            }
        }

        private void checkVersion(DataInputStream start) throws IOException {
            if (start.readInt() != MARK) {
                throw damaged("a file is not a snapshot's", null);
            }
            int version = start.readInt();
            if (version != VERSION) {
                throw new DataMapperException(SnapshotFiles.this + " has version " + version
                        + ", but this release reads only version " + VERSION + ": upgrade camel-datamapper");
            }
        }

        @Override
        public void close() {
            try {
                in.close();
            } catch (IOException e) {
                throw failure("read", e);
            }
        }
    }
}
