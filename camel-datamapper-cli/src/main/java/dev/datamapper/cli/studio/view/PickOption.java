package dev.datamapper.cli.studio.view;

/** One of several things that the user may pick. */
public record PickOption(String value, String label, String detail) {
    public static PickOption of(String value, String label) {
        return new PickOption(value, label, "");
    }
}
