package dev.datamapper.run;

import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.spill.PortableValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a partition made of its records. It consists of values alone, and is merged once.
 *
 *
 * @param tables as in its {@link PartitionStart}
 * @param missingInLookups the paths that the message's lookup tables lacked, of those tables that it read
 * @param source the counts and totals of the records
 * @param steps the counts and totals of each step that it ran
 * @param updates the calls on parameters
 * @param outputTotals those of the header, the trailer and the message's headers; null when it has none
 * @param events see {@link PartitionEvents}
 */
public record PartialResult(
        long tables,
        List<?> numberEvidence,
        List<?> missingInLookups,
        Object source,
        List<?> steps,
        List<?> updates,
        @Nullable Object outputTotals,
        List<?> events) {

    static List<String> missingInLookups(RunContext run) {
        return Lookup.missingInMessage(run).stream().map(SourcePath::toString).toList();
    }

    /** For a run of the same mapping in any JVM. */
    public void writeTo(OutputStream out) throws IOException {
        PortableValues.write(
                new @Nullable Object[] {
                    tables, numberEvidence, missingInLookups, source, steps, updates, outputTotals, events
                },
                out);
    }

    public static PartialResult readFrom(InputStream in) throws IOException {
        Object[] parts = (Object[]) Objects.requireNonNull(PortableValues.read(in));
        return new PartialResult(
                (Long) parts[0],
                (List<?>) parts[1],
                (List<?>) parts[2],
                parts[3],
                (List<?>) parts[4],
                (List<?>) parts[5],
                parts[6],
                (List<?>) parts[7]);
    }
}
