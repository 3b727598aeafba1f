package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Characters;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.util.Arrays;

/** Keeps the texts in one piece, and where each ends: the separator is known only with the result. */
final class JoinAccumulator extends ValueAccumulator {
    private static final int BYTES_PER_CHARACTER = 2;

    /** In the result, and in the buffers that make and write it. */
    private static final int LATER_BYTES_PER_CHARACTER = 4;

    private final Evaluator separator;
    private final StringBuilder texts = new StringBuilder();
    private int[] ends = new int[4];
    private int count;
    private long length;

    /** One character beyond Latin-1 doubles what all of them take. */
    private int width = 1;

    JoinAccumulator(Evaluator separator) {
        this.separator = separator;
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        String text = (String) value;
        length += text.length();
        if (length <= conversions.limits().maxTextLength() || memory.isPartial()) {
            if (width == 1 && !Characters.isLatin1(text)) {
                width = 2;
                memory.hold((long) BYTES_PER_CHARACTER * texts.length());
            }
            memory.hold(BYTES_PER_ELEMENT + (long) BYTES_PER_CHARACTER * width * text.length());
            if (memory == UncountedMemory.OF_ONE_RECORD) {
                conversions
                        .limits()
                        .checkHeldBytes(
                                (long) BYTES_PER_ELEMENT * count + (long) LATER_BYTES_PER_CHARACTER * width * length);
            }
            ends = count < ends.length ? ends : Arrays.copyOf(ends, 2 * count);
            ends[count++] = texts.append(text).length();
        }
    }

    @Override
    public Object partial(Scope scope) {
        MultipleValues each = new MultipleValues();
        for (int i = 0; i < count; i++) {
            each.add(texts.substring(i == 0 ? 0 : ends[i - 1], ends[i]));
        }
        return each;
    }

    @Override
    public void holdUnpacked(GroupMemory memory) {
        memory.hold((long) LATER_BYTES_PER_CHARACTER * width * ((long) texts.length() + count));
    }

    @Override
    public Object result(Scope scope) {
        String between = Values.text(separator.single(scope));
        long joinedLength = length + (long) between.length() * Math.max(0, count - 1);
        scope.limits().checkTextLength(joinedLength);
        StringBuilder joined = new StringBuilder((int) joinedLength);
        for (int i = 0; i < count; i++) {
            joined.append(i == 0 ? "" : between).append(texts, i == 0 ? 0 : ends[i - 1], ends[i]);
        }
        return joined.toString();
    }

    @Override
    public Runnable checkpoint() {
        int countBefore = count;
        int keptBefore = texts.length();
        long lengthBefore = length;
        return () -> {
            count = countBefore;
            texts.setLength(keptBefore);
            length = lengthBefore;
        };
    }
}
