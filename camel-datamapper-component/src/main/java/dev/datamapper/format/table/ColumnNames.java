package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each column a name of its own, so that copying a row loses no cell and a mapping can read any. Immutable. */
final class ColumnNames {
    private static final Pattern NUMBERED = Pattern.compile("(?i)column[ _-]?([1-9]\\d{0,3})");
    private static final String FIRST = " (1)";

    private final Set<String> wanted;
    private final int lastNumbered;

    ColumnNames(Selection selection) {
        wanted = selection.wanted().stream().map(field -> field.name().local()).collect(Collectors.toSet());
        lastNumbered = wanted.stream()
                .map(NUMBERED::matcher)
                .filter(Matcher::matches)
                .mapToInt(name -> Integer.parseInt(name.group(1)))
                .max()
                .orElse(0);
    }

    /** The name of a column that has none, by its index. */
    static String nameFor(int column) {
        return "Column" + (column + 1);
    }

    /**
     * A header's cells, {@code ''} for an empty one.
     *
     * @param openEnded whether there are unnamed columns beyond its last cell, as in a sheet
     */
    List<String> givenBy(Row header, boolean openEnded) {
        List<String> given = new ArrayList<>();
        for (int column = 0; column < Math.max(header.size(), openEnded ? lastNumbered : 0); column++) {
            given.add(header.text(column));
        }
        return given;
    }

    /** Unnamed columns are numbered, and a name that comes again is marked: {@code Amount (2)}. */
    String[] distinct(List<String> given) {
        String[] names = new String[given.size()];
        Set<String> taken = new HashSet<>(given);
        Map<String, Integer> uses = new HashMap<>();
        for (int column = 0; column < names.length; column++) {
            String name = given.get(column);
            if (!name.isEmpty() && uses.putIfAbsent(name, 1) == null) {
                boolean isAskedAsFirst =
                        wanted.contains(name + FIRST) && !wanted.contains(name) && taken.add(name + FIRST);
                names[column] = isAskedAsFirst ? name + FIRST : name;
                continue;
            }
            String base = name.isEmpty() ? nameFor(column) : name;
            names[column] = base;
            while (!taken.add(names[column])) {
                names[column] = base + " (" + (uses.merge(base, 1, Integer::sum) + (name.isEmpty() ? 1 : 0)) + ")";
            }
        }
        return names;
    }

    boolean isWanted(String name) {
        return wanted.contains(name);
    }
}
