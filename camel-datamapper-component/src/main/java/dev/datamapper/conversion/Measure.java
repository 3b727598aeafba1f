package dev.datamapper.conversion;

import dev.datamapper.value.Characters;
import dev.datamapper.value.Currencies;
import dev.datamapper.value.Money;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A text such as {@code 9 %}, {@code 500 g} or {@code $9.50/hr}, which is ordered by how much it is.
 *
 * @param kind says in words what it can be compared with
 * @param offset puts each kind after another in a sort, however much that is
 * @param amount in the unit of its kind whose size is 1
 */
record Measure(String kind, BigDecimal offset, BigDecimal amount) {
    private enum Kind {
        PERCENTAGE("% 0.01"),
        WEIGHT("mg 0.001,g 1,kg 1000,KG 1000,t 1000000,oz 28.349523125,lb 453.59237,lbs 453.59237"),
        LENGTH("mm 0.001,cm 0.01,m 1,km 1000,ft 0.3048"),
        VOLUME("ml 0.001,cl 0.01,l 1"),
        DURATION("sec 1,min 60,h 3600,hrs 3600,hour 3600,hours 3600,day 86400,days 86400");

        private final String units;

        Kind(String units) {
            this.units = units;
        }
    }

    private static final BigDecimal BETWEEN_KINDS = BigDecimal.TEN.pow(24);

    private static final int LONGEST = 28;
    private static final Map<String, Measure> UNITS = new HashMap<>();
    private static final Map<String, String> SIDES =
            Map.of("CR", "a credit", "Cr", "a credit", "DR", "a debit", "Dr", "a debit");
    private static final Map<String, String> PERIODS =
            Map.of("h", "hour", "hr", "hour", "wk", "week", "mo", "month", "yr", "year", "annum", "year");
    private static final String PER = " per ";

    static {
        BigDecimal offset = BigDecimal.ZERO;
        for (Kind kind : Kind.values()) {
            String noun = "a " + kind.name().toLowerCase(Locale.ROOT);
            for (String unit : kind.units.split(",", -1)) {
                String[] nameAndSize = unit.split(" ", -1);
                UNITS.put(nameAndSize[0], new Measure(noun, offset, new BigDecimal(nameAndSize[1])));
            }
            offset = offset.add(BETWEEN_KINDS);
        }
    }

    /** Null for any other value. */
    static @Nullable Measure of(@Nullable Object value, Conversions conversions) {
        String text = Values.isText(value) ? Values.text(value) : "";
        if (text.isEmpty()
                || text.length() > LONGEST
                || (!Currencies.mayStartAt(text, 0) && Character.isLetter(text.charAt(0)))) {
            return null;
        }
        int end = Characters.contentEnd(text);
        int start = end;
        while (start > 0 && (Character.isLetter(text.charAt(start - 1)) || text.charAt(start - 1) == '%')) {
            start--;
        }
        if (start == 0 || start == end) {
            return null;
        }
        boolean slash = text.charAt(start - 1) == '/';
        if (slash || text.startsWith(PER, start - PER.length())) {
            int priceEnd = start - (slash ? 1 : PER.length());
            // Reading 1,200/A to find that it is no price would refuse it as ambiguous.
            NumberText spelt = NumberText.scan(text.substring(0, priceEnd));
            BigDecimal price = spelt != null && spelt.hasCurrency() ? number(text, priceEnd, value, conversions) : null;
            return price != null && !Money.mayBeText(price) ? ofRate(price, text.substring(start, end)) : null;
        } else if (Character.isLetter(text.charAt(0)) && end - start != 2) {
            return null;
        }
        String word = text.substring(start, end);
        Measure unit = Character.isLetter(text.charAt(0)) ? null : UNITS.get(word);
        String side = SIDES.get(word);
        BigDecimal number = unit == null && side == null ? null : number(text, start, value, conversions);
        if (number != null && unit != null) {
            return new Measure(unit.kind, unit.offset, number.multiply(unit.amount));
        }
        // Without cents, 2DR is a car. Whether a credit or a debit is the negative one depends on whose books they are.
        return number != null && side != null && number.scale() == 2 ? ofAmount(side, number) : null;
    }

    private static @Nullable BigDecimal number(String text, int end, @Nullable Object value, Conversions conversions) {
        return conversions.asNumber(SpeltText.like(Characters.trim(text.substring(0, end)), value));
    }

    private static Measure ofRate(BigDecimal price, String word) {
        String unit = word.toLowerCase(Locale.ROOT);
        return ofAmount("a price per " + PERIODS.getOrDefault(unit, unit), price);
    }

    /** These kinds are too many to number, so the name gives the offset. */
    private static Measure ofAmount(String noun, BigDecimal amount) {
        String currency = Money.currencyOf(amount);
        String kind = currency == null ? noun : noun + " in " + currency;
        BigDecimal rank = BigDecimal.valueOf(Kind.values().length + Integer.toUnsignedLong(kind.hashCode()));
        return new Measure(kind, BETWEEN_KINDS.multiply(rank), amount);
    }

    BigDecimal sortValue() {
        return offset.add(amount);
    }
}
