package dev.datamapper.format.table;

import dev.datamapper.problem.Wording;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The weaker signs by which a first row of nothing but words is a record. One usual column name outweighs them. */
final class WordColumns {
    private static final int LONGEST_NAME = 60;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d]++|(?<=\\p{Ll})(?=\\p{Lu})");

    /** Words that also end a proper name, as in {@code Kansas City}, count only on their own. */
    private static final Pattern COLUMN_NAME = Pattern.compile("(?:\\p{L}+ )*"
            + "(?:\\p{L}*(?:name|code|type)|status|title|descr\\p{L}*|category|country|dept|department|value|label|notes?|text"
            + "|comments?|id|key|sku|iso|nr|nom|(?:col|column) ?\\d*)|(?:name|code|type) .*"
            + "|city|state|region|group|field ?\\d*|currency|ccy|cur|unit|uom|st|tz");

    /** What a table is about. Further right, or where it comes again, such a word is more likely a value. */
    private static final Pattern SUBJECT = Pattern.compile(
            "(?:company|customer|client|vendor|supplier|employee|worker|person|member|user|student|guest|owner|account"
                    + "|invoice|order|product|item|article|task|project|team|office|location|town)s?");

    private static final Pattern NUMBERED = Pattern.compile("(\\p{L}++[-_ ]?)\\d++");
    private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}{1,3}");

    /** Each is all the values that some kind of column has. */
    private static final List<Pattern> KINDS = Stream.of(
                    "yes|no|true|false",
                    "male|female",
                    "active|inactive|terminated",
                    "mrs?\\.?|ms\\.?|miss|dr\\.?",
                    "(?:mon|tues|wednes|thurs|fri|satur|sun)day",
                    "january|february|march|april|may|june|july|august|september|october|november|december")
            .map(words -> Pattern.compile(words, Pattern.CASE_INSENSITIVE))
            .toList();

    private WordColumns() {}

    /** Whether one of the row's cells is just another value of the column below it. */
    static boolean continueInto(Row row, List<Row> below) {
        return !below.isEmpty()
                && !hasUsualName(row, below)
                && IntStream.range(0, row.size())
                        .anyMatch(column -> comesAgain(row, column, below)
                                || isNumberedLike(row, column, below)
                                || isAbbreviatedLike(row, column, below)
                                || isOfOneKindWith(row, column, below));
    }

    static boolean hasUsualName(Row row, List<Row> below) {
        return (SUBJECT.matcher(wordsOf(row, 0)).matches() && !comesAgain(row, 0, below))
                || IntStream.range(0, row.size())
                        .anyMatch(column ->
                                COLUMN_NAME.matcher(wordsOf(row, column)).matches());
    }

    /** {@code emp id} for {@code EmpId}. */
    private static String wordsOf(Row row, int column) {
        return BETWEEN_WORDS
                .matcher(Wording.cut(row.text(column), LONGEST_NAME))
                .replaceAll(" ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    /** A header that comes again shares more than one cell. */
    private static boolean comesAgain(Row row, int column, List<Row> below) {
        String text = row.text(column);
        return text.length() > 1
                && below.stream()
                        .anyMatch(next ->
                                text.equals(next.text(column)) && next.filled() > 1 && sharedCells(row, next) == 1);
    }

    private static long sharedCells(Row row, Row other) {
        return IntStream.range(0, row.size())
                .filter(column -> row.isFilled(column) && row.text(column).equals(other.text(column)))
                .count();
    }

    /** {@code E1} above {@code E2}. */
    private static boolean isNumberedLike(Row row, int column, List<Row> below) {
        Matcher first = NUMBERED.matcher(row.text(column));
        return first.matches()
                && all(
                        below,
                        column,
                        text -> text.startsWith(first.group(1))
                                && NUMBERED.matcher(text).matches());
    }

    /** {@code NY} above {@code CA} and {@code TX}, in a row that is not all written so. */
    private static boolean isAbbreviatedLike(Row row, int column, List<Row> below) {
        String first = row.text(column);
        return below.size() > 1
                && CAPITALS.matcher(first).matches()
                && IntStream.range(0, row.size())
                        .anyMatch(other -> row.text(other).chars().anyMatch(Character::isLowerCase))
                && all(
                        below,
                        column,
                        text -> text.length() == first.length()
                                && CAPITALS.matcher(text).matches());
    }

    private static boolean isOfOneKindWith(Row row, int column, List<Row> below) {
        return KINDS.stream()
                .anyMatch(kind ->
                        kind.matcher(row.text(column)).matches() && all(below, column, kind.asMatchPredicate()));
    }

    private static boolean all(List<Row> rows, int column, Predicate<String> test) {
        return rows.stream().allMatch(row -> test.test(row.text(column)));
    }
}
