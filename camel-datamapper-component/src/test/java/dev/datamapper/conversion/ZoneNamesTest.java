package dev.datamapper.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import dev.datamapper.value.Values;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZoneNamesTest {
    private static final DatePattern PATTERN = DatePattern.of("yyyy-MM-dd HH:mm z", 1950, null);

    @ParameterizedTest
    @CsvSource({
        "Europe/London, 07, BST, +01:00",
        "Europe/London, 07, GMT, Z",
        "Z, 07, bst, +01:00",
        "Asia/Dhaka, 07, BST, +06:00",
        "Asia/Kolkata, 07, IST, +05:30",
        "Europe/Dublin, 07, IST, +01:00",
        "Asia/Jerusalem, 01, IST, +02:00",
        "America/New_York, 07, EST, -05:00",
        "America/New_York, 01, EDT, -04:00",
        "Z, 07, MST, -07:00",
        "Asia/Manila, 07, PST, -08:00",
        "America/Chicago, 07, CST, -06:00",
        "Asia/Shanghai, 07, CST, +08:00",
        "America/Havana, 07, CDT, -04:00",
        "Z, 07, CDT, -05:00",
        "Europe/Berlin, 07, CET, +02:00",
        "Europe/Berlin, 01, CET, +01:00",
        "Europe/Vienna, 07, MEZ, +02:00",
        "Europe/Athens, 07, EET, +03:00",
        "Europe/London, 07, CET, +01:00",
        "Africa/Algiers, 07, CET, +01:00",
        "Z, 07, CET, +01:00",
        "Z, 07, MESZ, +02:00",
        "Z, 07, ET, -04:00",
        "Z, 01, ET, -05:00",
        "Z, 07, Z, Z",
        "Z, 07, GMT+03:00, +03:00",
        "Z, 07, +03:00, +03:00",
        "Z, 07, Europe/Paris, +02:00",
        "Z, 07, US/Eastern, -04:00",
        "Asia/Thimphu, 07, BTT, +06:00"
    })
    void aNameMeansTheSameWithAndWithoutAPattern(ZoneId zone, String month, String name, String offset) {
        String text = "2026-" + month + "-01 10:00 " + name;
        String expected = "2026-" + month + "-01T10:00:00" + offset;

        assertThat(Values.text(PATTERN.parse(text, zone))).isEqualTo(expected);
        assertThat(Values.text(new Conversions(zone, Limits.DEFAULT).temporal(text)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yyyy-MM-dd HH:mm zzzz | 2026-07-01 10:00 Eastern Standard Time | -05:00
            yyyy-MM-dd HH:mm zzzz | 2026-07-01 10:00 British Summer Time | +01:00
            yyyy-MM-dd HH:mm zzzz | 2026-07-01 10:00 India Standard Time | +05:30
            yyyy-MM-dd HH:mm zzzz | 2026-07-01 10:00 Mitteleuropäische Sommerzeit | +02:00
            EEE MMM dd HH:mm:ss zzz yyyy | Wed Jul 01 10:00:00 BST 2026 | +01:00
            yyyy-MM-dd HH:mm Z (z) | 2026-07-01 10:00 +0530 (IST) | +05:30
            yyyy-MM-dd HH:mm[ z] | 2026-07-01 10:00 PST | -08:00
            yyyy-MM-dd HH:mm[ z] | 2026-07-01 10:00 | ''
            """)
    void readsANameWhereverThePatternHasIt(String pattern, String text, String offset) {
        assertThat(Values.text(DatePattern.of(pattern, 1950, Locale.GERMANY).parse(text, ZoneOffset.UTC)))
                .isEqualTo("2026-07-01T10:00:00" + offset);
    }

    @Test
    void tellsApartTheHourThatComesTwice() {
        ZoneId newYork = ZoneId.of("America/New_York");

        assertThat(Values.text(PATTERN.parse("2026-11-01 01:30 EDT", newYork))).endsWith("01:30:00-04:00");
        assertThat(Values.text(PATTERN.parse("2026-11-01 01:30 EST", newYork))).endsWith("01:30:00-05:00");
    }

    @ParameterizedTest
    @CsvSource({"IST, several meanings", "CST, several meanings", "AST, several meanings", "BTT, not a common zone name"
    })
    void refusesANameThatItWouldHaveToGuess(String name, String reason) {
        assertThatThrownBy(() -> PATTERN.parse("2026-07-01 10:00 " + name, ZoneId.of("Europe/London")))
                .hasMessageContainingAll(name, reason, "set zone");
    }
}
