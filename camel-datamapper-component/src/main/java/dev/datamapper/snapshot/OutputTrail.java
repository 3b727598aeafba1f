package dev.datamapper.snapshot;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Leads from the records of a run's output back to the changes that they are, for a later mapping that rejects one. */
public final class OutputTrail {
    /** Hears of the records that are lost, by their numbers. */
    public interface Origin {
        void lose(Losses losses);

        /** The records have gone more ways than one, so one that is lost here may have arrived there. */
        void branch();

        /** Where the trail ends. */
        default Set<Origin> snapshots() {
            return Set.of(this);
        }
    }

    private final @Nullable Spool numbers;
    private final boolean oneForOne;
    private final List<Origin> origins;
    private final Set<Origin> snapshots;
    private final BitSet read = new BitSet();
    private boolean branched;

    /**
     * @param numbers for each record of the output, eight bytes: the number that its origins know it by. Null where the
     *     output cannot be traced
     * @param oneForOne whether no two records have one number
     */
    public OutputTrail(@Nullable Spool numbers, boolean oneForOne, List<Origin> origins) {
        this.numbers = numbers;
        this.oneForOne = oneForOne;
        this.origins = origins;
        this.snapshots =
                origins.stream().flatMap(origin -> origin.snapshots().stream()).collect(Collectors.toSet());
    }

    /**
     * For a run that has read other outputs as parts of its body or as named inputs, whose records are not traced.
     *
     * @param own what it would have without those
     */
    public static OutputTrail mixed(@Nullable OutputTrail own, List<OutputTrail> read, boolean anyRejected) {
        List<Origin> origins = new ArrayList<>();
        read.forEach(trail -> origins.add(trail.readInUnknownOrder()));
        if (anyRejected) {
            origins.forEach(origin -> origin.lose(Losses.unknown()));
        }
        if (own != null) {
            origins.add(own.readInUnknownOrder());
        }
        return new OutputTrail(null, false, origins);
    }

    public long size() {
        return numbers == null ? 0 : numbers.size() / Long.BYTES;
    }

    /** For a run whose records are so many of these in their order, after so many others. */
    public Origin readBy(long skipped, long count) {
        boolean known = numbers != null && skipped + count <= Math.min(size(), Integer.MAX_VALUE - 1);
        if (!known) {
            return readInUnknownOrder();
        }
        if (!markRead((int) skipped, (int) (skipped + count))) {
            branch();
        }
        return new Stretch(skipped);
    }

    /** For a run whose records were made of these in some way. */
    public Origin readInUnknownOrder() {
        branch();
        return new Untraced(snapshots);
    }

    private synchronized boolean markRead(int from, int to) {
        boolean isFirst = read.get(from, to).isEmpty();
        read.set(from, to);
        return isFirst;
    }

    private void branch() {
        synchronized (this) {
            branched = true;
        }
        origins.forEach(Origin::branch);
    }

    private synchronized long numberAt(long index) {
        if (numbers == null || index >= size()) {
            return 0;
        }
        try (DataInputStream in = new DataInputStream(numbers.open())) {
            in.skipNBytes(index * Long.BYTES);
            return in.readLong();
        } catch (IOException | DataMapperException unreadable) {
            return 0;
        }
    }

    private final class Stretch implements Origin {
        private final long skipped;

        Stretch(long skipped) {
            this.skipped = skipped;
        }

        @Override
        public void lose(Losses losses) {
            Losses traced = new Losses();
            losses.forEach((fate, number) -> traced.add(fate, number > 0 ? numberAt(skipped + number - 1) : 0));
            synchronized (OutputTrail.this) {
                if (branched || !oneForOne) {
                    traced.doubtLost();
                }
            }
            if (!traced.isEmpty()) {
                origins.forEach(origin -> origin.lose(traced));
            }
        }

        @Override
        public void branch() {
            OutputTrail.this.branch();
        }

        @Override
        public Set<Origin> snapshots() {
            return snapshots;
        }
    }

    /** It leads straight to the snapshots, so that the rounds of a loop do not form an ever longer chain. */
    private record Untraced(Set<Origin> snapshots) implements Origin {
        @Override
        public void lose(Losses losses) {
            if (!losses.isEmpty()) {
                snapshots.forEach(snapshot -> snapshot.lose(Losses.unknown()));
            }
        }

        @Override
        public void branch() {}
    }
}
