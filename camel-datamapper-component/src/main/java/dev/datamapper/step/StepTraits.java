package dev.datamapper.step;

/** What the planner and the tools may assume of a kind of step, whatever its options. */
public record StepTraits(Flow flow, Records records, Fields fields, Reliance reliance) {
    /** How much of the other records it may need to deal with one. */
    public enum Flow {
        /** Nothing. */
        PER_RECORD,
        /** Those before it, in their order. */
        ORDERED,
        /** All of them, so it may hold records back until the input ends. */
        BLOCKING
    }

    /** How the records that it gives relate to those that it gets, rejects aside. */
    public enum Records {
        ONE_FOR_ONE,
        /** Some are left out. */
        SELECTED,
        /** Each gives none, one or many. */
        EXPANDED,
        /** Some are left out, and those of an earlier feed join the rest. None has a {@code $parent}. */
        COMPARED,
        /** Several make one, which has no {@code $parent}. */
        COMBINED
    }

    /** What becomes of a record's fields. */
    public enum Fields {
        /** They pass, though some may change and others join them. */
        KEPT,
        /** The paths that it reads are taken out, and nothing else happens. */
        DROPPED,
        /** Only the fields that it makes remain. */
        REPLACED
    }

    /** What rests on the paths that it reads, and is therefore wrong when no record has one of them. */
    public enum Reliance {
        /** Only values, which may be empty. */
        NONE,
        /** Which records pass. */
        CONDITION,
        /** Keys, or totals over the records. */
        KEYS,
        /** What later runs start from. A path beside the records, such as a next page's address, may be absent. */
        STATE
    }

    boolean keepsCount() {
        return records == Records.ONE_FOR_ONE;
    }

    public boolean combinesRecords() {
        return records == Records.COMBINED;
    }

    boolean keepsParents() {
        return !combinesRecords() && records != Records.COMPARED;
    }
}
