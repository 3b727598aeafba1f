package dev.datamapper.value;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The codes and signs that may stand beside an amount. */
public final class Currencies {
    private static final char TIMES = '*';

    /** The signs that mean one currency. */
    private static final Map<String, String> CODES_BY_SIGN = Map.ofEntries(
            Map.entry("€", "EUR"),
            Map.entry("₹", "INR"),
            Map.entry("₩", "KRW"),
            Map.entry("₽", "RUB"),
            Map.entry("₺", "TRY"),
            Map.entry("₪", "ILS"),
            Map.entry("₴", "UAH"),
            Map.entry("₦", "NGN"),
            Map.entry("₫", "VND"),
            Map.entry("₱", "PHP"),
            Map.entry("฿", "THB"),
            Map.entry("US$", "USD"),
            Map.entry("C$", "CAD"),
            Map.entry("CA$", "CAD"),
            Map.entry("A$", "AUD"),
            Map.entry("AU$", "AUD"),
            Map.entry("NZ$", "NZD"),
            Map.entry("HK$", "HKD"),
            Map.entry("S$", "SGD"),
            Map.entry("MX$", "MXN"),
            Map.entry("R$", "BRL"),
            Map.entry("zł", "PLN"),
            Map.entry("Kč", "CZK"));

    /** The signs that several currencies share, with a pattern of their codes. */
    private static final Map<String, String> SHARED_SIGNS = Map.of(
            "$", "..D|MXN|ARS|CLP|COP|DOP|CUP|UYU|BRL",
            "£", "GBP|EGP|GIP|FKP|SHP|LBP|SSP|SYP",
            "¥", "JPY|CNY|CNH",
            "￥", "JPY|CNY|CNH",
            "kr", "DKK|NOK|SEK|ISK",
            "Rs", "INR|PKR|LKR|NPR|MUR|SCR");

    /** Codes that are also words, units or the names of products and courses. */
    private static final Set<String> ALSO_WORDS = Set.of(
            "ALL", "AMD", "BAM", "BOB", "CAD", "COP", "CRC", "CUP", "DOP", "GEL", "KGS", "MAD", "MOP", "PEN", "PHP",
            "RON", "RUB", "SAR", "SCR", "SOS", "TOP", "TRY");

    /** Loaded when first needed, since it takes the JDK's currency tables. */
    private static final class InUse {
        static final Set<String> CODES = codes();

        private static Set<String> codes() {
            Set<String> codes = new HashSet<>(Set.of("BGN", "CNH", "HRK"));
            for (String country : Locale.getISOCountries()) {
                Currency currency = Currency.getInstance(
                        new Locale.Builder().setRegion(country).build());
                if (currency != null) {
                    codes.add(currency.getCurrencyCode());
                }
            }
            return Set.copyOf(codes);
        }
    }

    private Currencies() {}

    /** The code that a word or sign means, else the sign itself; null when it is no currency. */
    public static @Nullable String named(String word) {
        String code = CODES_BY_SIGN.get(word);
        if (code != null) {
            return code;
        }
        boolean sign = SHARED_SIGNS.containsKey(word) || (word.length() == 1 && isSign(word.charAt(0)));
        return sign || (isCode(word) && InUse.CODES.contains(word)) ? word : null;
    }

    /** False for nearly every word that is no currency: of those that are, only four have a small letter. */
    public static boolean mayStartAt(String text, int start) {
        char second = start + 1 < text.length() ? text.charAt(start + 1) : ' ';
        return !Character.isLowerCase(second)
                || second == 'r'
                || second == 'ł'
                || second == 'č'
                || text.startsWith("Rs", start);
    }

    public static boolean isSign(char c) {
        return Character.getType(c) == Character.CURRENCY_SYMBOL;
    }

    public static boolean isAlsoWord(String currency) {
        return ALSO_WORDS.contains(currency);
    }

    /** The more exact of two names for one currency, as {@code USD} is of {@code $}; null when they are two currencies. */
    public static @Nullable String same(String one, String other) {
        if (one.equals(other) || standsFor(other, one)) {
            return one;
        }
        String factors = one.substring(unscaled(one).length());
        if (!factors.equals(other.substring(unscaled(other).length()))) {
            return factors.isEmpty() || isScaled(other) ? one : other;
        } else if (!factors.isEmpty()) {
            String same = same(unscaled(one), unscaled(other));
            return same == null ? null : same + factors;
        }
        return standsFor(one, other) ? other : null;
    }

    /**
     * The currency of an amount that a fixed factor may have converted. It differs only from another currency under the same
     * factor.
     */
    static String scaled(String currency, BigDecimal factor) {
        return currency + TIMES + factor;
    }

    public static boolean isScaled(String currency) {
        return currency.indexOf(TIMES) >= 0;
    }

    static String unscaled(String currency) {
        return isScaled(currency) ? currency.substring(0, currency.indexOf(TIMES)) : currency;
    }

    private static boolean standsFor(String sign, String code) {
        String codes = SHARED_SIGNS.get(sign);
        return codes != null && code.matches(codes);
    }

    private static boolean isCode(String word) {
        return word.length() == 3 && Character.isUpperCase(word.charAt(0)) && Character.isUpperCase(word.charAt(2));
    }
}
