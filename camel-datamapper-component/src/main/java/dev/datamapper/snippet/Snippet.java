package dev.datamapper.snippet;

import dev.datamapper.expression.Evaluator;
import java.util.List;
import java.util.Set;

/**
 * A compiled template or script, and what it reads.
 *
 * @param recordPaths the paths below {@code record}, each read whole; the empty path alone stands for all of it
 * @param parameterNames the parameters that it names
 * @param mayRemember whether it may keep something from one record for the next
 */
public record Snippet(
        Evaluator evaluator, List<List<String>> recordPaths, Set<String> parameterNames, boolean mayRemember) {}
