package dev.datamapper.value;

/** What a number that an amount is multiplied by stands for. A product of several is the last of their kinds. */
public enum FactorKind {
    /** It leaves the currency as it is. */
    QUANTITY,
    /** The mapping spells it out. With decimals it may be a rate, but cannot be that of two currencies. */
    FIXED,
    /** A whole number is taken for a quantity, and one with decimals for a rate. */
    UNKNOWN,
    /** It converts to a currency that nothing names. */
    RATE;

    public FactorKind times(FactorKind other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
