package dev.datamapper.spill;

/** The first byte of an encoded value. */
enum ValueTag {
    NULL,
    ABSENT,
    TRUE,
    FALSE,
    TEXT,
    DECIMAL,
    LARGE_DECIMAL,
    MONEY,
    LONG,
    DATE,
    DATE_TIME,
    OFFSET_DATE_TIME,
    BINARY,
    FORMATTED,
    SPELT,
    STRUCT,
    STRUCT_WITH_SHAPE,
    MARKED_UP,
    LIST,
    SEVERAL,
    SHARED_VALUE,
    SHARED_LIST,
    ARRAY,
    ORIGIN
}
