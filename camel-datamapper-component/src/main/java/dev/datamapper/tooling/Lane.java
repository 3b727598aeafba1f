package dev.datamapper.tooling;

/**
 * One of the chains of steps in a mapping: that of the body, of an entry of {@code inputs}, or of one of {@code targets}.
 *
 * @param name empty for the body's
 */
public record Lane(Kind kind, String name) {
    public static final Lane MAIN = new Lane(Kind.MAIN, "");

    public enum Kind {
        MAIN,
        INPUT,
        TARGET
    }

    public static Lane input(String name) {
        return new Lane(Kind.INPUT, name);
    }

    public static Lane target(String name) {
        return new Lane(Kind.TARGET, name);
    }
}
