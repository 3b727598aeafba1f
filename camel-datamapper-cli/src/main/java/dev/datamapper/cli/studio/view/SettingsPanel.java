package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.LineRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a field or of a stage.
 *
 * @param field its path in the output; null for the stage itself
 */
public record SettingsPanel(
        String title, @Nullable String field, @Nullable LineRange lines, List<PanelControl> controls) {
    /** The stage's own panel stands in where it makes no fields. */
    public static SettingsPanel of(StageTrees trees, @Nullable String field) {
        return trees.output()
                .at(field)
                .filter(node -> trees.stage().hasFields())
                .map(node -> FieldPanel.of(trees, node))
                .orElseGet(() -> StagePanel.of(trees.draft(), trees.stage()));
    }
}
