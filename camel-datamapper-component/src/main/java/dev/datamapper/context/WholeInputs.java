package dev.datamapper.context;

import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.MemoryBudget;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the file or stream in a header or variable, for an expression that takes it as a value. */
final class WholeInputs {

    /** It is copied once while it is read, and then a lookup's rows stand beside it. */
    private static final int MAX_BYTES = (int) Math.min(Integer.MAX_VALUE / 2, MemoryBudget.maxUnspillable() / 3);

    private WholeInputs() {}

    /** Bytes, text or objects in place of an {@link Input}; anything else as it is. */
    static @Nullable Object read(@Nullable Object given) {
        if (given instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Input) {
            return list.stream().map(WholeInputs::read).toList();
        }
        if (!(given instanceof Input input)) {
            return given;
        }
        try {
            if (input.content() instanceof Input.Bytes bytes) {
                byte[] all = bytes.array() != null ? bytes.array() : read(bytes);
                return bytes.charset() == null ? all : new String(all, bytes.charset());
            } else if (input.content() instanceof Input.Text text) {
                try (Reader in = text.opener().open()) {
                    StringWriter all = new StringWriter();
                    in.transferTo(all);
                    return all.toString();
                }
            }
            return read(((Input.Objects) input.content()).value());
        } catch (IOException e) {
            throw new DataMapperException("cannot read a header or variable of the message: " + e, e);
        }
    }

    private static byte[] read(Input.Bytes bytes) throws IOException {
        try (InputStream in = bytes.opener().open()) {
            byte[] all = in.readNBytes(MAX_BYTES + 1);
            if (all.length > MAX_BYTES) {
                throw new ValueException(
                        "it has more than " + (MAX_BYTES >> 20)
                                + " MB, which this heap cannot spare: read it under inputs, with a join step, which has no such limit");
            }
            return all;
        }
    }
}
