package dev.datamapper.conversion;

import dev.datamapper.value.Characters;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A text such as {@code 9 %} or {@code 500 g}, which is ordered by how much it is.
 *
 * @param amount in the unit of its kind whose size is 1
 */
record Measure(Measure.Kind kind, BigDecimal amount) {
    enum Kind {
        PERCENTAGE("% 0.01"),
        WEIGHT("mg 0.001,g 1,kg 1000,KG 1000,t 1000000,oz 28.349523125,lb 453.59237,lbs 453.59237"),
        LENGTH("mm 0.001,cm 0.01,m 1,km 1000,ft 0.3048"),
        VOLUME("ml 0.001,cl 0.01,l 1"),
        DURATION("sec 1,min 60,h 3600,hrs 3600,hour 3600,hours 3600,day 86400,days 86400");

        private final String units;

        Kind(String units) {
            this.units = units;
        }

        String noun() {
            return "a " + name().toLowerCase(Locale.ROOT);
        }
    }

    /** In a sort, each kind comes after the one before it, however much that is. */
    private static final BigDecimal BETWEEN_KINDS = BigDecimal.TEN.pow(24);

    private static final int LONGEST = 24;
    private static final Map<String, Measure> UNITS = new HashMap<>();

    static {
        for (Kind kind : Kind.values()) {
            for (String unit : kind.units.split(",", -1)) {
                String[] nameAndSize = unit.split(" ", -1);
                UNITS.put(nameAndSize[0], new Measure(kind, new BigDecimal(nameAndSize[1])));
            }
        }
    }

    /** Null for any other value. */
    static @Nullable Measure of(@Nullable Object value, Conversions conversions) {
        String text = Values.isText(value) ? Values.text(value) : "";
        if (text.isEmpty() || text.length() > LONGEST || Character.isLetter(text.charAt(0))) {
            return null;
        }
        int end = Characters.contentEnd(text);
        int start = end;
        while (start > 0 && (Character.isLetter(text.charAt(start - 1)) || text.charAt(start - 1) == '%')) {
            start--;
        }
        Measure unit = start > 0 && start < end ? UNITS.get(text.substring(start, end)) : null;
        if (unit == null) {
            return null;
        }
        BigDecimal number = conversions.asNumber(SpeltText.like(Characters.trim(text.substring(0, start)), value));
        return number == null ? null : new Measure(unit.kind, number.multiply(unit.amount));
    }

    @SuppressWarnings("EnumOrdinal") // Any fixed order of the kinds will do.
    BigDecimal sortValue() {
        return BETWEEN_KINDS.multiply(BigDecimal.valueOf(kind.ordinal())).add(amount);
    }
}
