package dev.datamapper.snippet;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.LookupTable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A compiled template or script, and what it reads.
 *
 * @param recordPaths the paths below {@code record}, each read whole; the empty path alone stands for all of it
 * @param testedPaths those of which it may ask whether they are there
 * @param parameterNames the parameters that it names
 * @param lookups those that it calls, by name
 * @param mayRemember whether it may keep something from one record for the next
 */
public record Snippet(
        Evaluator evaluator,
        List<List<String>> recordPaths,
        Set<List<String>> testedPaths,
        Set<String> parameterNames,
        Map<String, LookupTable> lookups,
        boolean mayRemember) {

    /** Whether it says what the absence of this path, or of one that leads to it, means. */
    public boolean tests(List<String> path) {
        return path.isEmpty()
                || IntStream.rangeClosed(1, path.size()).anyMatch(end -> testedPaths.contains(path.subList(0, end)));
    }
}
