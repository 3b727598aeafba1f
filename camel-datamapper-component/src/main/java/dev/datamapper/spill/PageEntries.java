package dev.datamapper.spill;

/** The entries that stand one after the other in an array, which may end with zeros. */
final class PageEntries extends EntryCursor {
    private int end;

    PageEntries(byte[] page) {
        bytes = page;
    }

    @Override
    boolean next() {
        start = end;
        end += start + HEADER <= bytes.length ? length() : 0;
        return end > start;
    }
}
