package dev.datamapper.format.edi;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of an element by its position: {@code NM103}, or {@code SVC01_2} for the second component.
 *
 * @param element from 1
 * @param component from 1
 */
record ElementName(String tag, int element, int component) {
    static final int MAX_POSITION = 99;
    static final Pattern TAG = Pattern.compile("[A-Z][A-Z0-9]{1,2}");

    private static final Pattern NAME = Pattern.compile("(" + TAG + ")(0[1-9]|[1-9]\\d)(?:_([1-9]\\d?))?");

    /** Null for any other name. */
    static @Nullable ElementName parse(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return null;
        }
        String component = parts.group(3);
        return new ElementName(
                parts.group(1), Integer.parseInt(parts.group(2)), component == null ? 1 : Integer.parseInt(component));
    }

    /** As a path may spell it, in any case. */
    static @Nullable ElementName parseRead(String name) {
        return parse(name.toUpperCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return tag + (element < 10 ? "0" : "") + element + (component > 1 ? "_" + component : "");
    }
}
