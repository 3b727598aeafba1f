package dev.datamapper.cli.studio.form;

/** How a panel shows a value. */
public enum ValueShape {
    TEXT,
    FLAG,
    CHOICE,
    /** Plain items, or pairs of them, one a line. */
    LINES,
    /** Names that may hold further names, indented below them. */
    OUTLINE,
    /** Keys of the language. */
    OBJECT,
    /** Values under names that the user chooses. */
    ENTRIES,
    LIST,
    /** An alias, or a kind of value that does not belong there. */
    OPAQUE
}
