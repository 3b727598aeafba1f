package dev.datamapper.value;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list whose elements are kept elsewhere, and fetched when they are asked for. */
public abstract class LazyList extends AbstractList<@Nullable Object> implements RandomAccess {

    /** Whether it takes the place of {@link MultipleValues} values. */
    public boolean isSeveral() {
        return false;
    }

    /** Roughly the heap that its elements take, if it keeps them once they are fetched. */
    public long heldBytes() {
        return 0;
    }
}
