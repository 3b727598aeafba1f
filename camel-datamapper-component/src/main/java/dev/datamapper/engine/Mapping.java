package dev.datamapper.engine;

/** A compiled mapping. Immutable: any number of threads may run it at once. */
public interface Mapping {
    /** Its {@code name}, else its file's name without the extension. */
    String name();

    /** Whether it has parameters that are saved between runs. */
    boolean savesParameters();

    /** Whether it reads the input at all; not so with {@code format: none}. */
    boolean readsInput();

    /**
     * Maps one input to its end. A failed run gives no output and leaves no temporary file.
     *
     * @throws DataMapperException a {@link SourceException} or {@link RecordException} where the data is at fault
     */
    Result run(Request request);
}
