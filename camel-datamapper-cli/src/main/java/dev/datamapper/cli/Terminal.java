package dev.datamapper.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Standard output or standard error. Unlike {@link System#out}, it writes UTF-8 and does not hide a failed write. */
final class Terminal {

    static final Terminal OUT = new Terminal(FileDescriptor.out, "out");
    static final Terminal ERR = new Terminal(FileDescriptor.err, "err");

    private final OutputStream stream;
    private final PrintWriter writer;
    private final boolean interactive;

    private Terminal(FileDescriptor descriptor, String name) {
        stream = new FileOutputStream(descriptor);
        writer = new PrintWriter(stream, true, StandardCharsets.UTF_8);
        // Java cannot ask about one stream alone, so the script does. Without it, nothing counts as a terminal.
        interactive = Boolean.getBoolean("datamapper.terminal." + name);
    }

    OutputStream stream() {
        return stream;
    }

    PrintWriter writer() {
        return writer;
    }

    boolean isInteractive() {
        return interactive;
    }

    boolean hasColour() {
        return interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    void println(String line) {
        print(line + "\n");
    }

    /** A failed write to standard error is let go, since there is nowhere left to report it. */
    void print(String text) {
        try {
            stream.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            if (equals(OUT)) {
                throw new UncheckedIOException(e);
            }
        }
    }

    String bold(String text) {
        return styled(1, text);
    }

    String red(String text) {
        return styled(31, text);
    }

    String green(String text) {
        return styled(32, text);
    }

    String yellow(String text) {
        return styled(33, text);
    }

    private String styled(int style, String text) {
        return hasColour() ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
