package dev.datamapper.expression.function;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.DatePattern;
import dev.datamapper.conversion.FormatPattern;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Functions of dates and date-times. */
final class DateFunctions {
    /** What a function makes of a date and one prepared argument, neither of them null. */
    @FunctionalInterface
    private interface DateBody<T> {
        @Nullable
        Object apply(Temporal date, T argument, Scope scope);
    }

    private DateFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Dates");
        definePatterns(family);
        defineArithmetic(family);
        defineParts(family);
        defineMoments(family);
        return family;
    }

    private static void definePatterns(FunctionFamily family) {
        family.define("date(x[, pattern])", "Read as a date. Of a date-time, the date as written.")
                .textExample("date('1 Mar 2026')", "2026-03-01")
                .textExample("date('03/01/26', 'MM/dd/yy')", "2026-03-01")
                .binds(arguments -> then(reading(arguments, false), Conversions::date));
        family.define("datetime(x[, pattern])", "Read as a date-time. A date becomes its midnight.")
                .textExample("datetime('2026-03-01 08:30+01:00')", "2026-03-01T08:30:00+01:00")
                .binds(arguments -> then(reading(arguments, false), Conversions::dateTime));
        family.define("format(x, pattern)", "A date or number as text, by a `java.time` or `DecimalFormat` pattern.")
                .textExample("format('2026-03-01', 'd MMMM yyyy')", "1 March 2026")
                .textExample("format(1234.565, '#,##0.00')", "1,234.57")
                .binds(arguments -> writing(arguments, FormatPattern::of));
        family.define("to_date(s, sql)", "Read by an SQL pattern: as a date, or a date-time if the pattern has a time.")
                .textExample("to_date('01-MAR-2026', 'DD-MON-YYYY')", "2026-03-01")
                .binds(arguments -> reading(arguments, true));
        family.define("to_char(x[, sql])", "A date as text by an SQL pattern. Without a pattern, the same as `text`.")
                .textExample("to_char('2026-03-01T15:04:00', 'DD Mon YYYY HH12:MI AM')", "01 Mar 2026 03:04 PM")
                .binds(arguments -> arguments.size() == 1
                        ? ConversionFunctions::text
                        : writing(arguments, (sql, locale) -> FormatPattern.of(DatePattern.ofSql(sql, 0, locale))));
    }

    private static void defineArithmetic(FunctionFamily family) {
        family.define("add_to_date(d, unit, n)", "`n` units later. A day that the month lacks becomes its last.")
                .textExample("add_to_date('2026-01-31', 'month', 1)", "2026-02-28")
                .binds(DateFunctions::add);
        family.define("date_diff(later, earlier, unit)", "The whole units between two dates.")
                .example("date_diff('2026-03-01', '1990-03-02', 'year')", "35")
                .binds(DateFunctions::difference);
        family.define("start_of(d, unit)", "The first day or moment of the unit that holds `d`. Weeks start on Monday.")
                .textExample("start_of('2026-03-19', 'week')", "2026-03-16")
                .binds(arguments -> with(arguments.compiled(1, DateUnit::of), (date, unit, scope) -> unit.start(date)));
        family.define(
                        "end_of(d, unit)",
                        "The last day, or for a date-time the last nanosecond, of the unit that holds `d`.")
                .textExample("end_of('2028-02-10', 'month')", "2028-02-29")
                .binds(arguments -> with(arguments.compiled(1, DateUnit::of), (date, unit, scope) -> unit.end(date)));
    }

    private static void defineParts(FunctionFamily family) {
        family.define("year(d)", "The year.")
                .example("year('2026-03-01')", "2026")
                .computes(part(ChronoField.YEAR));
        family.define("month(d)", "The month, from 1 to 12.")
                .example("month('2026-03-01')", "3")
                .computes(part(ChronoField.MONTH_OF_YEAR));
        family.define("day(d)", "The day of the month.")
                .example("day('2026-03-01')", "1")
                .computes(part(ChronoField.DAY_OF_MONTH));
    }

    private static void defineMoments(FunctionFamily family) {
        family.define("at_zone(d, zone)", "The same moment as the clocks of another zone show it.")
                .textExample("at_zone('2026-03-01T23:30:00Z', 'Asia/Tokyo')", "2026-03-02T08:30:00+09:00")
                .binds(arguments -> with(
                        arguments.compiled(1, DateFunctions::zone),
                        (date, zone, scope) ->
                                OffsetDateTime.ofInstant(scope.conversions().instant(date), zone)));
        family.define(
                        "from_epoch(n[, unit])",
                        "The moment `n` seconds, or other units, after 1970 began in UTC, in the mapping's zone.")
                .textExample("at_zone(from_epoch(1772353800000, 'ms'), 'UTC')", "2026-03-01T08:30:00Z")
                .binds(DateFunctions::fromEpoch);
        family.define("to_epoch(d[, unit])", "The whole seconds, or other units, since 1970 began in UTC.")
                .example("to_epoch('2026-03-01T08:30:00Z')", "1772353800")
                .binds(arguments -> with(
                        epochUnit(arguments),
                        (date, unit, scope) ->
                                unit.sinceEpoch(scope.conversions().instant(date))));
        family.define("now()", "The moment at which the run started, in the mapping's zone.")
                .example("now()", null)
                .evaluates(arguments -> scope -> scope.run().now());
        family.define("today()", "The date of `now()`.")
                .example("today()", null)
                .evaluates(arguments -> scope -> scope.run().now().toLocalDate());
    }

    private static FunctionFamily.Body reading(Arguments arguments, boolean sql) {
        if (arguments.size() == 1) {
            return (value, scope) -> value;
        }
        CompileSettings settings = arguments.settings();
        Arguments.Argument<DatePattern> patterns = arguments.compiled(
                1,
                text -> sql
                        ? DatePattern.ofSql(text, settings.firstYear(), settings.sourceLocale())
                        : DatePattern.of(text, settings.firstYear(), settings.sourceLocale()));
        return (value, scope) -> {
            DatePattern pattern = patterns.in(scope);
            return pattern == null ? null : pattern.read(value, scope.conversions());
        };
    }

    private static FunctionFamily.Body then(
            FunctionFamily.Body read, BiFunction<Conversions, @Nullable Object, @Nullable Object> convert) {
        return (value, scope) -> convert.apply(scope.conversions(), read.apply(value, scope));
    }

    private static FunctionFamily.Body writing(
            Arguments arguments, BiFunction<String, @Nullable Locale, FormatPattern> compile) {
        CompileSettings settings = arguments.settings();
        Arguments.Argument<FormatPattern> patterns =
                arguments.compiled(1, text -> compile.apply(text, settings.localeToWrite(text)));
        return (value, scope) -> {
            FormatPattern pattern = patterns.in(scope);
            return pattern == null || Conversions.isBlank(value) ? null : pattern.format(value, scope.conversions());
        };
    }

    private static <T> FunctionFamily.Body with(Arguments.Argument<T> argument, DateBody<T> body) {
        return (value, scope) -> {
            Temporal date = scope.conversions().temporal(value);
            T prepared = argument.in(scope);
            return date == null || prepared == null ? null : body.apply(date, prepared, scope);
        };
    }

    private static FunctionFamily.Body add(Arguments arguments) {
        Evaluator count = arguments.get(2);
        return with(arguments.compiled(1, DateUnit::of), (date, unit, scope) -> {
            BigDecimal amount = scope.conversions().integer(count.single(scope));
            return amount == null ? null : unit.add(date, amount, scope.conversions());
        });
    }

    private static FunctionFamily.Body difference(Arguments arguments) {
        Evaluator other = arguments.get(1);
        return with(arguments.compiled(2, DateUnit::of), (later, unit, scope) -> {
            Temporal earlier = scope.conversions().temporal(other.single(scope));
            return earlier == null ? null : BigDecimal.valueOf(unit.between(earlier, later, scope.conversions()));
        });
    }

    private static FunctionFamily.Body part(ChronoField field) {
        return (value, scope) -> {
            LocalDate date = scope.conversions().date(value);
            return date == null ? null : BigDecimal.valueOf(date.get(field));
        };
    }

    private static FunctionFamily.Body fromEpoch(Arguments arguments) {
        Arguments.Argument<DateUnit> units = epochUnit(arguments);
        return (value, scope) -> {
            BigDecimal count = scope.conversions().number(value);
            DateUnit unit = units.in(scope);
            return count == null || unit == null
                    ? null
                    : unit.afterEpoch(count, scope.conversions().zone());
        };
    }

    private static Arguments.Argument<DateUnit> epochUnit(Arguments arguments) {
        return arguments.size() == 1 ? scope -> DateUnit.SECOND : arguments.compiled(1, DateUnit::ofFixedLength);
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new ValueException(Wording.quote(name) + " is not a time zone, such as Europe/Paris or +02:00"
                    + Wording.didYouMean(name, new TreeSet<>(ZoneId.getAvailableZoneIds())));
        }
    }
}
