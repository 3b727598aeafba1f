package dev.datamapper.format.xml;

import dev.datamapper.format.DocumentEncoding;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** XML in the making, as UTF-8. What was added last can be taken back. */
final class XmlBuffer {
    private static final int FIRST_SIZE = 2048;

    private final DocumentEncoding encoding;
    private byte[] bytes = new byte[FIRST_SIZE];
    private int length;

    XmlBuffer(DocumentEncoding encoding) {
        this.encoding = encoding;
    }

    int length() {
        return length;
    }

    void truncate(int newLength) {
        length = newLength;
    }

    void add(char ascii) {
        reserve(1);
        bytes[length++] = (byte) ascii;
    }

    void add(byte[] markup) {
        reserve(markup.length);
        System.arraycopy(markup, 0, bytes, length, markup.length);
        length += markup.length;
    }

    /** @throws ValueException for a character that XML or the encoding cannot hold */
    void add(String text, XmlEscaping escaping) {
        int count = text.length();
        reserve(count);
        byte[] target = bytes;
        int start = length;
        for (int i = 0; i < count; i++) {
            char c = text.charAt(i);
            if (!escaping.isPlainAscii(c)) {
                add(escaping.escape(encoding.check(text)).getBytes(StandardCharsets.UTF_8));
                return;
            }
            target[start + i] = (byte) c;
        }
        length = start + count;
    }

    /** Moves everything to the output, in the target's encoding. */
    void drainTo(OutputStream output) throws IOException {
        encoding.write(bytes, length, output);
        length = 0;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(length, more), bytes.length * 2));
        }
    }
}
