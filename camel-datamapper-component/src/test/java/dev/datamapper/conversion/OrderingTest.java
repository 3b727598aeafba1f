package dev.datamapper.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.MatchKey;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderingTest {
    private static final LocalDate DAY = LocalDate.of(2026, 3, 1);

    private final Conversions conversions = new Conversions(ZoneOffset.ofHours(1), Limits.DEFAULT);

    private static Object json(String text) {
        return Json.parse(text, Limits.DEFAULT);
    }

    private List<String> sorted(String... texts) {
        return Stream.of(texts)
                .sorted(Comparator.comparing(
                        text -> Ordering.sortValue(text, conversions), Ordering::compareSortValues))
                .toList();
    }

    @Test
    void textIsReadAsTheKindBesideIt() {
        assertThat(Ordering.equal("1.50", new BigDecimal("1.5"), conversions)).isTrue();
        assertThat(Ordering.equal("1.50", "1.5", conversions)).isFalse();
        assertThat(Ordering.equal(true, "Y", conversions)).isTrue();
        assertThat(Ordering.equal("2026-02-28T23:00:00Z", DAY, conversions)).isTrue();
        assertThat(Ordering.equal(new FormattedText("1.0", BigDecimal.ONE), "1", conversions))
                .isFalse();
    }

    @Test
    void anEmptyValueEqualsOnlyAnEmptyOne() {
        assertThat(Ordering.equal(null, "", conversions)).isTrue();
        assertThat(Ordering.equal("", BigDecimal.ZERO, conversions)).isFalse();
        assertThat(Ordering.equal(" ", BigDecimal.ZERO, conversions)).isFalse();
    }

    @Test
    void textThatDoesNotReadIsAnErrorUnlessItIsALiteral() {
        assertThatThrownBy(() -> Ordering.equal("N/A", BigDecimal.ONE, conversions))
                .hasMessage("'N/A' is not a number");
        assertThat(Ordering.equalIfReadable(BigDecimal.ONE, "N/A", conversions)).isFalse();
    }

    @Test
    void objectsAndListsAreEqualAndMatchByTheirContent() {
        Object one = json("{\"a\": [1, \"x\"], \"b\": 2.0}");
        Object same = json("{\"b\": 2, \"c\": null, \"a\": [1.0, \"x\"]}");
        Object other = json("{\"a\": [\"x\", 1], \"b\": 2}");
        assertThat(Ordering.equal(one, same, conversions)).isTrue();
        assertThat(Ordering.equal(one, other, conversions)).isFalse();
        assertThat(MatchKey.text(one)).isEqualTo(MatchKey.text(same)).isNotEqualTo(MatchKey.text(other));
        assertThat(MatchKey.text(List.of("a", "b"))).isNotEqualTo(MatchKey.text(List.of("a1:b")));
    }

    @Test
    void keysMatchByTheirText() {
        assertThat(Stream.of(new BigDecimal("100.00"), new BigDecimal("1E+2"), "100", "0100", null)
                        .map(MatchKey::text))
                .containsExactly("100", "100", "100", "0100", "");
    }

    @Test
    void textIsComparedByWhatItReadsAs() {
        assertThat(Ordering.compare("9", "10", conversions)).isNegative();
        assertThat(Ordering.compare("20260301", "2026-02-01", conversions)).isPositive();
        assertThat(Ordering.compare("1 Mar 2026", DAY.atStartOfDay(), conversions))
                .isZero();
        assertThat(Ordering.compare(new FormattedText("Mar", DAY), "2026-04-01", conversions))
                .isNegative();
        assertThat(Ordering.compare("\uFF21", "😀", conversions)).isNegative();
    }

    @Test
    void comparingAcrossKindsIsAnError() {
        assertThatThrownBy(() -> Ordering.compare("N/A", BigDecimal.TEN, conversions))
                .hasMessage("'N/A' is not a number, so it cannot be compared with 10");
        assertThatThrownBy(() -> Ordering.compare(DAY, "5", conversions))
                .hasMessage("'5' is not a date, so it cannot be compared with 2026-03-01");
    }

    @Test
    void sortsNumbersThenDatesThenText() {
        assertThat(sorted("b", "1.3.2026", "10", "B", "2026-02-01", "9", "1.10.12"))
                .containsExactly("9", "10", "2026-02-01", "1.3.2026", "1.10.12", "B", "b");
    }

    @Test
    void neverSortsByGuess() {
        assertThatThrownBy(() -> sorted("01/02/2026", "13/02/2026")).hasMessageContaining("locale");
        assertThatThrownBy(() -> sorted("01/02/26", "13/02/25")).hasMessageContaining("two-digit year");
    }
}
