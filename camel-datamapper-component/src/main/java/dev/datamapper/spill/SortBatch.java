package dev.datamapper.spill;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Entries in memory. To sort them, a few bytes of each key and the entry's number are put into one {@code long}; those are
 * sorted, and where the bytes tie, the next few take their place. The start of each key is kept beside its address, since
 * most of the time would otherwise go into waiting for entries from all over the heap.
 */
final class SortBatch {
    /** The heap that an entry takes beside its bytes: its place in the index, room for more places, and its sort word twice. */
    static final int OVERHEAD = 8 * Long.BYTES;

    static final int MAX_ENTRIES = 1 << 28;

    private static final int LENGTH_BITS = 3;

    /** A place holds the address, and then the start of the key with its length in the last byte. */
    private static final int PLACE = 3;

    private static final int KEPT_BYTES = 2 * Long.BYTES - 1;
    private static final int LONGEST_KEPT_LENGTH = 0xFF;
    private static final int FEWEST_TO_COUNT = 256;
    private static final int READ_AHEAD = 32;
    private static final int CACHE_LINE = 64;

    private final EntryPages pages = new EntryPages();
    private final PageEntries added = new PageEntries(new byte[0]);
    private long[] index = new long[8 * PLACE];
    private int size;
    private int shortestKey = Integer.MAX_VALUE;

    /** The bits in which the first eight bytes of any key differ from those of the first. */
    private long differing;

    /** Sort words whose keys agree in all bytes before an offset. */
    private record Tie(int from, int to, int offset) {}

    int size() {
        return size;
    }

    /** The heap that adding an entry of this length would take. */
    long cost(int length) {
        return (long) OVERHEAD + pages.cost(length);
    }

    void add(ByteSink entry) {
        added.bytes = entry.bytes;
        addToIndex(pages.add(entry), added);
    }

    /** Takes over the entries that a partition has packed. */
    void addPage(byte[] page, int part) {
        long address = pages.addFull(page);
        for (PageEntries entries = new PageEntries(page); entries.next(); ) {
            entries.setPart(part);
            addToIndex(address + entries.start, entries);
        }
    }

    private void addToIndex(long address, EntryCursor entry) {
        int place = PLACE * size++;
        if (place == index.length) {
            index = Arrays.copyOf(index, (int) Math.min(2L * place, (long) PLACE * MAX_ENTRIES));
        }
        index[place] = address;
        index[place + 1] = entry.keyBytes(0);
        index[place + 2] =
                (entry.keyBytes(Long.BYTES) & ~LONGEST_KEPT_LENGTH) | Math.min(entry.keyLength(), LONGEST_KEPT_LENGTH);
        differing |= index[place + 1] ^ index[1];
        shortestKey = Math.min(shortestKey, entry.keyLength());
    }

    /** The entries by key, and equal keys in the order in which they were added. */
    EntryCursor sorted() {
        Sorted sorted = new Sorted();
        Deque<Tie> ties = new ArrayDeque<>();
        ties.push(new Tie(0, size, Math.min(shortestKey, Long.numberOfLeadingZeros(differing) / 8)));
        while (!ties.isEmpty()) {
            ExternalSort.checkInterrupt();
            sorted.settle(ties.pop(), ties);
        }
        sorted.findAddresses();
        return sorted;
    }

    private final class Sorted extends EntryCursor {
        // A word holds, from the top: some bytes of the key, how many of them the key has, and the entry's number.
        // Once all are in order, it is the entry's address.
        private final long[] words = new long[size];
        private final int numberBits = Math.max(6, Integer.SIZE - Integer.numberOfLeadingZeros(size));
        private final long numberMask = (1L << numberBits) - 1;
        private final int width = (Long.SIZE - LENGTH_BITS - numberBits) / 8;
        private long[] spare = {};
        private int next;

        @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
        private int readAhead;

        Sorted() {
            Arrays.setAll(words, number -> number);
        }

        @Override
        boolean next() {
            if (next == words.length) {
                return false;
            } else if (next % READ_AHEAD == 0) {
                readAhead();
            }
            moveTo(words[next++]);
            return true;
        }

        /** The processor waits for many reads at once, if nothing stands between them. */
        private void readAhead() {
            int sum = 0;
            for (int i = next; i < Math.min(words.length, next + READ_AHEAD); i++) {
                byte[] page = pages.pageAt(words[i]);
                int at = (int) words[i];
                int end = page.length - 1;
                sum += page[at] + page[Math.min(end, at + CACHE_LINE)] + page[Math.min(end, at + 2 * CACHE_LINE)];
            }
            readAhead = sum;
        }

        void settle(Tie tie, Deque<Tie> ties) {
            for (int i = tie.from; i < tie.to; i++) {
                words[i] = wordOf((int) (words[i] & numberMask), tie.offset) ^ Long.MIN_VALUE;
            }
            sort(tie.from, tie.to);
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

        /** Many words are sorted by counting, a byte at a time. Their numbers need none of that: they are in order already. */
        private void sort(int from, int to) {
            if (to - from < FEWEST_TO_COUNT) {
                Arrays.sort(words, from, to);
                return;
            }
            long varying = 0;
            for (int i = from; i < to; i++) {
                varying |= words[i] ^ words[from];
            }
            spare = spare.length > 0 ? spare : new long[words.length];
            varying &= ~numberMask;
            while (varying != 0) {
                int shift = Long.numberOfTrailingZeros(varying);
                sortByByte(from, to, shift);
                varying &= ~(0xFFL << shift);
            }
        }

        private void sortByByte(int from, int to, int shift) {
            int[] starts = new int[256 + 1];
            for (int i = from; i < to; i++) {
                starts[byteAt(words[i], shift) + 1]++;
            }
            for (int value = 1; value < starts.length; value++) {
                starts[value] += starts[value - 1];
            }
            for (int i = from; i < to; i++) {
                spare[starts[byteAt(words[i], shift)]++] = words[i];
            }
            System.arraycopy(spare, 0, words, from, to - from);
        }

        private static int byteAt(long word, int shift) {
            return (int) ((word ^ Long.MIN_VALUE) >>> shift) & 0xFF;
        }

        private long wordOf(int number, int offset) {
            int place = PLACE * number;
            long low = index[place + 2] & ~LONGEST_KEPT_LENGTH;
            int length = (int) index[place + 2] & LONGEST_KEPT_LENGTH;
            long eight;
            if (Math.min(length, offset + width) > KEPT_BYTES) {
                moveTo(index[place]);
                length = keyLength();
                eight = keyBytes(offset);
            } else if (offset >= Long.BYTES) {
                eight = low << (8 * (offset - Long.BYTES));
            } else {
                eight = index[place + 1] << (8 * offset) | (offset == 0 ? 0 : low >>> (Long.SIZE - 8 * offset));
            }
            long present = Math.min(length - offset, width + 1);
            return (eight & (-1L << (Long.SIZE - 8 * width))) | present << numberBits | number;
        }

        void findAddresses() {
            spare = new long[0];
            for (int i = 0; i < words.length; i++) {
                words[i] = index[PLACE * (int) (words[i] & numberMask)];
            }
        }

        private void moveTo(long address) {
            bytes = pages.pageAt(address);
            start = (int) address;
        }
    }
}
