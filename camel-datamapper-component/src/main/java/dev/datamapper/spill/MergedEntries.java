package dev.datamapper.spill;

import java.io.IOException;
import java.util.List;

/** Sorted runs as one. Of equal keys, the one in the earlier run comes first. */
final class MergedEntries extends EntryCursor {
    private final EntryCursor[] runs;

    // The first sixteen bytes of each run's key, which settle most comparisons.
    private final long[] high;
    private final long[] low;

    /** The runs that have entries left, as a binary heap. */
    private final int[] heap;

    private int size;
    private boolean started;

    MergedEntries(List<EntryCursor> sortedRuns) throws IOException {
        runs = sortedRuns.toArray(new EntryCursor[0]);
        high = new long[runs.length];
        low = new long[runs.length];
        heap = new int[runs.length];
        for (int run = 0; run < runs.length; run++) {
            if (advance(run)) {
                heap[size++] = run;
            }
        }
        for (int place = size / 2 - 1; place >= 0; place--) {
            sink(place);
        }
    }

    @Override
    boolean next() throws IOException {
        if (started && size > 0) {
            if (!advance(heap[0])) {
                heap[0] = heap[--size];
            }
            sink(0);
        }
        started = true;
        if (size == 0) {
            return false;
        }
        bytes = runs[heap[0]].bytes;
        start = runs[heap[0]].start;
        return true;
    }

    private boolean advance(int run) throws IOException {
        if (!runs[run].next()) {
            return false;
        }
        high[run] = runs[run].keyBytes(0);
        low[run] = runs[run].keyBytes(Long.BYTES);
        return true;
    }

    private void sink(int from) {
        int run = heap[from];
        int place = from;
        for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && before(heap[child + 1], heap[child])) {
                child++;
            }
            if (before(run, heap[child])) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = run;
    }

    private boolean before(int a, int b) {
        if (high[a] != high[b]) {
            return Long.compareUnsigned(high[a], high[b]) < 0;
        } else if (low[a] != low[b]) {
            return Long.compareUnsigned(low[a], low[b]) < 0;
        }
        int order = runs[a].compareKey(runs[b]);
        return order != 0 ? order < 0 : a < b;
    }
}
