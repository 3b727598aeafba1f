package dev.datamapper.spark.task;

import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.lookup.Lookup;
import java.io.Serializable;
import java.util.List;

/**
 * What a run learns only once, from whichever record shows it first.
 *
 * @param missingInLookups the paths that the message's lookup tables lacked
 */
public record Learned(List<String> numberEvidence, List<String> missingInLookups) implements Serializable {

    public static Learned of(RunContext run) {
        return new Learned(
                List.copyOf(run.conversions().numberEvidence()),
                Lookup.missingInMessage(run).stream().map(SourcePath::toString).toList());
    }
}
