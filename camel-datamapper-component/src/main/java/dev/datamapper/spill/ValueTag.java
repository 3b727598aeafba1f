package dev.datamapper.spill;

/** The first byte of an encoded value. Other JVMs and saved snapshots read these codes, so none may change its meaning. */
enum ValueTag {
    NULL(0),
    ABSENT(1),
    TRUE(2),
    FALSE(3),
    TEXT(4),
    DECIMAL(5),
    LARGE_DECIMAL(6),
    MONEY(7),
    LONG(8),
    DATE(9),
    DATE_TIME(10),
    OFFSET_DATE_TIME(11),
    BINARY(12),
    FORMATTED(13),
    SPELT(14),
    STRUCT(15),
    STRUCT_WITH_SHAPE(16),
    MARKED_UP(17),
    LIST(18),
    SEVERAL(19),
    SHARED_VALUE(20),
    SHARED_LIST(21),
    ARRAY(22),
    ORIGIN(23),
    ORIGIN_IN_SOURCE(24),
    PAGED_LIST(25),
    ORIGIN_OF_CHANGE(26);

    final byte code;

    ValueTag(int code) {
        this.code = (byte) code;
    }

    static ValueTag[] byCode() {
        ValueTag[] tags = new ValueTag[values().length];
        for (ValueTag tag : values()) {
            tags[tag.code] = tag;
        }
        return tags;
    }
}
