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
        if (!unicode || hasSurrogate(text)) {
            checkEachCharacter(text);
        }
        return text;
    }

    /** The JIT compiler drops this loop for a text that Java holds as Latin-1. */
    private static boolean hasSurrogate(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** The error for a character that an encoding or a format has no way to write. */
    public static ValueException cannotHold(String container, int character, String text) {
        return new ValueException(String.format(
                Locale.ROOT, "%s cannot hold the character U+%04X in %s", container, character, Wording.quote(text)));
    }

    private void checkEachCharacter(String text) {
        int index = 0;
        while (index < text.length() && text.charAt(index) <= Byte.MAX_VALUE) {
            index++;
        }
        CharsetEncoder encoder = unicode || index == text.length() ? null : charset.newEncoder();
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
