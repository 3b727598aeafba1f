package dev.datamapper.format;

/** Why a row of a table is neither a record nor a reject. */
public enum LeftOut {
    TITLE("title"),
    COMMENT("comment"),
    REPEATED_HEADER("repeated header"),
    TOTAL("total"),
    NOTE("note"),
    /** By {@code skipFirst} or {@code skipLast}. */
    SKIPPED("skipped row"),
    /** A whole sheet that does not hold the columns. */
    SHEET("other sheet");

    private final String noun;

    LeftOut(String noun) {
        this.noun = noun;
    }

    /** Such as "2 titles". */
    public String count(long rows) {
        return rows + " " + noun + (rows == 1 ? "" : "s");
    }
}
