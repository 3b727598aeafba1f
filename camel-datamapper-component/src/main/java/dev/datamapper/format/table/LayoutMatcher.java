package dev.datamapper.format.table;

import dev.datamapper.format.table.LayoutLines.Continuation;
import dev.datamapper.format.table.TableOptions.Layout;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which layout a line has. Shared by all threads. */
public final class LayoutMatcher {
    static final int NONE = -1;

    /** @param mark null where only later cells tell */
    private record Candidate(int layout, @Nullable String mark, LineForm form) {}

    private final List<Layout> layouts;
    private final Candidate[] candidates;

    public LayoutMatcher(List<Layout> layouts) {
        this.layouts = layouts;
        List<Candidate> all = new ArrayList<>();
        for (int index = 0; index < layouts.size(); index++) {
            Layout layout = layouts.get(index);
            for (String mark : layout.startsWith()) {
                all.add(new Candidate(index, mark, layout.form()));
            }
            if (layout.startsWith().isEmpty() && !layout.form().match().isEmpty()) {
                all.add(new Candidate(index, null, layout.form()));
            }
        }
        candidates = all.toArray(Candidate[]::new);
    }

    public boolean knows(Row line, LayoutLines lines) {
        return layoutOf(line, lines) != NONE;
    }

    /** The first layout whose mark and tests the line fits, or {@link #NONE}. */
    int layoutOf(Row line, LayoutLines lines) {
        for (Candidate candidate : candidates) {
            String mark = candidate.mark();
            if ((mark == null || lines.startsWith(line, mark))
                    && (candidate.form().match().isEmpty() || passes(line, candidate, lines))) {
                return candidate.layout();
            }
        }
        return NONE;
    }

    private static boolean passes(Row line, Candidate candidate, LayoutLines lines) {
        return candidate.form().match().stream()
                .allMatch(test -> test.texts().contains(lines.peek(line, candidate.layout(), test.column())));
    }

    /**
     * For a line that is none of its own.
     *
     * @param marked what {@link #layoutOf} gave for it
     * @param before the layout of the latest line of its own, or {@link #NONE}
     * @throws SourceException if it cannot continue that line
     */
    Continuation continuing(Row line, int marked, int before, LayoutLines lines) {
        for (Layout layout : layouts) {
            LineForm form = layout.form();
            if (!form.continues().contains(before)) {
                continue;
            }
            for (String mark : layout.startsWith()) {
                if (lines.startsWith(line, mark)) {
                    return new Continuation(line.copy(), mark, form.joinWith());
                }
            }
            if (marked == NONE && layout.startsWith().isEmpty() && !hasUnknownTag(line.text(0))) {
                return new Continuation(line.copy(), null, form.joinWith());
            }
        }
        throw stray(line, marked, before);
    }

    /** The error for a line that is none of its own and continues none. */
    SourceException stray(Row line, int marked, int before) {
        return SourceException.atLine(line.line(), marked == NONE ? fitsNone(line) : continuesNothing(marked, before));
    }

    /** A line that starts as the tags do, such as {@code :65:} beside {@code :61:}, is of a kind that was not declared. */
    private boolean hasUnknownTag(String text) {
        for (Candidate candidate : candidates) {
            String mark = candidate.mark();
            if (mark != null && isTag(mark) && startsInShapeOf(text, mark)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTag(String mark) {
        return mark.length() > 2
                && !Character.isLetterOrDigit(mark.charAt(0))
                && !Character.isLetterOrDigit(mark.charAt(mark.length() - 1));
    }

    private static boolean startsInShapeOf(String text, String tag) {
        boolean alike = text.length() >= tag.length();
        for (int index = 0; alike && index < tag.length(); index++) {
            char own = text.charAt(index);
            alike = Character.isLetterOrDigit(tag.charAt(index))
                    ? Character.isDigit(own) || Character.isUpperCase(own)
                    : own == tag.charAt(index);
        }
        return alike;
    }

    private String continuesNothing(int marked, int before) {
        String name = layouts.get(marked).name();
        return before == NONE
                ? "a line of layout " + name + " comes before any line that it could continue"
                : "a line of layout " + name + " follows one of layout "
                        + layouts.get(before).name() + ": if it continues that, add the name to its continues";
    }

    private String fitsNone(Row line) {
        List<String> marks = new ArrayList<>();
        for (Candidate candidate : candidates) {
            List<TableOptions.Column> columns = layouts.get(candidate.layout()).columns();
            StringBuilder mark =
                    new StringBuilder(candidate.mark() == null ? "anything" : Wording.quote(candidate.mark()));
            candidate
                    .form()
                    .match()
                    .forEach(test -> mark.append(" with a matching ")
                            .append(columns.get(test.column()).name()));
            marks.add(mark.toString());
        }
        return "the line " + Wording.quote(line.text(0)) + " fits no layout: they start with "
                + String.join(", ", marks);
    }
}
