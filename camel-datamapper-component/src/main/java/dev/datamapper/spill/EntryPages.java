package dev.datamapper.spill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Entries packed into arrays, which grow from small ones so that a few entries take little room. */
final class EntryPages {
    private static final int FIRST_PAGE = 1024;
    private static final int MAX_PAGE = 64 * 1024;

    private byte[][] pages = new byte[4][];
    private int count;
    private byte[] last = new byte[0];
    private int filled;

    /** The heap that adding an entry of this length would take. */
    int cost(int length) {
        return length > last.length - filled
                ? Math.max(length, Math.min(MAX_PAGE, Math.max(FIRST_PAGE, 2 * last.length)))
                : 0;
    }

    /** Gives the entry's address. */
    long add(ByteSink entry) {
        int newPage = cost(entry.length);
        if (newPage > 0) {
            addFull(new byte[newPage]);
            filled = 0;
        }
        System.arraycopy(entry.bytes, 0, last, filled, entry.length);
        filled += entry.length;
        return (long) (count - 1) << 32 | (filled - entry.length);
    }

    /** Takes over a page that was filled elsewhere, and gives the address of its start. */
    long addFull(byte[] page) {
        if (count == pages.length) {
            pages = Arrays.copyOf(pages, 2 * count);
        }
        pages[count++] = page;
        last = page;
        filled = page.length;
        return (long) (count - 1) << 32;
    }

    byte[] pageAt(long address) {
        return pages[(int) (address >>> 32)];
    }

    List<byte[]> trimmed() {
        List<byte[]> all = new ArrayList<>(Arrays.asList(pages).subList(0, count));
        if (count > 0) {
            all.set(count - 1, Arrays.copyOf(last, filled));
        }
        return all;
    }
}
