package dev.datamapper.conversion;

import dev.datamapper.value.Characters;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.zone.ZoneRulesProvider;
import org.jspecify.annotations.Nullable;

/** Reads a time with its offset or zone: after a date, or alone. */
final class TimeText {
    private static final int NANO_DIGITS = 9;
    private static final int MAX_OFFSET_MINUTES = 18 * 60;

    private static final int MAX_LONE_LENGTH = 40;

    /** The day of a time that has none. It is after every date that can be written, so times sort after dates. */
    private static final LocalDate NO_DAY = LocalDate.of(10_003, 1, 1);

    private TimeText() {}

    /** Where a time of day, or hours and minutes such as {@code 37:30}, stand among their kind; null for other text. */
    static @Nullable Temporal readAlone(String text, ZoneId zone) {
        if (text.startsWith("-") && text.indexOf(':') > 0) {
            LocalDateTime zero = NO_DAY.atStartOfDay();
            return readUnsigned(text.substring(1), zone) instanceof LocalDateTime hours
                    ? zero.minus(Duration.between(zero, hours))
                    : null;
        }
        return readUnsigned(text, zone);
    }

    private static @Nullable Temporal readUnsigned(String text, ZoneId zone) {
        int hourDigits = Characters.digitsAt(text, 0);
        if (hourDigits == 0 || hourDigits > 4 || hourDigits == text.length() || text.length() > MAX_LONE_LENGTH) {
            return null;
        }
        TextCursor cursor = new TextCursor(text);
        int hours = cursor.takeNumber(1, 4);
        if (hours < 24) {
            return hourDigits > 2 ? null : read(NO_DAY, new TextCursor(text), false, zone);
        }
        Temporal rest = cursor.peek() == ':' ? read(NO_DAY, new TextCursor("0" + cursor.rest()), false, zone) : null;
        return rest instanceof LocalDateTime time ? time.plusHours(hours) : null;
    }

    /** The date with what the rest of the text adds to it; null when that is no time. */
    static @Nullable Temporal readAfter(LocalDate date, TextCursor cursor, ZoneId zone) {
        char next = cursor.peek();
        if (next == 'Z' || next == '+' || next == '-') {
            // An XML date may carry an offset. It is still the date as written.
            return offset(cursor, true) != null && cursor.atEnd() ? date : null;
        }
        boolean iso = cursor.take('T') || cursor.take('t') || cursor.digitsAhead() > 0;
        if (!iso) {
            cursor.take(',');
            if (!cursor.takeSpaces()) {
                return null;
            }
        }
        return read(date, cursor, iso, zone);
    }

    private static @Nullable Temporal read(LocalDate date, TextCursor cursor, boolean iso, ZoneId zone) {
        LocalDateTime time = time(date, cursor, iso);
        if (time == null || cursor.atEnd()) {
            return time;
        }
        String rest = cursor.rest();
        ZoneOffset offset = offset(cursor, false);
        if (offset == null || !(cursor.atEnd() || isRemarkOnOffset(Characters.trim(cursor.rest())))) {
            offset = named(isEnclosed(rest) ? rest.substring(1, rest.length() - 1) : rest, time, zone);
        }
        return offset == null ? null : time.atOffset(offset);
    }

    private static boolean isRemarkOnOffset(String text) {
        return isEnclosed(text) || ZoneNames.isKnown(text);
    }

    private static boolean isEnclosed(String text) {
        return (text.startsWith("[") && text.endsWith("]")) || (text.startsWith("(") && text.endsWith(")"));
    }

    private static @Nullable ZoneOffset named(String name, LocalDateTime time, ZoneId zone) {
        if (name.indexOf('/') < 0) {
            return ZoneNames.offset(name, time, zone);
        }
        return ZoneRulesProvider.getAvailableZoneIds().contains(name)
                ? ZoneId.of(name).getRules().getOffset(time)
                : null;
    }

    private static @Nullable LocalDateTime time(LocalDate date, TextCursor cursor, boolean iso) {
        boolean compact = cursor.digitsAhead() == 6 || (iso && cursor.digitsAhead() == 4);
        int hour = cursor.takeNumber(1, 2);
        boolean hasMinute = compact || cursor.take(':');
        int minute = hasMinute ? cursor.takeNumber(2, 2) : 0;
        boolean hasSecond = compact ? cursor.digitsAhead() > 0 : cursor.take(':');
        int second = hasSecond ? cursor.takeNumber(2, 2) : 0;
        int nano = hasSecond && (cursor.take('.') || cursor.take(',')) ? nanos(cursor) : 0;
        cursor.takeSpaces();
        boolean afternoon = takeHalfOfDay(cursor, "PM", "P.M.");
        if (afternoon || takeHalfOfDay(cursor, "AM", "A.M.")) {
            hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (afternoon ? 12 : 0);
            cursor.takeSpaces();
        } else if (!hasMinute && !iso) {
            return null;
        }
        if (hour == 24 && minute == 0 && second == 0 && nano == 0) {
            return date.plusDays(1).atStartOfDay();
        }
        boolean exists =
                hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60 && nano >= 0;
        return exists ? date.atTime(hour, minute, second, nano) : null;
    }

    private static boolean takeHalfOfDay(TextCursor cursor, String plain, String dotted) {
        return Character.toUpperCase(cursor.peek()) == plain.charAt(0)
                && (cursor.takeIgnoringCase(plain) || cursor.takeIgnoringCase(dotted));
    }

    private static int nanos(TextCursor cursor) {
        int digits = cursor.digitsAhead();
        int nanos = cursor.takeNumber(1, NANO_DIGITS);
        for (int place = digits; place < NANO_DIGITS; place++) {
            nanos *= 10;
        }
        cursor.takeNumber(0, digits);
        return nanos;
    }

    private static @Nullable ZoneOffset offset(TextCursor cursor, boolean needsColon) {
        if (cursor.take('Z') || cursor.take('z')) {
            return ZoneOffset.UTC;
        }
        boolean named = cursor.takeIgnoringCase("UTC") || cursor.takeIgnoringCase("GMT");
        boolean west = cursor.take('-') || cursor.take('\u2212');
        if (!west && !cursor.take('+')) {
            return named ? ZoneOffset.UTC : null;
        }
        int hours = cursor.takeNumber(named ? 1 : 2, 2);
        boolean colon = cursor.take(':');
        int minutes = colon || cursor.digitsAhead() > 0 ? cursor.takeNumber(2, 2) : 0;
        int total = hours * 60 + minutes;
        if (hours < 0 || minutes < 0 || minutes > 59 || total > MAX_OFFSET_MINUTES || (needsColon && !colon)) {
            return null;
        }
        return ZoneOffset.ofTotalSeconds((west ? -total : total) * 60);
    }
}
