package dev.datamapper.run;

import dev.datamapper.spill.PortableValues;
import dev.datamapper.value.Struct;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a partition must know of its run, as that stood at some time before the partition's records.
 *
 * @param steps how many steps it runs
 * @param conversions see {@code Conversions.settings}
 * @param sensitive the paths that an earlier mapping called so
 * @param tables how many had started
 * @param heading that of the latest table
 */
public record PartitionStart(
        int steps,
        boolean keepsRejects,
        OffsetDateTime now,
        Struct parameters,
        @Nullable Object document,
        List<?> conversions,
        List<List<String>> sensitive,
        @Nullable String fileName,
        boolean handedOver,
        long tables,
        @Nullable TableHeading heading) {

    public void writeTo(OutputStream out) throws IOException {
        PortableValues.write(
                new @Nullable Object[] {
                    (long) steps,
                    keepsRejects,
                    now,
                    parameters,
                    document,
                    conversions,
                    sensitive,
                    fileName,
                    handedOver,
                    tables,
                    heading == null ? null : heading.toValues()
                },
                out);
    }

    @SuppressWarnings("unchecked") // As it was written.
    public static PartitionStart readFrom(InputStream in) throws IOException {
        Object[] parts = (Object[]) Objects.requireNonNull(PortableValues.read(in));
        return new PartitionStart(
                ((Long) parts[0]).intValue(),
                (Boolean) parts[1],
                (OffsetDateTime) parts[2],
                (Struct) parts[3],
                parts[4],
                (List<?>) parts[5],
                (List<List<String>>) parts[6],
                (String) parts[7],
                (Boolean) parts[8],
                (Long) parts[9],
                parts[10] instanceof Object[] heading ? TableHeading.ofValues(heading) : null);
    }
}
