package dev.datamapper.cli.studio.view;

/** One of several things that the user may pick. */
public record Choice(String value, String label, String detail) {
    public static Choice of(String value, String label) {
        return new Choice(value, label, "");
    }
}
