package dev.datamapper.spark;

/** The command line asks for something that cannot be done. */
final class Misuse extends RuntimeException {
    Misuse(String message) {
        super(message);
    }
}
