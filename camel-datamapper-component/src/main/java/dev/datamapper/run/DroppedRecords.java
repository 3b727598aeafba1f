package dev.datamapper.run;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.handover.DecimalCommas;
import dev.datamapper.handover.FieldsSeen;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.source.InputReading;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.target.ParallelOutput;
import org.jspecify.annotations.Nullable;

/** What the source's records would have shown the next mapping, had they all been written whole. */
final class DroppedRecords {
    final DecimalCommas decimalCommas = new DecimalCommas();
    final FieldsSeen fieldsSeen = new FieldsSeen();

    private final boolean mayDropRecords;
    private final boolean mayHideFields;
    private final boolean hasOneTarget;
    private final boolean hasLocale;
    private final boolean fieldsVary;
    private final boolean isSmall;
    private boolean any;

    DroppedRecords(Plan plan, InputReading source) {
        boolean drops = false;
        boolean hides = false;
        for (PlannedOutput output : plan.outputs()) {
            drops |= output.mayDropRecords();
            hides |= output.mayHideFields();
        }
        this.mayDropRecords = drops;
        this.mayHideFields = hides;
        this.hasOneTarget = plan.outputs().size() == 1;
        this.hasLocale = plan.definition().source().options().locale() != null;
        this.fieldsVary = !source.isTable();
        this.isSmall = source.isSmall();
    }

    static boolean areWatched(Plan plan) {
        for (PlannedOutput output : plan.outputs()) {
            if (output.mayDropRecords() || output.mayHideFields()) {
                return true;
            }
        }
        return false;
    }

    RecordConsumer watching(RecordConsumer steps, ParallelOutput target) {
        if (!mayDropRecords && !mayHideFields) {
            return steps;
        }
        return (record, origin) -> {
            long before = target.records();
            steps.accept(record, origin);
            observe(record, origin, target.records() > before);
        };
    }

    /** @param written whether something came of it in the target at once */
    void observe(@Nullable Object record, RecordOrigin origin, boolean written) {
        // One target may have left out what another wrote.
        boolean dropped = mayDropRecords && !(written && hasOneTarget);
        any |= dropped;
        if (dropped && !hasLocale) {
            decimalCommas.observe(record);
        }
        if ((dropped && fieldsVary) || (mayHideFields && origin.number() == 1)) {
            if (isSmall) {
                fieldsSeen.keep(record);
            } else {
                fieldsSeen.observe(record);
            }
        }
    }

    boolean any() {
        return any;
    }
}
