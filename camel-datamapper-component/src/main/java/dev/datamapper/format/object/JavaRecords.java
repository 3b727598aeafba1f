package dev.datamapper.format.object;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Records in plain Java, each made when it is asked for. Another mapping reads the values behind them instead. */
public record JavaRecords(Iterable<@Nullable Object> values) implements Iterable<@Nullable Object> {
    @Override
    public Iterator<@Nullable Object> iterator() {
        Iterator<@Nullable Object> each = values.iterator();
        return new Iterator<@Nullable Object>() {
            @Override
            public boolean hasNext() {
                return each.hasNext();
            }

            @Override
            public @Nullable Object next() {
                return JavaValues.toJava(each.next());
            }
        };
    }
}
