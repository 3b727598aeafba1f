package dev.datamapper.step;

import dev.datamapper.problem.ValueException;
import org.jspecify.annotations.Nullable;

/** Takes sensitive values out of what one part of a run tells about a record that failed. */
public interface Redaction {
    Redaction NONE = new Redaction() {
        @Override
        public String reason(ValueException cause) {
            return cause.reason();
        }

        @Override
        public @Nullable Object record(@Nullable Object record) {
            return record;
        }
    };

    String reason(ValueException cause);

    /** The field at fault, whose name may have been made from data. */
    default @Nullable String field(ValueException cause) {
        return cause.field();
    }

    @Nullable
    Object record(@Nullable Object record);
}
