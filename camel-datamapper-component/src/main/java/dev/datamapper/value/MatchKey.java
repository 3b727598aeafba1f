package dev.datamapper.value;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the keys of all steps and lookups match by: {@code 1}, {@code 1.0} and {@code '1'} are one key. */
public final class MatchKey {
    /** Starts the text of an object or a list, to keep it apart from text that merely looks like it. */
    private static final char STRUCTURE = '\uFFFF';

    /** Differs from one JVM to the next, so that no feed can be made of keys that collide. */
    private static final long SEED = new Random().nextLong();

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    /** So many keys can have hashes in a row. */
    public static final int NEIGHBOURS = 16;

    private MatchKey() {}

    public static boolean match(@Nullable Object a, @Nullable Object b) {
        return Objects.equals(a, b) || text(a).equals(text(b));
    }

    /**
     * Mixes a value into the hash of the key's parts before it. Ids that differ only in their last digit mostly come
     * together, so their hashes are neighbours, and a large table has them in the processor's cache.
     */
    public static int hash(int earlier, @Nullable Object value) {
        String text = text(value);
        int last = text.length() - 1;
        long hash = (earlier ^ SEED) * MIXER;
        for (int i = 0; i < last; i++) {
            hash = Long.rotateLeft((hash ^ text.charAt(i)) * MIXER, 29);
        }
        int ending = last < 0 ? 0 : text.charAt(last);
        hash = (hash ^ ((long) last << Character.SIZE) ^ (ending / NEIGHBOURS)) * MIXER;
        return Long.hashCode(hash) + ending % NEIGHBOURS;
    }

    /** A value's text: a number's without trailing zeros, and {@code ''} for null. */
    public static String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        Object plain = Values.plain(value);
        if (plain instanceof BigDecimal number) {
            return Values.text(number.scale() > 0 ? number.stripTrailingZeros() : number);
        } else if (plain instanceof Struct object) {
            return Values.isText(Values.unmarked(object)) ? Values.text(object) : objectText(object);
        } else if (plain instanceof RichText rich) {
            return rich.text();
        }
        List<? extends @Nullable Object> elements = Values.asList(plain);
        return elements != null ? listText(elements) : Values.text(plain);
    }

    /** The parts of a key, for a message. */
    public static String describe(@Nullable Object[] key) {
        return Arrays.stream(key).map(Values::describe).collect(Collectors.joining(", "));
    }

    /** Neither the order of fields counts, nor whether an empty one is there. */
    private static String objectText(Struct object) {
        StringBuilder text = new StringBuilder().append(STRUCTURE).append('{');
        new TreeMap<String, @Nullable Object>(object.toMap()).forEach((name, value) -> {
            if (!Values.isEmpty(value)) {
                appendPart(text, name);
                appendPart(text, text(value));
            }
        });
        return text.toString();
    }

    private static String listText(List<? extends @Nullable Object> elements) {
        StringBuilder text = new StringBuilder().append(STRUCTURE).append('[');
        for (Object element : elements) {
            appendPart(text, text(element));
        }
        return text.toString();
    }

    private static void appendPart(StringBuilder text, String part) {
        text.append(part.length()).append(':').append(part);
    }
}
