package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates by a pattern, with the names of one language. Immutable. */
final class DatePatternReader {
    private static final List<ChronoField> FIELDS_THAT_PLACE_A_DAY =
            List.of(ChronoField.DAY_OF_MONTH, ChronoField.DAY_OF_YEAR, ChronoField.DAY_OF_WEEK);

    /** A short word that is not the start of {@code GMT+01:00}, {@code EST5EDT} or {@code US/Eastern}. */
    private static final Pattern SHORT_NAME =
            Pattern.compile("(?!(?i:GMT|UTC?)[+-]|[A-Z]{3}\\d[A-Z])[A-Za-z]{1,5}+(?![\\p{L}/])");

    private final Locale locale;
    private final DateTimeFormatter whole;
    private final @Nullable DateTimeFormatter upToZoneName;
    private final DateTimeFormatter longZoneName;

    DatePatternReader(DatePattern.Notation notation, Locale locale) {
        DateTimeFormatterBuilder builder = builder(notation, locale);
        if (FIELDS_THAT_PLACE_A_DAY.stream().noneMatch(notation::has)) {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        }
        DatePattern.Notation start = notation.upToZoneName();
        this.locale = locale;
        this.whole = builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
        this.upToZoneName = start == null ? null : builder(start, locale).toFormatter(locale);
        this.longZoneName = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("zzzz")
                .toFormatter(locale);
    }

    private static DateTimeFormatterBuilder builder(DatePattern.Notation notation, Locale locale) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        notation.appendTo(builder, locale, true);
        return builder;
    }

    /**
     * Null when the pattern gives no whole date.
     *
     * @throws DateTimeException when the text does not fit
     */
    @Nullable
    Temporal read(String text, ZoneId mappingZone) {
        ParsePosition nameAt = new ParsePosition(0);
        boolean named = upToZoneName != null && upToZoneName.parseUnresolved(text, nameAt) != null;
        String name = named ? shortName(text, nameAt.getIndex()) : null;
        // The formatter knows only some of the names, so it gets one that it is sure to know.
        TemporalAccessor fields = whole.parse(
                name == null
                        ? text
                        : text.substring(0, nameAt.getIndex()) + "UTC"
                                + text.substring(nameAt.getIndex() + name.length()));
        LocalDate date = fields.query(TemporalQueries.localDate());
        LocalTime clock = fields.query(TemporalQueries.localTime());
        if (date == null || clock == null) {
            return date;
        }
        LocalDateTime time = date.atTime(clock);
        ZoneId zone = fields.query(TemporalQueries.zoneId());
        ZoneOffset offset = fields.query(TemporalQueries.offset());
        if (offset == null && zone != null && named) {
            offset = name != null
                    ? byShortName(name, time, mappingZone)
                    : byLongName(text.substring(nameAt.getIndex()), time, zone, mappingZone);
        }
        if (offset != null) {
            return time.atOffset(offset);
        }
        return zone == null ? time : time.atZone(zone).toOffsetDateTime();
    }

    private static @Nullable String shortName(String text, int start) {
        Matcher word = SHORT_NAME.matcher(text).region(start, text.length());
        if (!word.lookingAt()) {
            return null;
        }
        String name = word.group();
        boolean capitals = name.length() > 2 && name.equals(name.toUpperCase(Locale.ROOT));
        return ZoneNames.isKnown(name) || (capitals && !text.regionMatches(true, word.end(), " STANDARD", 0, 9))
                ? name
                : null;
    }

    private static ZoneOffset byShortName(String name, LocalDateTime time, ZoneId mappingZone) {
        ZoneOffset offset = ZoneNames.offset(name, time, mappingZone);
        if (offset == null) {
            throw new ValueException(
                    Wording.quote(name) + " is not a common zone name: set zone to the region that uses it");
        }
        return offset;
    }

    private @Nullable ZoneOffset byLongName(String rest, LocalDateTime time, ZoneId found, ZoneId mappingZone) {
        ParsePosition end = new ParsePosition(0);
        if (longZoneName.parseUnresolved(rest, end) == null) {
            return null;
        }
        String name = rest.substring(0, end.getIndex());
        return name.contains("/") ? null : ZoneNames.offsetByLongName(name, time, List.of(mappingZone, found), locale);
    }
}
