package dev.datamapper.definition;

/** What the engine must know of a format, so that it never has to ask which one it is. */
public enum FormatTrait {
    /** It has rows and columns. */
    TABLE,
    /** It is a table that holds no column names, so a sample tells nothing without a mapping. */
    UNNAMED_COLUMNS,
    /** It is one tree, in which the records stand at a path. A server may send an error reply in its place. */
    DOCUMENT,
    /** It is not text: it has no encoding, and its size tells nothing of the size of its records. */
    BINARY,
    /** Every value that is read is text. */
    UNTYPED,
    /** Its names are only positions, so nothing in a sample tells a code, such as a ZIP code, from a number. */
    NAMES_BY_POSITION,
    /** A list is an element that occurs again, so a list of one looks like a single value. */
    REPEATED_ELEMENTS,
    /** It is XML, which an XSD can describe. */
    XML_SYNTAX,
    /** It is JSON, which a JSON Schema can describe: one value if it is a {@link #DOCUMENT}, else one on each line. */
    JSON_SYNTAX,
    /** Its records stand within {@link EnclosingLevels}. */
    ENCLOSED,
    /** No input is ever recognized as it, so its options have no effect where the format is left to detection. */
    NEVER_DETECTED,
    /** It cannot be written. */
    SOURCE_ONLY
}
