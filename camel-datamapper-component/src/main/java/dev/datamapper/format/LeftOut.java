package dev.datamapper.format;

/** Why a row of a table, or another part of an input, is neither a record nor a reject. */
public enum LeftOut {
    TITLE("title"),
    COMMENT("comment"),
    REPEATED_HEADER("repeated header"),
    TOTAL("total"),
    NOTE("note"),
    /** By {@code skipFirst} or {@code skipLast}. */
    SKIPPED("skipped row"),
    /** A whole sheet that does not hold the columns. */
    SHEET("other sheet"),
    /** A whole transaction of a kind that was not asked for. */
    TRANSACTION("other transaction");

    private final String noun;

    LeftOut(String noun) {
        this.noun = noun;
    }

    /** Such as "2 titles". */
    public String count(long rows) {
        return rows + " " + noun + (rows == 1 ? "" : "s");
    }
}
