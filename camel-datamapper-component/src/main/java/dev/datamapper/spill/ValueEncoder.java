package dev.datamapper.spill;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.value.Arithmetic;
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
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a key and a value into the bytes of one of {@link EntryCursor}, which only its own decoders can read. */
final class ValueEncoder {
    static final List<FieldName.Matching> MATCHINGS_BY_CODE =
            List.of(FieldName.Matching.EXACT, FieldName.Matching.ANY_CASE, FieldName.Matching.COLUMN);
    static final int LONG_DIGITS = 18;
    private static final int MAX_SHARED_NAMES = 32 * 1024;

    private final ByteSink out = new ByteSink();

    /** The shapes and spellings that entries refer to by number. */
    private final List<Object> shared = new ArrayList<>();

    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>(4);
    private final @Nullable Workspace sharing;
    private int sharedNames;
    private @Nullable Shape latestShape;
    private @Nullable Integer latestNumber;
    private boolean inParents;

    /** An encoder whose entries hold all of their values. */
    ValueEncoder() {
        this(null);
    }

    /** @param sharing the run whose {@link SharedValues} the entries may refer to */
    ValueEncoder(@Nullable Workspace sharing) {
        this.sharing = sharing;
    }

    /** The entry, valid until the next call. */
    ByteSink encode(@Nullable SortKey key, @Nullable Object value) {
        out.length = EntryCursor.HEADER;
        if (key != null) {
            out.put(key.bytes(), 0, key.length());
        }
        int keyLength = out.length - EntryCursor.HEADER;
        write(value);
        EntryCursor.writeHeader(out.bytes, out.length, keyLength);
        return out;
    }

    /** The values one after the other, for {@link ValueDecoder#decodeAll}. */
    byte[] encodeAll(List<?> values) {
        out.length = 0;
        for (Object value : values) {
            write(value);
        }
        return Arrays.copyOf(out.bytes, out.length);
    }

    /** The shapes and spellings that the entries so far refer to, for {@link ValueDecoder#ofTable}. Valid until the next call. */
    ByteSink encodeTable(int from) {
        out.length = 0;
        for (Object thing : shared.subList(from, shared.size())) {
            if (thing instanceof Shape shape) {
                tag(ValueTag.STRUCT).writeShape(shape);
            } else {
                tag(ValueTag.SPELT).writeElements(((Spelling) thing).toValues());
            }
        }
        return out;
    }

    int tableSize() {
        return shared.size();
    }

    ValueDecoder newDecoder() {
        return new ValueDecoder(shared, sharing);
    }

    private void write(@Nullable Object value) {
        if (value instanceof String text) {
            if (text.length() < SharedValues.MIN_BYTES || !writeReference(text, ValueTag.SHARED_VALUE)) {
                int start = out.length;
                tag(ValueTag.TEXT).writeText(text);
                noteIfLong(text, start);
            }
        } else if (value instanceof BigDecimal number) {
            writeNumber(number);
        } else if (value == null) {
            tag(ValueTag.NULL);
        } else if (value instanceof Struct struct) {
            if (!struct.isWide()) {
                writeStruct(struct);
            } else if (!writeReference(struct, ValueTag.SHARED_VALUE)) {
                int start = out.length;
                writeStruct(struct);
                noteIfLong(struct, start);
            }
        } else if (value == Struct.ABSENT) {
            tag(ValueTag.ABSENT);
        } else if (value instanceof Long number) {
            tag(ValueTag.LONG).out.putSigned(number);
        } else if (value instanceof Object[] array) {
            tag(ValueTag.ARRAY).out.putCount(array.length);
            for (Object element : array) {
                write(element);
            }
        } else if (value instanceof RecordOrigin origin) {
            if (origin.change() != 0) {
                tag(ValueTag.ORIGIN_OF_CHANGE).out.putSigned(origin.change());
            }
            if (origin.source() != null) {
                writeSource(origin.source());
            }
            tag(ValueTag.ORIGIN).out.putSigned(origin.number());
            out.putSigned(origin.line());
            inParents = true;
            writeElements(origin.parents());
            inParents = false;
        } else {
            writeRarer(value);
        }
    }

    private void writeSource(RecordSource source) {
        tag(ValueTag.ORIGIN_IN_SOURCE).write(source.input());
        out.putCount(source.part());
        write(source.file());
    }

    private void writeRarer(Object value) {
        if (value instanceof Boolean truth) {
            tag(truth ? ValueTag.TRUE : ValueTag.FALSE);
        } else if (value instanceof SpeltText spelt) {
            tag(ValueTag.SPELT).writeText(spelt.text());
            out.putCount(numberOf(spelt.spelling()));
        } else if (value instanceof FormattedText formatted) {
            tag(ValueTag.FORMATTED).writeText(formatted.text());
            write(formatted.behind());
        } else if (value instanceof LocalDate date) {
            tag(ValueTag.DATE).out.putSigned(date.toEpochDay());
        } else if (value instanceof LocalDateTime time) {
            tag(ValueTag.DATE_TIME).writeTime(time);
        } else if (value instanceof OffsetDateTime time) {
            tag(ValueTag.OFFSET_DATE_TIME).writeTime(time.toLocalDateTime());
            out.putSigned(time.getOffset().getTotalSeconds());
        } else if (value instanceof byte[] bytes) {
            tag(ValueTag.BINARY).writeBytes(bytes);
        } else if (value instanceof List<?> list) {
            writeList(list);
        } else {
            throw new IllegalArgumentException(value.getClass().getName() + " is not a value");
        }
    }

    private void writeList(List<?> list) {
        int paged =
                sharing != null && list instanceof PagedList pages ? pages.numberIn(sharing.sharedValuesIfAny()) : -1;
        if (paged >= 0) {
            tag(ValueTag.PAGED_LIST).out.putCount(paged);
            return;
        }
        if (inParents && sharing != null && list.size() >= SharedValues.MIN_BYTES) {
            // A parent is sure to come again, so not even its first child takes a copy.
            sharing.sharedValues().met(list);
        }
        if (writeReference(list, ValueTag.SHARED_LIST)) {
            out.putCount(list.size());
            out.putCount(MultipleValues.is(list) ? 1 : 0);
        } else {
            int start = out.length;
            tag(MultipleValues.is(list) ? ValueTag.SEVERAL : ValueTag.LIST).writeElements(list);
            noteIfLong(list, start);
        }
    }

    private boolean writeReference(Object value, ValueTag tag) {
        SharedValues store = sharing == null ? null : sharing.sharedValuesIfAny();
        SharedValues.Location location = store == null ? null : store.locate(value);
        if (location != null) {
            tag(tag).out.putCount(location.offset());
            out.putCount(location.length());
        }
        return location != null;
    }

    private void noteIfLong(Object value, int start) {
        if (out.length - start >= SharedValues.MIN_BYTES && sharing != null) {
            sharing.sharedValues().met(value);
        }
    }

    private ValueEncoder tag(ValueTag tag) {
        out.put(tag.code);
        return this;
    }

    /** One byte a character where that holds them all, else two, which also keeps a lone surrogate. */
    private void writeText(String text) {
        int count = text.length();
        int start = out.length;
        out.putCount(2L * count);
        out.ensure(count);
        byte[] bytes = out.bytes;
        int at = out.length;
        int bits = 0;
        for (int i = 0; i < count; i++) {
            char c = text.charAt(i);
            bits |= c;
            bytes[at + i] = (byte) c;
        }
        if (bits <= 0xFF) {
            out.length += count;
            return;
        }
        out.bytes[start] |= 1;
        for (int i = 0; i < count; i++) {
            out.put(text.charAt(i) >> 8);
            out.put(text.charAt(i));
        }
    }

    private void writeNumber(BigDecimal number) {
        if (number instanceof Money) {
            tag(ValueTag.MONEY).write(Money.currencyOf(number));
            out.put(Money.mayBeText(number) ? 1 : 0);
        }
        if (number.precision() <= LONG_DIGITS) {
            tag(ValueTag.DECIMAL).out.putSigned(Arithmetic.unscaled(number));
        } else {
            tag(ValueTag.LARGE_DECIMAL).writeBytes(number.unscaledValue().toByteArray());
        }
        out.putSigned(number.scale());
    }

    private void writeBytes(byte[] bytes) {
        out.putCount(bytes.length);
        out.put(bytes, 0, bytes.length);
    }

    @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are written just before.
    private void writeTime(LocalDateTime time) {
        out.putSigned(time.toEpochSecond(ZoneOffset.UTC));
        out.putCount(time.getNano());
    }

    private void writeElements(List<?> elements) {
        int count = elements.size();
        out.putCount(count);
        if (count > 0) {
            for (Object element : elements) {
                write(element);
            }
        }
    }

    private void writeStruct(Struct struct) {
        InlineMarkup markup = struct.markup();
        if (markup != null) {
            tag(ValueTag.MARKED_UP).writeElements(markup.toValues());
        }
        Shape shape = struct.shape();
        Integer number = shape == latestShape ? latestNumber : numbers.get(shape);
        if (number == null && sharedNames < MAX_SHARED_NAMES) {
            sharedNames += shape.size() + 1;
            number = numberOf(shape);
        }
        if (number != null) {
            latestShape = shape;
            latestNumber = number;
            tag(ValueTag.STRUCT).out.putCount(number);
        } else {
            tag(ValueTag.STRUCT_WITH_SHAPE).writeShape(shape);
        }
        out.putCount(struct.size());
        for (int slot = 0; slot < struct.size(); slot++) {
            write(struct.slot(slot));
        }
    }

    private void writeShape(Shape shape) {
        out.putCount(shape.size());
        for (FieldName key : shape.keys()) {
            writeText(key.name());
            write(key.local().equals(key.name()) ? null : key.local());
            write(key.namespace());
            out.putCount(MATCHINGS_BY_CODE.indexOf(key.matching()));
        }
        out.putCount(shape.standsForText() ? 1 : 0);
    }

    private int numberOf(Object thing) {
        Integer number = numbers.get(thing);
        if (number == null) {
            number = shared.size();
            shared.add(thing);
            numbers.put(thing, number);
        }
        return number;
    }
}
