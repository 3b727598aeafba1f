package dev.datamapper.spill;

/** The memory and the temporary files of one run. Closing it frees whatever was not handed on. */
public final class Workspace implements AutoCloseable {
    /** A workspace in the system's temporary folder, with the default budget. */
    public static Workspace standard() {
        return new Workspace();
    }

    public Spool newSpool() {
        return new Spool();
    }

    @Override
    public void close() {}
}
