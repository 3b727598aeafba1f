package dev.datamapper.spill;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.InlineMarkup;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads back what a {@link ValueEncoder} wrote. One thread uses it at a time. */
final class ValueDecoder {
    private static final ValueTag[] TAGS = ValueTag.byCode();
    private static final byte[] NONE = new byte[0];

    private final List<Object> shared;
    private final @Nullable Workspace sharing;
    private byte[] bytes = NONE;
    private int at;

    ValueDecoder(List<Object> shared, @Nullable Workspace sharing) {
        this.sharing = sharing;
        this.shared = shared;
    }

    /** For the entries of an encoder in another JVM. */
    static ValueDecoder ofTable(byte[] table) {
        ValueDecoder decoder = new ValueDecoder(new ArrayList<>(), null);
        decoder.extendTable(table);
        return decoder;
    }

    void extendTable(byte[] more) {
        bytes = more;
        for (at = 0; at < more.length; ) {
            shared.add(
                    more[at++] == ValueTag.STRUCT.code
                            ? shape()
                            : Spelling.ofValues(elements(new ArrayList<>(), count())));
        }
    }

    /** The value of the entry at which these stand. */
    @Nullable
    Object decode(EntryCursor entries) {
        bytes = entries.bytes;
        at = entries.keyEnd();
        return read();
    }

    void decodeAll(byte[] packed, int length, List<@Nullable Object> values) {
        bytes = packed;
        for (at = 0; at < length; ) {
            values.add(read());
        }
    }

    private @Nullable Object read() {
        return switch (TAGS[bytes[at++]]) {
            case NULL -> null;
            case ABSENT -> Struct.ABSENT;
            case TRUE -> true;
            case FALSE -> false;
            case TEXT -> text();
            case DECIMAL -> BigDecimal.valueOf(signed(), (int) signed());
            case LARGE_DECIMAL -> new BigDecimal(new BigInteger(binary()), (int) signed());
            case MONEY -> money();
            case LONG -> signed();
            case DATE -> LocalDate.ofEpochDay(signed());
            case DATE_TIME -> time();
            case OFFSET_DATE_TIME -> time().atOffset(ZoneOffset.ofTotalSeconds((int) signed()));
            case BINARY -> binary();
            case FORMATTED -> new FormattedText(text(), Objects.requireNonNull(read()));
            case SPELT -> new SpeltText(text(), (Spelling) shared.get(count()));
            case STRUCT -> new Struct((Shape) shared.get(count()), array());
            case STRUCT_WITH_SHAPE -> new Struct(shape(), array());
            case MARKED_UP -> markedUp();
            case LIST -> elements(new ArrayList<>(), count());
            case SEVERAL -> elements(new MultipleValues(), count());
            case SHARED_VALUE -> sharedValues().value(location());
            case SHARED_LIST -> sharedValues().list(location(), count(), count() == 1);
            case PAGED_LIST -> sharedValues().pagedList(count());
            case ARRAY -> array();
            case ORIGIN -> new RecordOrigin(signed(), signed(), parents());
            case ORIGIN_IN_SOURCE -> originInSource();
            case ORIGIN_OF_CHANGE -> originOfChange();
        };
    }

    private RecordOrigin originOfChange() {
        long change = signed();
        return ((RecordOrigin) Objects.requireNonNull(read())).asChange(change);
    }

    private RecordOrigin originInSource() {
        RecordSource source = new RecordSource((String) read(), count(), (String) read());
        RecordOrigin origin = (RecordOrigin) Objects.requireNonNull(read());
        return new RecordOrigin(origin.number(), origin.line(), origin.parents(), source);
    }

    private SharedValues sharedValues() {
        return Objects.requireNonNull(sharing).sharedValues();
    }

    private SharedValues.Location location() {
        return new SharedValues.Location(unsigned(), count());
    }

    private BigDecimal money() {
        String currency = (String) Objects.requireNonNull(read());
        boolean mayBeText = count() == 1;
        return new Money((BigDecimal) Objects.requireNonNull(read()), currency, mayBeText);
    }

    private Struct markedUp() {
        InlineMarkup markup = InlineMarkup.ofValues(elements(new ArrayList<>(), count()));
        return ((Struct) Objects.requireNonNull(read())).with(markup);
    }

    private String text() {
        long lengthAndWidth = unsigned();
        int length = (int) (lengthAndWidth >> 1);
        if ((lengthAndWidth & 1) == 0) {
            at += length;
            return new String(bytes, at - length, length, StandardCharsets.ISO_8859_1);
        }
        char[] chars = new char[length];
        for (int i = 0; i < length; i++, at += 2) {
            chars[i] = (char) (bytes[at] << 8 | (bytes[at + 1] & 0xFF));
        }
        return new String(chars);
    }

    private byte[] binary() {
        int length = count();
        at += length;
        return Arrays.copyOfRange(bytes, at - length, at);
    }

    private LocalDateTime time() {
        return LocalDateTime.ofEpochSecond(signed(), count(), ZoneOffset.UTC);
    }

    private @Nullable Object[] array() {
        @Nullable Object[] values = new Object[count()];
        for (int i = 0; i < values.length; i++) {
            values[i] = read();
        }
        return values;
    }

    private List<? extends @Nullable Object> parents() {
        int count = count();
        return count == 0 ? List.of() : elements(new ArrayList<>(count), count);
    }

    private List<@Nullable Object> elements(List<@Nullable Object> list, int count) {
        for (int i = 0; i < count; i++) {
            list.add(read());
        }
        return list;
    }

    private Shape shape() {
        List<FieldName> keys = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            String name = text();
            String local = Objects.requireNonNullElse((String) read(), name);
            keys.add(new FieldName(name, local, (String) read(), ValueEncoder.MATCHINGS_BY_CODE.get(count())));
        }
        return new Shape(keys, count() == 1);
    }

    private int count() {
        return (int) unsigned();
    }

    private long signed() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    private long unsigned() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
