package dev.datamapper.spill;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Entries in memory, packed into pages. To sort them, a few bytes of each key and the entry's number are put into one
 * {@code long}; those are sorted, and where the bytes tie, the next few take their place.
 */
final class SortBatch {
    /** The heap that an entry takes beside its bytes: its address, room for more addresses, and its sort word. */
    static final int OVERHEAD = 3 * Long.BYTES;

    static final int MAX_ENTRIES = 1 << 28;

    private static final int FIRST_PAGE = 1024;
    private static final int MAX_PAGE = 64 * 1024;
    private static final int LENGTH_BITS = 3;

    private byte[][] pages = new byte[4][];
    private int pageCount;
    private byte[] page = new byte[0];
    private int pageLength;
    private long[] addresses = new long[16];
    private int size;

    /** Sort words whose keys agree in all bytes before an offset. */
    private record Tie(int from, int to, int offset) {}

    int size() {
        return size;
    }

    /** The heap that adding an entry of this length would take. */
    long cost(int length) {
        return OVERHEAD + (length > page.length - pageLength ? (long) nextPageSize(length) : 0);
    }

    void add(ByteSink entry) {
        if (entry.length > page.length - pageLength) {
            if (pageCount == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pageCount);
            }
            page = new byte[nextPageSize(entry.length)];
            pages[pageCount++] = page;
            pageLength = 0;
        }
        if (size == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * size);
        }
        addresses[size++] = (long) (pageCount - 1) << 32 | pageLength;
        System.arraycopy(entry.bytes, 0, page, pageLength, entry.length);
        pageLength += entry.length;
    }

    /** The entries by key, and equal keys in the order in which they were added. */
    EntryCursor sorted() {
        Sorted sorted = new Sorted();
        Deque<Tie> ties = new ArrayDeque<>();
        ties.push(new Tie(0, size, 0));
        while (!ties.isEmpty()) {
            ExternalSort.checkInterrupt();
            sorted.settle(ties.pop(), ties);
        }
        return sorted;
    }

    private int nextPageSize(int length) {
        return Math.max(length, Math.min(MAX_PAGE, Math.max(FIRST_PAGE, 2 * page.length)));
    }

    private final class Sorted extends EntryCursor {
        // A word holds, from the top: some bytes of the key, how many of them the key has, and the entry's number.
        private final long[] words = new long[size];
        private final int numberBits = Math.max(6, Integer.SIZE - Integer.numberOfLeadingZeros(size));
        private final long numberMask = (1L << numberBits) - 1;
        private final int width = (Long.SIZE - LENGTH_BITS - numberBits) / 8;
        private int next;

        Sorted() {
            Arrays.setAll(words, number -> number);
        }

        @Override
        boolean next() {
            if (next == words.length) {
                return false;
            }
            moveTo(words[next++]);
            return true;
        }

        void settle(Tie tie, Deque<Tie> ties) {
            long keyMask = -1L << (Long.SIZE - 8 * width);
            for (int i = tie.from; i < tie.to; i++) {
                moveTo(words[i]);
                long present = Math.min(keyLength() - tie.offset, width + 1);
                long word = (keyBytes(tie.offset) & keyMask) | present << numberBits | (words[i] & numberMask);
                words[i] = word ^ Long.MIN_VALUE;
            }
            Arrays.sort(words, tie.from, tie.to);
            for (int from = tie.from, to; from < tie.to; from = to) {
                long shared = words[from] >>> numberBits;
                to = from + 1;
                while (to < tie.to && words[to] >>> numberBits == shared) {
                    to++;
                }
                boolean keysGoOn = (shared & ((1 << LENGTH_BITS) - 1)) > width;
                if (to - from > 1 && keysGoOn) {
                    ties.push(new Tie(from, to, tie.offset + width));
                }
            }
        }

        private void moveTo(long word) {
            long address = addresses[(int) (word & numberMask)];
            bytes = pages[(int) (address >>> 32)];
            start = (int) address;
        }
    }
}
