package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What names such as {@code BST} mean. {@code java.time} takes each for some region that uses it, and then goes by that
 * region's clocks, whichever season the name is for.
 */
final class ZoneNames {
    private static final Set<String> ALWAYS_COMMON = Set.of("UT", "UTC", "GMT", "EST", "MST", "PST");

    /** These say nothing of a season, and are used for their region's clocks all year. */
    private static final Set<String> ALSO_REGIONS = Set.of("CET", "MET", "MEZ", "EET", "OEZ", "WET", "WEZ");

    /** Each line is a meaning and its names. */
    private static final Map<String, ZoneId> COMMON = byName("""
            -10:00 HST
            -09:00 AKST HDT
            -08:00 PST AKDT
            -07:00 MST PDT
            -06:00 MDT
            -05:00 EST CDT COT PET
            -04:00 EDT CLT VET BOT
            -03:30 NST
            -03:00 ADT ART BRT CLST UYT
            -02:30 NDT
            -02:00 BRST
            Z Z UT UTC GMT WET WEZ
            +01:00 BST CET MET MEZ WAT WEST WESZ
            +02:00 CEST MEST MESZ CAT EET OEZ SAST
            +03:00 EAT EEST OESZ IDT MSK TRT
            +03:30 IRST
            +04:30 AFT
            +05:00 PKT UZT
            +05:45 NPT
            +06:30 MMT
            +07:00 ICT WIB
            +08:00 AWST HKT MYT PHT SGT WITA
            +09:00 JST KST WIT
            +09:30 ACST
            +10:00 AEST CHST PGT
            +10:30 ACDT
            +11:00 AEDT
            +12:00 FJT NZST
            +13:00 NZDT
            America/New_York ET
            America/Chicago CT
            America/Denver MT
            America/Los_Angeles PT
            Australia/Sydney AET
            """);

    /** The names with several common meanings, and a zone for each meaning. */
    private static final Map<String, List<String>> SEVERAL = Map.of(
            "AMT", List.of("America/Manaus", "Asia/Yerevan"),
            "AST", List.of("America/Halifax", "Asia/Riyadh"),
            "CST", List.of("America/Chicago", "Asia/Shanghai"),
            "GST", List.of("Asia/Dubai", "Atlantic/South_Georgia"),
            "IST", List.of("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
            "SST", List.of("Asia/Singapore", "Pacific/Pago_Pago"));

    /** What these zones are called at home, though not by the JDK. */
    private static final Map<String, String> HOME_NAMES = Map.of("Asia/Dhaka", "BST", "Asia/Singapore", "SST");

    private record Seasons(List<String> standard, List<String> summer) {}

    private static final Map<List<Object>, Seasons> SEASONS = new ConcurrentHashMap<>();

    /** A zone that uses each long name that was met. */
    private static final Map<List<Object>, Optional<ZoneId>> USERS = new ConcurrentHashMap<>();

    private ZoneNames() {}

    /** Whether the word is a zone's name whatever the mapping's zone is. */
    static boolean isKnown(String word) {
        String name = word.toUpperCase(Locale.ROOT);
        return COMMON.containsKey(name) || SEVERAL.containsKey(name);
    }

    /**
     * The offset that a name gives to a time; null when it is no zone's name.
     *
     * @throws ValueException when it has several meanings, none of which is the mapping's zone
     */
    static @Nullable ZoneOffset offset(String word, LocalDateTime time, ZoneId mappingZone) {
        String name = word.toUpperCase(Locale.ROOT);
        if (ALSO_REGIONS.contains(name)) {
            // In the hour that comes twice, the name does tell the season.
            ZonedDateTime local = time.atZone(mappingZone).withLaterOffsetAtOverlap();
            if (mappingZone.getRules().getStandardOffset(local.toInstant()).equals(COMMON.get(name))) {
                return local.getOffset();
            }
        }
        ZoneOffset own = ALWAYS_COMMON.contains(name) ? null : offsetIn(mappingZone, name, time, Locale.ENGLISH);
        if (own != null) {
            return own;
        }
        List<String> meanings = SEVERAL.get(name);
        if (meanings != null) {
            throw ValueException.ofSource("the zone name " + Wording.quote(word)
                    + " has several meanings: set zone, such as " + String.join(" or ", meanings) + ", to say which");
        }
        ZoneId common = COMMON.get(name);
        return common == null ? null : common.getRules().getOffset(time);
    }

    /**
     * The offset of a name such as {@code British Summer Time}; null when it names no season.
     *
     * @param likely the zones to try before all others
     */
    static @Nullable ZoneOffset offsetByLongName(String name, LocalDateTime time, List<ZoneId> likely, Locale locale) {
        for (ZoneId zone : likely) {
            ZoneOffset offset = offsetIn(zone, name, time, locale);
            if (offset != null) {
                return offset;
            }
        }
        return USERS.computeIfAbsent(
                        List.of(name.toUpperCase(Locale.ROOT), locale),
                        key -> ZoneId.getAvailableZoneIds().stream()
                                .sorted()
                                .map(ZoneId::of)
                                .filter(zone -> offsetIn(zone, name, time, locale) != null)
                                .findFirst())
                .map(zone -> offsetIn(zone, name, time, locale))
                .orElse(null);
    }

    /** The offset of the zone's standard or summer time, whichever has this name; null when neither has. */
    private static @Nullable ZoneOffset offsetIn(ZoneId zone, String name, LocalDateTime time, Locale locale) {
        if (zone instanceof ZoneOffset) {
            return null;
        }
        Seasons seasons = SEASONS.computeIfAbsent(List.of(zone, locale), key -> seasonsOf(zone, locale));
        String capitals = name.toUpperCase(Locale.ROOT);
        boolean standard = seasons.standard().contains(capitals);
        if (!standard && !seasons.summer().contains(capitals)) {
            return null;
        }
        ZoneRules rules = zone.getRules();
        Instant moment = time.atZone(zone).toInstant();
        ZoneOffset winter = rules.getStandardOffset(moment);
        if (standard) {
            return winter;
        }
        return rules.isDaylightSavings(moment)
                ? rules.getOffset(moment)
                : ZoneOffset.ofTotalSeconds(winter.getTotalSeconds() + 3600);
    }

    private static Seasons seasonsOf(ZoneId zone, Locale locale) {
        return new Seasons(
                Stream.concat(namesOf(zone, false, locale), Stream.ofNullable(HOME_NAMES.get(zone.getId())))
                        .toList(),
                namesOf(zone, true, locale).toList());
    }

    private static Stream<String> namesOf(ZoneId zone, boolean summer, Locale locale) {
        return Stream.of(TimeZone.SHORT, TimeZone.LONG)
                .map(style -> TimeZone.getTimeZone(zone).getDisplayName(summer, style, locale))
                .map(name -> name.toUpperCase(Locale.ROOT));
    }

    private static Map<String, ZoneId> byName(String table) {
        Map<String, ZoneId> meanings = new HashMap<>();
        table.lines().map(line -> List.of(line.split(" ", -1))).forEach(words -> {
            ZoneId meaning = ZoneId.of(words.get(0));
            words.subList(1, words.size()).forEach(name -> meanings.put(name, meaning));
        });
        return Map.copyOf(meanings);
    }
}
