package dev.datamapper.format.edi;

import dev.datamapper.problem.SourceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The segment that was read last: its values in the order of the file. One instance serves a whole pass. */
final class Segment {
    private String tag = "";
    private long position;
    private long line;
    private String[] texts = new String[32];
    private int[] places = new int[32];
    private int[] repeats = new int[32];
    private int size;
    private boolean hasRepeats;
    private boolean hasComponents;

    void start(String newTag, long newLine) {
        tag = newTag;
        line = newLine;
        position++;
        size = 0;
        hasRepeats = false;
        hasComponents = false;
    }

    /** @param repeat from 0 */
    void add(int element, int component, int repeat, String text) {
        if (size == texts.length) {
            texts = Arrays.copyOf(texts, size * 2);
            places = Arrays.copyOf(places, size * 2);
            repeats = Arrays.copyOf(repeats, size * 2);
        }
        texts[size] = text;
        places[size] = place(element, component);
        repeats[size++] = repeat;
        hasRepeats |= repeat > 0;
        hasComponents |= component > 1;
    }

    boolean hasComponents() {
        return hasComponents;
    }

    /** For each repeat of the element, its components with the separator between them. */
    String[] joined(int element, String separator) {
        List<String> joined = new ArrayList<>(1);
        for (int index = 0; index < size; index++) {
            if (places[index] == place(element, 1)) {
                joined.add(texts[index]);
            } else if (places[index] >> Byte.SIZE == element) {
                int last = joined.size() - 1;
                joined.set(last, joined.get(last) + separator + texts[index]);
            }
        }
        return joined.toArray(String[]::new);
    }

    String tag() {
        return tag;
    }

    /** Counted from the start of the input. */
    long position() {
        return position;
    }

    long line() {
        return line;
    }

    /** The number of values. */
    int size() {
        return size;
    }

    ElementName nameAt(int index) {
        return new ElementName(tag, places[index] >> Byte.SIZE, places[index] & 0xFF);
    }

    /** The element's first value; empty where it has none. */
    String text(int element) {
        return text(element, 1);
    }

    String text(int element, int component) {
        int place = place(element, component);
        for (int index = 0; index < size; index++) {
            if (places[index] == place && repeats[index] == 0) {
                return texts[index];
            }
        }
        return "";
    }

    /** One text for each repeat of the element, so that its components stay in step; null where it does not repeat. */
    String @Nullable [] repeated(int element, int component) {
        int count = 0;
        for (int index = 0; hasRepeats && index < size; index++) {
            count = places[index] >> Byte.SIZE == element ? repeats[index] + 1 : count;
        }
        if (count < 2) {
            return null;
        }
        String[] all = new String[count];
        Arrays.fill(all, "");
        for (int index = 0; index < size; index++) {
            if (places[index] == place(element, component)) {
                all[repeats[index]] = texts[index];
            }
        }
        return all;
    }

    SourceException fault(String reason) {
        return SourceException.atLine(line, "segment " + position + ", " + tag + ": " + reason);
    }

    private static int place(int element, int component) {
        return element << Byte.SIZE | component;
    }
}
