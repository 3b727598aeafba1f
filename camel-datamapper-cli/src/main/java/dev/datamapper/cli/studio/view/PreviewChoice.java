package dev.datamapper.cli.studio.view;

import org.jspecify.annotations.Nullable;

/**
 * What the user has turned the preview to.
 *
 * @param part a step, or a file or sheet of the output; null for the tab's default
 * @param page from 0; the nearest is shown
 */
public record PreviewChoice(Tab tab, @Nullable String part, int page) {
    public static final PreviewChoice OUTPUT = new PreviewChoice(Tab.OUTPUT, null, 0);

    public enum Tab {
        TABLE,
        TEXT,
        LEFT_OUT,
        REJECTS,
        OUTPUT
    }
}
