package dev.datamapper.cli.studio.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of the preview's chosen tab: a table, a text, or nothing.
 *
 * @param style the text's format, or what the table's rows are
 * @param extent which of how many it shows, or that there are none
 * @param parts what else the tab can show
 */
public record PreviewPage(
        @Nullable TableView table,
        @Nullable String text,
        String style,
        String extent,
        int page,
        int pages,
        List<PickOption> parts,
        String part) {
    static final PreviewPage BLANK = saying("");

    private static final int ROWS = 50;
    private static final int LINES = 500;
    private static final int CHARACTERS = 50_000;

    static PreviewPage saying(String nothing) {
        return new PreviewPage(null, null, "", nothing, 0, 0, List.of(), "");
    }

    /** @param all how many there are, of which the first were kept */
    static <R> PreviewPage ofRows(List<R> kept, long all, String noun, int wanted, Function<List<R>, TableView> table) {
        if (kept.isEmpty()) {
            return saying("No " + noun + "s");
        }
        int pages = (kept.size() + ROWS - 1) / ROWS;
        int page = nearest(wanted, pages);
        int end = Math.min(kept.size(), (page + 1) * ROWS);
        TableView rows = table.apply(kept.subList(page * ROWS, end));
        String extent = (all > ROWS ? spelled(page * ROWS + 1) + "–" + spelled(end) + " of " : "")
                + counted(all, noun)
                + (rows.columns().size() < rows.allColumns()
                        ? ", " + rows.columns().size() + " of " + counted(rows.allColumns(), "column")
                        : "");
        return new PreviewPage(rows, null, noun, extent, page, pages, List.of(), "");
    }

    /** @param cut whether the text is only the start */
    static PreviewPage ofText(String text, boolean cut, String format, int wanted) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (int end = endOfPage(text, 0); end < text.length(); end = endOfPage(text, end)) {
            starts.add(end);
        }
        int page = nearest(wanted, starts.size());
        String extent = starts.size() == 1 && !cut
                ? format
                : format + ", page " + (page + 1) + " of " + (cut ? "the first " : "") + starts.size();
        return new PreviewPage(
                null,
                text.substring(starts.get(page), endOfPage(text, starts.get(page))),
                format,
                extent,
                page,
                starts.size(),
                List.of(),
                "");
    }

    /** The same page with a text in place of its table. */
    PreviewPage showing(String lines, String format) {
        return new PreviewPage(
                null,
                lines.length() > CHARACTERS ? lines.substring(0, CHARACTERS) + "…" : lines,
                format,
                extent,
                page,
                pages,
                parts,
                part);
    }

    PreviewPage among(List<PickOption> all, String chosen) {
        return new PreviewPage(table, text, style, extent, page, pages, all, chosen);
    }

    static String counted(long count, String noun) {
        return spelled(count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static String spelled(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    private static int nearest(int wanted, int pages) {
        return Math.max(0, Math.min(wanted, pages - 1));
    }

    /** After a whole line, unless one alone is too long. */
    private static int endOfPage(String text, int start) {
        int limit = Math.min(text.length(), start + CHARACTERS);
        int lineEnd = start;
        int lines = 0;
        for (int at = start; at < limit && lines < LINES; at++) {
            if (text.charAt(at) == '\n') {
                lineEnd = at + 1;
                lines++;
            }
        }
        if (lines == LINES || (lines > 0 && limit < text.length())) {
            return lineEnd;
        }
        return limit < text.length() && Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    }
}
