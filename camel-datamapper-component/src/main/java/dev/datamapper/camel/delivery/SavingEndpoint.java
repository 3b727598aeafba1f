package dev.datamapper.camel.delivery;

/** An endpoint that runs a mapping. */
public interface SavingEndpoint {
    /** False only once it is known that the mapping saves no parameters. */
    boolean maySave();
}
