package dev.datamapper.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SortKeyTest {
    private final Random random = new Random(1);

    @Test
    void bytesOrderAsTheValuesDo() {
        for (int i = 0; i < 100_000; i++) {
            Object a = anyValue();
            Object b = anyValue();
            boolean descending = random.nextBoolean();
            long afterA = anyLong();
            long afterB = random.nextBoolean() ? afterA : anyLong();
            int expected = a == null || b == null
                    ? Boolean.compare(a == null, b == null)
                    : descending ? compare(b, a) : compare(a, b);
            int actual = compareKeys(
                    new SortKey().addOrdered(a, descending).addLong(afterA),
                    new SortKey().addOrdered(b, descending).addLong(afterB));
            assertThat(Integer.signum(actual))
                    .as("%s %s, %s %s, descending: %s", a, afterA, b, afterB, descending)
                    .isEqualTo(Integer.signum(expected != 0 ? expected : Long.compare(afterA, afterB)));
        }
    }

    @Test
    void scaleDoesNotCount() {
        SortKey one = new SortKey().addOrdered(BigDecimal.ONE, false);
        for (String same : List.of("1.0", "1.00", "0.1E+1", "1." + "0".repeat(30))) {
            assertThat(compareKeys(one, new SortKey().addOrdered(new BigDecimal(same), false)))
                    .isZero();
        }
    }

    @Test
    void partsDoNotRunIntoEachOther() {
        assertThat(compareKeys(
                        new SortKey().addText("a").addText("\0b"),
                        new SortKey().addText("a\0").addText("b")))
                .isNegative();
    }

    private static int compareKeys(SortKey a, SortKey b) {
        return Arrays.compareUnsigned(a.bytes(), 0, a.length(), b.bytes(), 0, b.length());
    }

    private static int compare(Object a, Object b) {
        if (a instanceof BigDecimal x && b instanceof BigDecimal y) {
            return x.compareTo(y);
        } else if (a instanceof Instant x && b instanceof Instant y) {
            return x.compareTo(y);
        } else if (a instanceof String x && b instanceof String y) {
            return Arrays.compare(x.codePoints().toArray(), y.codePoints().toArray());
        }
        List<Class<?>> kinds = List.of(BigDecimal.class, Instant.class, String.class);
        return kinds.indexOf(a.getClass()) - kinds.indexOf(b.getClass());
    }

    private long anyLong() {
        return random.nextLong() >> random.nextInt(64);
    }

    private Object anyValue() {
        return switch (random.nextInt(8)) {
            case 0 -> null;
            case 1 -> Instant.ofEpochSecond(anyLong() >> 12, random.nextLong(1_000_000_000));
            case 2 -> BigDecimal.valueOf(anyLong(), random.nextInt(600) - 300);
            case 3, 4 ->
                BigDecimal.valueOf(random.nextInt(220) - 110, random.nextInt(3)).setScale(2 + random.nextInt(25));
            default -> {
                String letters = "\0ab\u007F\u0080\u07FF\u0800\uD7FF\uD83D\uDE00\uDBFF\uDFFF\uE000\uFFFF";
                StringBuilder text = new StringBuilder();
                random.ints(random.nextInt(4), 0, letters.length()).forEach(i -> text.append(letters.charAt(i)));
                yield text.toString();
            }
        };
    }
}
