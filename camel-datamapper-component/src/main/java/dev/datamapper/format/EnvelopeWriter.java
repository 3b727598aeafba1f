package dev.datamapper.format;

import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.value.Struct;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Puts a {@link EnvelopeBytes} around the records of each output. One that holds no header or trailer is made only once. */
public final class EnvelopeWriter {
    /** Makes the frame for a header and a trailer. */
    @FunctionalInterface
    public interface Maker {
        EnvelopeBytes make(@Nullable Struct header, @Nullable Struct trailer);
    }

    private final Maker maker;
    private final @Nullable EnvelopeBytes constant;

    public EnvelopeWriter(WriterPlan plan, Maker maker) {
        this.maker = maker;
        constant = plan.header() == null && plan.trailer() == null ? constant(plan, maker) : null;
    }

    /** Comes before the first record. */
    public void start(Spool output) throws IOException {
        if (constant != null) {
            output.write(constant.before());
        }
    }

    /** Comes after the last record. */
    public void finish(Spool output, @Nullable Struct header, @Nullable Struct trailer) throws IOException {
        EnvelopeBytes frame = constant != null ? constant : maker.make(header, trailer);
        output.write(frame.after());
        if (constant == null) {
            output.prepend(frame.before());
        }
    }

    private static @Nullable EnvelopeBytes constant(WriterPlan plan, Maker maker) {
        try {
            return maker.make(null, null);
        } catch (ValueException e) {
            plan.problems().add(plan.options().position(), e.reason());
            return null;
        }
    }
}
