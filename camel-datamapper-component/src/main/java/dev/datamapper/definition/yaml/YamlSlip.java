package dev.datamapper.definition.yaml;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Why a text is not YAML, in the words of someone who writes a mapping. */
record YamlSlip(Optional<Mark> place, String reason) {
    private static final Pattern NEEDS_QUOTES =
            Pattern.compile("(^|[:,\\[{-]\\s*)[`@%]|[:-]\\s+('[^']*'|\"[^\"]*\")\\s*[^\\s#,:}\\]']");

    /** The spaces before a line's first dash, and then its dashes. */
    private static final Pattern START = Pattern.compile("( *)((?:-(?: +|$))*)");

    static YamlSlip of(MarkedYamlEngineException fault, String text) {
        String problem = fault.getProblem();
        String context = String.valueOf(fault.getContext());
        // These two are noticed only further down.
        boolean lacksColon = problem.contains("could not find expected ':'");
        boolean lacksQuote = context.contains("quoted scalar") && problem.contains("unexpected");
        Optional<Mark> place = lacksColon || lacksQuote
                ? fault.getContextMark()
                : fault.getProblemMark().or(fault::getContextMark);
        List<String> lines =
                text.lines().limit(place.map(Mark::getLine).orElse(0) + 1L).toList();
        String line = place.isPresent() && place.get().getLine() < lines.size() ? lines.get(lines.size() - 1) : "";
        int column = place.map(Mark::getColumn).orElse(0);
        if (line.matches(" *\t.*") && !context.contains("flow")) {
            return new YamlSlip(place, "the indentation has a tab; use spaces");
        } else if (lacksQuote) {
            return new YamlSlip(place, "this quote is never closed");
        } else if (problem.contains("expected <block end>") && !line.isBlank() && column == indentOf(line)) {
            return new YamlSlip(place, misplaced(lines));
        } else if (NEEDS_QUOTES.matcher(line).find()) {
            return new YamlSlip(
                    place,
                    "what starts with a backtick, @ or a quote must itself be in quotes, as in Id: '@id' or Ref: \"'SO-' || Id\"");
        } else if (context.contains("flow")) {
            return new YamlSlip(
                    place,
                    problem
                            + "; inside { } or [ ], an expression with brackets or commas needs quotes, or use block style");
        } else if (lacksColon) {
            return new YamlSlip(
                    place,
                    "this line needs a colon and a space after its name, or more indentation if it continues the line above");
        } else if (problem.contains("mapping values are not allowed")) {
            boolean isFirstColon = (line + " ").indexOf(": ")
                    == line.offsetByCodePoints(0, Math.min(column, line.codePointCount(0, line.length())));
            return new YamlSlip(
                    place,
                    isFirstColon
                            ? tooDeep(lines)
                            : "put an expression that holds ': ' in quotes, and each key on a line of its own");
        } else if (problem.contains("sequence entries are not allowed")) {
            return new YamlSlip(
                    place,
                    "the dash of a list item starts a line of its own; an expression that starts with '- ' needs quotes");
        }
        return new YamlSlip(
                place, problem.contains("<document start>") && !line.isBlank() ? misplaced(lines) : problem);
    }

    /** The last line continues a value, and yet has a key. */
    private static String tooDeep(List<String> lines) {
        int above = previous(lines, lines.size() - 1);
        String before = above < 0 ? "" : lines.get(above);
        if (!before.contains(": ")) {
            return "line " + (above + 1) + " needs a colon and a space after its name";
        }
        return "this line has too much indentation, since line " + (above + 1)
                + " has its value already; to stand beside it, it takes "
                + spaces(lines.get(lines.size() - 1).strip().startsWith("- ") ? indentOf(before) : keyColumnOf(before));
    }

    /** Names the lines that the last one could stand beside: those around it with a dash if it has one, else with a key. */
    private static String misplaced(List<String> lines) {
        String line = lines.get(lines.size() - 1);
        int indent = indentOf(line);
        boolean isItem = keyColumnOf(line) > indent;
        NavigableMap<Integer, Integer> open = new TreeMap<>();
        int outermost = Integer.MAX_VALUE;
        for (int index = previous(lines, lines.size() - 1); index >= 0; index = previous(lines, index)) {
            String above = lines.get(index);
            boolean hasDash = keyColumnOf(above) > indentOf(above);
            int column = isItem ? indentOf(above) : keyColumnOf(above);
            if (column <= outermost && (hasDash || !isItem) && (isItem || above.contains(":"))) {
                open.putIfAbsent(column, index + 1);
            }
            outermost = Math.min(outermost, indentOf(above));
        }
        String fits = Stream.of(open.lowerEntry(indent), open.higherEntry(indent))
                .filter(Objects::nonNull)
                .map(level -> spaces(level.getKey()) + " to stand beside line " + level.getValue())
                .collect(Collectors.joining(", or "));
        return "the indentation of " + spaces(indent) + " does not fit the lines above"
                + (fits.isEmpty() ? "" : "; use " + fits);
    }

    private static int previous(List<String> lines, int index) {
        int above = index - 1;
        while (above >= 0 && lines.get(above).matches("\\s*(#.*)?")) {
            above--;
        }
        return above;
    }

    private static int indentOf(String line) {
        return startOf(line).end(1);
    }

    private static int keyColumnOf(String line) {
        return startOf(line).end();
    }

    private static MatchResult startOf(String line) {
        return START.matcher(line).results().findFirst().orElseThrow();
    }

    private static String spaces(int count) {
        return count + (count == 1 ? " space" : " spaces");
    }
}
