package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Characters;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.TableHeading;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a record stood, and what stood above its table: {@code $origin}, {@code title} and {@code cell}. */
public final class OriginValues {
    private static final Pattern CELL = Pattern.compile("\\$?([A-Za-z]{1,3})\\$?([1-9]\\d{0,6})");

    private OriginValues() {}

    public static @Nullable Object line(Scope scope) {
        scope.run().sourceFile().checkIsOriginal("$origin.line");
        return scope.origin().line() == 0
                ? null
                : BigDecimal.valueOf(scope.origin().line());
    }

    public static @Nullable Object sheet(Scope scope) {
        TableHeading heading = heading(scope, "$origin.sheet");
        return heading == null ? null : heading.sheet();
    }

    public static @Nullable Object file(Scope scope) {
        RecordSource source = scope.origin().source();
        return source != null ? source.file() : scope.run().sourceFile().name();
    }

    /** @param optional whether a label that is not there gives null */
    public static Evaluator title(String label, boolean optional) {
        return onceForEachTable("title(" + Wording.quote(label) + ")", heading -> {
            List<@Nullable Object> found = new ArrayList<>();
            heading.titles().forEach(row -> addValuesAfter(label, row.cells(), found));
            if (found.isEmpty() && !optional) {
                throw ValueException.ofSource("no row above the header has the label " + Wording.quote(label)
                        + "; if it can be absent, give the field a default");
            } else if (found.stream().map(MatchKey::text).distinct().count() > 1) {
                throw ValueException.ofSource("the label " + Wording.quote(label)
                        + " stands above the header more than once, with different values: use cell, as in cell('B2')");
            }
            return found.isEmpty() ? null : found.get(0);
        });
    }

    /** Null when the text names no cell. */
    public static @Nullable Evaluator cell(String reference, boolean optional) {
        Matcher parts = CELL.matcher(reference);
        if (!parts.matches()) {
            return null;
        }
        int column = parts.group(1)
                        .toUpperCase(Locale.ROOT)
                        .chars()
                        .reduce(0, (high, letter) -> high * 26 + letter - 'A' + 1)
                - 1;
        long line = Long.parseLong(parts.group(2));
        return onceForEachTable("cell(" + Wording.quote(reference) + ")", heading -> {
            for (TableHeading.Title row : heading.titles()) {
                if (row.line() == line) {
                    return column < row.cells().size() ? row.cells().get(column) : null;
                }
            }
            if (optional) {
                return null;
            }
            throw ValueException.ofSource("line " + line + " is no filled row above the header, so there is no cell "
                    + reference + "; if it can be absent, give the field a default");
        });
    }

    private static void addValuesAfter(String label, List<@Nullable Object> cells, List<@Nullable Object> found) {
        String wanted = withoutColon(label);
        List<@Nullable Object> filled =
                cells.stream().filter(cell -> !Conversions.isBlank(cell)).toList();
        for (int i = 0; i < filled.size(); i++) {
            String text = Values.text(filled.get(i));
            int colon = text.indexOf(':');
            if (withoutColon(text).equalsIgnoreCase(wanted)) {
                Object next = i + 1 < filled.size() ? filled.get(i + 1) : null;
                boolean isNextLabel = Characters.trim(Values.text(next)).endsWith(":");
                found.add(isNextLabel ? null : next);
            } else if (colon > 0 && Characters.trim(text.substring(0, colon)).equalsIgnoreCase(wanted)) {
                found.add(SpeltText.like(Characters.trim(text.substring(colon + 1)), filled.get(i)));
            }
        }
    }

    private static String withoutColon(String text) {
        String trimmed = Characters.trim(text);
        return trimmed.endsWith(":") ? Characters.trim(trimmed.substring(0, trimmed.length() - 1)) : trimmed;
    }

    private static Evaluator onceForEachTable(String written, Function<TableHeading, @Nullable Object> search) {
        return scope -> {
            TableHeading heading = heading(scope, written);
            if (heading == null) {
                throw ValueException.ofSource(
                        written + " reads the rows above a table's header, and this input has none");
            }
            IdentityHashMap<TableHeading, Constant> known = scope.run().local(search, IdentityHashMap::new);
            return known.computeIfAbsent(heading, unused -> new Constant(search.apply(heading)))
                    .value();
        };
    }

    private static @Nullable TableHeading heading(Scope scope, String wanted) {
        SourceFile file = scope.run().sourceFile();
        String input = scope.origin().input();
        if (input != null && !input.equals(file.input())) {
            throw ValueException.ofSource(wanted + " of the input " + Wording.quote(input)
                    + " is known only to its own steps: copy it into a field there");
        }
        file.checkIsOriginal(wanted);
        return file.headingOf(scope.origin().number());
    }
}
