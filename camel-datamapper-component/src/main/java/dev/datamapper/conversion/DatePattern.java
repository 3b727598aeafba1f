package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Characters;
import dev.datamapper.value.Values;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A pattern by which dates are read and written. Threads may share it. */
public final class DatePattern {
    /** A pattern in one of the two notations. */
    interface Notation {
        /** Adds the pattern's fields to a formatter. */
        void appendTo(DateTimeFormatterBuilder builder, Locale locale, boolean reading);

        /** Whether the pattern has this field. */
        boolean has(ChronoField field);

        /** The part of the pattern before a zone's name; null when it has none. */
        default @Nullable Notation upToZoneName() {
            return null;
        }
    }

    private final String pattern;
    private final DateTimeFormatter writer;
    private final DatePatternReader reader;
    private final @Nullable DatePatternReader englishReader;
    private final boolean needsTime;
    private final IntFunction<Notation> notationFromYear;
    private final Map<DateSettings, DatePattern> variants = new ConcurrentHashMap<>(0);

    private DatePattern(String pattern, IntFunction<Notation> notationFromYear, DateSettings settings) {
        Notation notation = notationFromYear.apply(settings.firstYear());
        Locale locale = settings.locale();
        Locale names = locale == null ? Locale.ENGLISH : locale;
        DateTimeFormatterBuilder writing = new DateTimeFormatterBuilder();
        notation.appendTo(writing, names, false);
        this.pattern = pattern;
        this.notationFromYear = notationFromYear;
        this.writer = writing.toFormatter(names);
        this.reader = new DatePatternReader(notation, names);
        this.englishReader = locale == null ? null : new DatePatternReader(notation, Locale.ENGLISH);
        this.needsTime = notation.has(ChronoField.HOUR_OF_DAY) || notation.has(ChronoField.OFFSET_SECONDS);
    }

    /**
     * A pattern in the notation of {@code java.time}.
     *
     * @param firstYear the first of the hundred years that a two-digit year can mean
     * @param locale the language of names; null for English
     */
    public static DatePattern of(String pattern, int firstYear, @Nullable Locale locale) {
        return compile(pattern, year -> new JavaDateNotation(pattern, year), new DateSettings(firstYear, locale));
    }

    /** A pattern in the notation of SQL, such as {@code DD-MON-YYYY HH24:MI}. */
    public static DatePattern ofSql(String pattern, int firstYear, @Nullable Locale locale) {
        return compile(pattern, year -> new SqlDateNotation(pattern, year), new DateSettings(firstYear, locale));
    }

    private static DatePattern compile(String pattern, IntFunction<Notation> notation, DateSettings settings) {
        try {
            if (pattern.isBlank()) {
                throw new IllegalArgumentException("it is empty");
            }
            return new DatePattern(pattern, notation, settings);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new ValueException(Wording.quote(pattern) + " is not a valid date pattern: "
                    + Wording.shorten(String.valueOf(e.getMessage()), 200));
        }
    }

    /** Reads any value: a date is itself, blank text is null, and other text or a number is parsed. */
    public @Nullable Temporal read(@Nullable Object value, Conversions conversions) {
        Object inner = Conversions.inner(value);
        if (!(inner instanceof String) && inner instanceof Temporal date) {
            return date;
        }
        DateSettings inherited = conversions.inheritedDates();
        DatePattern variant = inherited == null
                ? this
                : variants.computeIfAbsent(inherited, settings -> compile(pattern, notationFromYear, settings));
        return Conversions.isBlank(inner) ? null : variant.parse(Values.text(Values.single(value)), conversions.zone());
    }

    /**
     * A {@code LocalDate}, {@code LocalDateTime} or {@code OffsetDateTime}, as far as the pattern goes.
     *
     * @param zone the mapping's, which a zone's name means where it fits
     */
    Temporal parse(String text, ZoneId zone) {
        Temporal date = inEitherLanguage(text, zone);
        if (date == null) {
            throw new ValueException(
                    "the pattern " + Wording.quote(pattern) + " does not give a whole date for " + Wording.quote(text));
        }
        return date;
    }

    private @Nullable Temporal inEitherLanguage(String text, ZoneId zone) {
        String trimmed = Characters.trim(text);
        try {
            return reader.read(trimmed, zone);
        } catch (DateTimeException inLocale) {
            try {
                if (englishReader != null) {
                    return englishReader.read(trimmed, zone);
                }
            } catch (DateTimeException inEnglish) {
                throw mismatch(text);
            }
            throw mismatch(text);
        }
    }

    private ValueException mismatch(String text) {
        return new ValueException(Wording.quote(text) + " is not a date of the form " + Wording.quote(pattern));
    }

    /** @param zone where a value without an offset is, should the pattern ask */
    String format(Temporal value, ZoneId zone) {
        try {
            return writer.format(needsTime ? zoned(value, zone) : value);
        } catch (DateTimeException e) {
            throw new ValueException(Values.describe(value) + " cannot be written as " + Wording.quote(pattern));
        }
    }

    private static ZonedDateTime zoned(Temporal value, ZoneId zone) {
        if (value instanceof OffsetDateTime time) {
            ZonedDateTime inZone = time.atZoneSameInstant(zone);
            return inZone.getOffset().equals(time.getOffset()) ? inZone : time.toZonedDateTime();
        }
        LocalDateTime local = value instanceof LocalDate date ? date.atStartOfDay() : (LocalDateTime) value;
        ZonedDateTime inZone = local.atZone(zone);
        // A time that the zone skips in spring is still written as it stands.
        return inZone.toLocalDateTime().equals(local)
                ? inZone
                : local.atZone(zone.getRules().getOffset(local));
    }
}
