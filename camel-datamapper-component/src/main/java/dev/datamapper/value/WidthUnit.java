package dev.datamapper.value;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What a fixed width counts: characters, or the bytes of an encoding. */
public final class WidthUnit {
    public static final WidthUnit CHARACTERS = new WidthUnit(null);

    private final @Nullable Charset charset;

    private WidthUnit(@Nullable Charset charset) {
        this.charset = charset;
    }

    public static WidthUnit bytesOf(Charset charset) {
        // Java's UTF-16 would count a byte order mark in front of each text.
        return new WidthUnit(charset.equals(StandardCharsets.UTF_16) ? StandardCharsets.UTF_16BE : charset);
    }

    public int length(String text) {
        return charset == null ? text.codePointCount(0, text.length()) : text.getBytes(charset).length;
    }

    /** As many of the first characters as fit into the width. */
    public String startOf(String text, int width) {
        int end = text.offsetByCodePoints(0, Math.min(width, text.codePointCount(0, text.length())));
        while (length(text.substring(0, end)) > width) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    /** The text with one {@code char} for each unit, so that positions in it are those of the columns. */
    public String spread(String text) {
        if (charset == null) {
            return length(text) == text.length() ? text : text.replaceAll("[^\\x{0}-\\x{FFFF}]", "x");
        }
        StringBuilder spread = new StringBuilder();
        text.codePoints()
                .forEach(c -> spread.append(Character.toString(Character.isBmpCodePoint(c) ? c : 'x')
                        .repeat(length(Character.toString(c)))));
        return spread.toString();
    }

    /** Cuts one text into parts by their positions in this unit. */
    @FunctionalInterface
    public interface Parts {
        /** Null where a position lies inside a character. */
        @Nullable
        String between(int from, int to);
    }

    public Parts partsOf(String text) {
        Charset encoding = charset;
        if (encoding == null) {
            int[] characters = text.codePoints().toArray();
            return (from, to) -> new String(characters, from, to - from);
        }
        byte[] bytes = text.getBytes(encoding);
        return (from, to) -> {
            try {
                return encoding.newDecoder()
                        .decode(ByteBuffer.wrap(bytes, from, to - from))
                        .toString();
            } catch (CharacterCodingException e) {
                return null;
            }
        };
    }

    public boolean countsBytes() {
        return charset != null;
    }

    /** Its name in the plural. */
    @Override
    public String toString() {
        return charset == null ? "characters" : "bytes";
    }
}
