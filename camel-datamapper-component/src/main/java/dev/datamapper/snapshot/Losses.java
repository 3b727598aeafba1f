package dev.datamapper.snapshot;

import java.util.BitSet;
import java.util.function.ObjLongConsumer;

/** Which of some numbered records did not reach the receiver, although their message did. Threads may share it. */
public final class Losses {
    /** What became of one record. */
    public enum Fate {
        ARRIVED,
        /** Nothing of it arrived. */
        LOST,
        /** Some of it may have. */
        IN_DOUBT
    }

    private final BitSet lost;
    private final BitSet inDoubt;
    private boolean allInDoubt;

    public Losses() {
        this(new BitSet(), new BitSet(), false);
    }

    private Losses(BitSet lost, BitSet inDoubt, boolean allInDoubt) {
        this.lost = lost;
        this.inDoubt = inDoubt;
        this.allInDoubt = allInDoubt;
    }

    static Losses unknown() {
        return new Losses(new BitSet(), new BitSet(), true);
    }

    /** @param number from 1; any other stands for a record that cannot be told */
    public synchronized void add(Fate fate, long number) {
        if (number < 1 || number >= Integer.MAX_VALUE) {
            allInDoubt = true;
        } else {
            (fate == Fate.LOST ? lost : inDoubt).set((int) number);
        }
    }

    public void addAll(Losses others) {
        others.forEach(this::add);
    }

    /** Some record is lost, and nothing tells which. */
    public synchronized void addUnknown() {
        allInDoubt = true;
    }

    /** The lost records may have arrived in part, or by another way. */
    public synchronized void doubtLost() {
        inDoubt.or(lost);
        lost.clear();
    }

    public synchronized boolean isEmpty() {
        return !allInDoubt && lost.isEmpty() && inDoubt.isEmpty();
    }

    synchronized Fate fateOf(long number) {
        boolean isListed = number < Integer.MAX_VALUE;
        if (isListed && inDoubt.get((int) number)) {
            return Fate.IN_DOUBT;
        }
        return isListed && lost.get((int) number) ? Fate.LOST : allInDoubt ? Fate.IN_DOUBT : Fate.ARRIVED;
    }

    /** Gives 0 for a record that cannot be told. */
    synchronized void forEach(ObjLongConsumer<Fate> action) {
        lost.stream().forEach(number -> action.accept(Fate.LOST, number));
        inDoubt.stream().forEach(number -> action.accept(Fate.IN_DOUBT, number));
        if (allInDoubt) {
            action.accept(Fate.IN_DOUBT, 0);
        }
    }

    synchronized Object packed() {
        return new Object[] {lost.toByteArray(), inDoubt.toByteArray(), allInDoubt};
    }

    static Losses of(Object packed) {
        Object[] parts = (Object[]) packed;
        return new Losses(BitSet.valueOf((byte[]) parts[0]), BitSet.valueOf((byte[]) parts[1]), (Boolean) parts[2]);
    }
}
