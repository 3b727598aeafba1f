package dev.datamapper.conversion;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Characters;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.LocaleConventions;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Money;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads values as the kind that an operation needs. Null and blank text give null; any other value that does not read is
 * a {@link ValueException}. One serves one run, on one thread at a time.
 */
public final class Conversions {
    private static final Spelling PLAIN = Spelling.ofSource(null);

    private final ZoneId zone;
    private final Limits limits;
    private final NumberReader plainNumbers;
    private @Nullable Map<String, NumberReader> numbersBySpelling;
    private @Nullable DateSettings inheritedDates;
    private boolean hidesEvidence;

    public Conversions(ZoneId zone, Limits limits) {
        this.zone = zone;
        this.limits = limits;
        this.plainNumbers = new NumberReader(PLAIN, limits, false);
    }

    public ZoneId zone() {
        return zone;
    }

    /** Has patterns read by the settings of an earlier mapping's source, in place of those that they were made with. */
    public void inheritDates(DateSettings settings) {
        inheritedDates = settings;
    }

    @Nullable
    DateSettings inheritedDates() {
        return inheritedDates;
    }

    /** What it was told about the input before the first record, as values for {@link #adopt}. */
    public List<@Nullable Object> settings() {
        Locale locale = inheritedDates == null ? null : inheritedDates.locale();
        return Arrays.asList(
                plainNumbers.doubtfulPlace(),
                inheritedDates == null ? null : (Object) (long) inheritedDates.firstYear(),
                locale == null ? null : locale.toLanguageTag());
    }

    /** Reads as the conversions with these {@link #settings} do, but for the evidence that those have gathered. */
    public Conversions adopt(List<?> settings) {
        if (settings.get(0) instanceof String place) {
            plainNumbers.doubtPoints(place);
        }
        if (settings.get(1) instanceof Long firstYear) {
            Locale locale = settings.get(2) instanceof String tag ? Locale.forLanguageTag(tag) : null;
            inheritedDates = new DateSettings(firstYear.intValue(), locale);
        }
        return this;
    }

    public Limits limits() {
        return limits;
    }

    public @Nullable BigDecimal number(@Nullable Object value) {
        if (value instanceof BigDecimal number) {
            return number;
        }
        BigDecimal number = asNumber(value);
        return number != null ? number : blankOrRefused(value, "a number");
    }

    /** A number without decimals: {@code 12.0} is one, {@code 12.5} is not. */
    public @Nullable BigDecimal integer(@Nullable Object value) {
        BigDecimal number = asNumber(value);
        if (number != null) {
            BigDecimal whole = number.scale() == 0 ? number : Arithmetic.round(number, 0, RoundingMode.DOWN, limits);
            if (whole.compareTo(number) == 0) {
                return Money.like(whole, number);
            }
        }
        return blankOrRefused(value, number == null ? "a number" : "an integer");
    }

    public @Nullable Boolean bool(@Nullable Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        Boolean truth = asBoolean(value);
        return truth != null ? truth : blankOrRefused(value, "a boolean");
    }

    /** A {@code LocalDate}, {@code LocalDateTime} or {@code OffsetDateTime}, whichever was written. */
    public @Nullable Temporal temporal(@Nullable Object value) {
        Temporal temporal = asTemporal(value);
        return temporal != null ? temporal : blankOrRefused(value, "a date");
    }

    /** Of a date-time, the date as written. */
    public @Nullable LocalDate date(@Nullable Object value) {
        Temporal temporal = temporal(value);
        return temporal == null ? null : LocalDate.from(temporal);
    }

    /** A date becomes its midnight. */
    public @Nullable Temporal dateTime(@Nullable Object value) {
        Temporal temporal = temporal(value);
        return temporal instanceof LocalDate date ? date.atStartOfDay() : temporal;
    }

    /** Text is read as Base64, in either alphabet and with or without line breaks. */
    public byte @Nullable [] binary(@Nullable Object value) {
        Object single = Values.single(value);
        if (single instanceof byte[] bytes) {
            return bytes;
        }
        if (!Values.isText(single) || isBlank(single)) {
            return blankOrRefused(single, "binary data");
        }
        String text = Values.text(single);
        StringBuilder base64 = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Characters.isSpace(c)) {
                base64.append(c == '-' ? '+' : c == '_' ? '/' : c);
            }
        }
        try {
            return Base64.getDecoder().decode(base64.toString());
        } catch (IllegalArgumentException e) {
            throw new ValueException(Wording.quote(text) + " is not Base64");
        }
    }

    /** The moment of a date or date-time. One without an offset is in the mapping's zone. */
    public Instant instant(Temporal temporal) {
        if (temporal instanceof OffsetDateTime time) {
            return time.toInstant();
        }
        LocalDateTime local = temporal instanceof LocalDate date ? date.atStartOfDay() : (LocalDateTime) temporal;
        return local.toInstant(
                zone instanceof ZoneOffset offset ? offset : zone.getRules().getOffset(local));
    }

    /** Whether the text is a number that only a file with decimal commas would hold. */
    public static boolean showsDecimalComma(String text) {
        return NumberReader.showsDecimalComma(text);
    }

    /** Null, or text that holds nothing but spaces. */
    public static boolean isBlank(@Nullable Object value) {
        Object plain = Values.plain(value);
        return plain == null || (Values.isText(plain) && Characters.contentEnd(Values.text(plain)) == 0);
    }

    /**
     * Takes note of a value in a column that is read as numbers, whether or not its own record gets that far.
     *
     * @throws ValueException when its decimal comma casts doubt on a number that was read before
     */
    public void noticeNumber(@Nullable Object value) {
        if (value instanceof String text) {
            plainNumbers.notice(text);
        } else if (value instanceof SpeltText spelt) {
            numbersOf(spelt.spelling()).notice(spelt.text());
        }
    }

    /** For a run with sensitive fields: the numbers that contradict each other may come from any column and record. */
    public void hideEvidence() {
        hidesEvidence = true;
        plainNumbers.hideEvidence();
        if (numbersBySpelling != null) {
            numbersBySpelling.values().forEach(NumberReader::hideEvidence);
        }
    }

    /** Notes that the body's text may be in this locale, so that a number which it would read otherwise is ambiguous. */
    public void suspectLocale(Locale locale) {
        if (LocaleConventions.of(locale).decimal() == ',') {
            plainNumbers.doubtPoints("in a body that was made from a source in " + locale.toLanguageTag());
        }
    }

    /** What the numbers that were read have shown about the decimal separator of each file, without their examples. */
    public Set<String> numberEvidence() {
        Set<String> evidence = new HashSet<>();
        plainNumbers.addEvidence(evidence);
        if (numbersBySpelling != null) {
            numbersBySpelling.values().forEach(reader -> reader.addEvidence(evidence));
        }
        return evidence;
    }

    /** Whether one run would have refused some of the numbers that gave this evidence. */
    public static boolean contradict(Set<String> numberEvidence) {
        return numberEvidence.stream()
                .anyMatch(shown -> shown.equals(NumberReader.MIXTURE)
                        || (shown.startsWith(NumberReader.POINT_IN)
                                && numberEvidence.contains(
                                        NumberReader.COMMA_IN + shown.substring(NumberReader.POINT_IN.length()))));
    }

    /** Whether numbers with this evidence, read in a partition, would neither be refused here nor show anything new. */
    public boolean hasSeen(Collection<?> numberEvidence) {
        Set<String> own = numberEvidence();
        return numberEvidence.isEmpty() || (own.containsAll(numberEvidence) && !own.contains(NumberReader.MIXTURE));
    }

    /** Null for what is no number. An ambiguous spelling is still an error. */
    @Nullable
    BigDecimal asNumber(@Nullable Object value) {
        if (value instanceof String text) {
            return plainNumbers.read(text);
        }
        Object inner = inner(value);
        if (inner instanceof SpeltText spelt) {
            BigDecimal number = numbersOf(spelt.spelling()).read(spelt.text());
            if (number != null && spelt.spelling().isCutOff()) {
                throw new ValueException("the line ends inside the column of the number " + Wording.quote(spelt.text())
                        + ": it was cut off; if numbers are aligned left, set source.ragged: true");
            }
            return number;
        }
        if (inner instanceof Temporal && Values.single(value) instanceof FormattedText date) {
            // A date is no number, but a period made from one, such as 202603, spells one.
            return date.text().strip().chars().allMatch(Character::isDigit) ? plainNumbers.read(date.text()) : null;
        }
        return inner instanceof String text
                ? plainNumbers.read(text)
                : inner instanceof BigDecimal number ? number : null;
    }

    /** Null for what is no date. An ambiguous spelling is still an error. */
    @Nullable
    Temporal asTemporal(@Nullable Object value) {
        Object inner = inner(value);
        if (inner instanceof String text) {
            return DateText.read(text, null, zone);
        } else if (inner instanceof SpeltText spelt) {
            return DateText.read(spelt.text(), spelt.spelling().habits(), zone);
        } else if (inner instanceof BigDecimal number) {
            return DateText.read(MatchKey.text(number), null, zone);
        }
        return inner instanceof Temporal temporal ? temporal : null;
    }

    /** Where a time without a date stands among its kind; null for any other value. */
    @Nullable
    Instant asTime(@Nullable Object value) {
        Temporal time = Values.isText(value) ? TimeText.readAlone(Characters.trim(Values.text(value)), zone) : null;
        return time == null ? null : instant(time);
    }

    /**
     * The {@linkplain MonthText#rank rank} of the month that a text names, or {@link CalendarNames#NO_MONTH}.
     *
     * @param beside the value that it is compared with, whose language a literal shares
     */
    static int asMonth(@Nullable Object value, @Nullable Object beside) {
        if (!(value instanceof String || value instanceof SpeltText)) {
            return CalendarNames.NO_MONTH;
        }
        Object speaker = value instanceof SpeltText ? value : beside;
        return MonthText.rank(
                Characters.trim(Values.text(value)),
                LocaleConventions.namesOf(
                        speaker instanceof SpeltText spelt ? spelt.spelling().habits() : null));
    }

    @Nullable
    Boolean asBoolean(@Nullable Object value) {
        Object inner = inner(value);
        if (inner instanceof Boolean truth) {
            return truth;
        }
        if (!Values.isText(inner) && !(inner instanceof BigDecimal)) {
            return null;
        }
        return switch (Characters.trim(MatchKey.text(inner)).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y", "1" -> true;
            case "false", "no", "n", "0" -> false;
            default -> null;
        };
    }

    /** The one value, or the number or date behind it. */
    static @Nullable Object inner(@Nullable Object value) {
        Object single = value instanceof SpeltText || value instanceof LocalDate ? value : Values.single(value);
        return single instanceof FormattedText formatted ? formatted.behind() : single;
    }

    private NumberReader numbersOf(Spelling spelling) {
        if (spelling.isPlain()) {
            return plainNumbers;
        }
        if (numbersBySpelling == null) {
            numbersBySpelling = new HashMap<>(4);
        }
        NumberReader reader = numbersBySpelling.get(spelling.name());
        if (reader == null) {
            reader = new NumberReader(spelling, limits, hidesEvidence);
            numbersBySpelling.put(spelling.name(), reader);
        }
        return reader;
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The result is always null, which fits every type.
    private static <T> @Nullable T blankOrRefused(@Nullable Object value, String kind) {
        Object single = Values.single(value);
        if (isBlank(single)) {
            return null;
        }
        throw new ValueException(Values.describe(single) + " is not " + kind);
    }
}
