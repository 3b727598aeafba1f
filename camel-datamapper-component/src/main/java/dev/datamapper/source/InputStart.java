package dev.datamapper.source;

import dev.datamapper.format.Input;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import org.jspecify.annotations.Nullable;

/** The start of a JSON or XML input, for a second look when the first found none of what the mapping reads. */
final class InputStart {
    /** Error replies are shorter, and so is a message that is meant as one record and has none of the fields read. */
    private static final int LENGTH = 256 * 1024;

    private final Input all;
    private @Nullable Input start;
    private boolean isAll;

    /** What can be read only once is kept now, and anything else is read again when it is asked for. */
    InputStart(Input input) throws IOException {
        all = input.content() instanceof Input.Objects || RepeatableInputs.isRepeatable(input)
                ? input
                : keepStart(input, true);
    }

    /** To be read in place of the input that was given. */
    Input all() {
        return all;
    }

    Input start() throws IOException {
        if (start == null && !(all.content() instanceof Input.Objects)) {
            keepStart(all, false);
        }
        return start != null ? start : all;
    }

    /** Whether {@link #start} is the whole input. */
    boolean isAll() throws IOException {
        return start().content() instanceof Input.Objects || isAll;
    }

    private Input keepStart(Input input, boolean goesOn) throws IOException {
        if (input.content() instanceof Input.Text text) {
            Reader reader = text.opener().open();
            StringBuilder characters = new StringBuilder();
            char[] buffer = new char[4096];
            for (int count = reader.read(buffer);
                    count >= 0;
                    count = characters.length() < LENGTH ? reader.read(buffer) : -1) {
                characters.append(buffer, 0, count);
            }
            start = input.with(Input.of(characters.toString()).content());
            if (ends(reader, characters.length(), goesOn)) {
                return start;
            }
            PushbackReader resumed = new PushbackReader(reader, characters.length());
            resumed.unread(characters.toString().toCharArray());
            return input.with(new Input.Text(() -> resumed, false));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        InputStream stream = bytes.opener().open();
        byte[] first = stream.readNBytes(LENGTH);
        start = input.with(new Input.Bytes(() -> new ByteArrayInputStream(first), bytes.charset(), true, first, null));
        return ends(stream, first.length, goesOn)
                ? start
                : input.with(new Input.Bytes(
                        () -> new SequenceInputStream(new ByteArrayInputStream(first), stream),
                        bytes.charset(),
                        false,
                        null,
                        null));
    }

    private boolean ends(Closeable rest, int read, boolean goesOn) throws IOException {
        isAll = read < LENGTH;
        if (isAll || !goesOn) {
            rest.close();
            return true;
        }
        return false;
    }
}
