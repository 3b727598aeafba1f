package dev.datamapper.format;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The encoding of a JSON or XML target. Such a document is made in UTF-8, and turned into any other encoding at the end. */
public final class DocumentEncoding {
    private final Charset declared;
    private final Charset charset;
    private final boolean unicode;
    private final byte[] mark;

    public DocumentEncoding(Charset encoding, boolean byteOrderMark) {
        // Java's UTF-16 would put a mark in front of every piece that it encodes.
        boolean needsMark = encoding.equals(StandardCharsets.UTF_16);
        declared = encoding;
        charset = needsMark ? StandardCharsets.UTF_16BE : encoding;
        unicode = charset.name().startsWith("UTF-");
        mark = unicode && (byteOrderMark || needsMark) ? "\uFEFF".getBytes(charset) : new byte[0];
    }

    public String name() {
        return declared.name();
    }

    boolean isUtf8() {
        return charset.equals(StandardCharsets.UTF_8);
    }

    /** The byte order mark, if any, followed by the text. */
    public byte[] encodeStart(String text) {
        byte[] bytes = encode(text);
        return ByteBuffer.allocate(mark.length + bytes.length)
                .put(mark)
                .put(bytes)
                .array();
    }

    public byte[] encode(String text) {
        return text.getBytes(charset);
    }

    /** @throws ValueException when the encoding cannot hold the text */
    public String check(String text) {
        int highest = unicode ? Character.MIN_SURROGATE - 1 : Byte.MAX_VALUE;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > highest) {
                checkEachCharacter(text, i);
                break;
            }
        }
        return text;
    }

    /** The error for a character that an encoding or a format has no way to write. */
    public static ValueException cannotHold(String container, int character, String text) {
        return new ValueException(String.format(
                Locale.ROOT, "%s cannot hold the character U+%04X in %s", container, character, Wording.quote(text)));
    }

    private void checkEachCharacter(String text, int start) {
        CharsetEncoder encoder = unicode ? null : charset.newEncoder();
        int index = start;
        while (index < text.length()) {
            int character = text.codePointAt(index);
            if (Character.getType(character) == Character.SURROGATE
                    || (encoder != null
                            && character > Byte.MAX_VALUE
                            && !encoder.canEncode(Character.toString(character)))) {
                throw cannotHold(name(), character, text);
            }
            index += Character.charCount(character);
        }
    }
}
