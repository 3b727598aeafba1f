package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text after an edit, and what is chosen then.
 *
 * @param question what the user must answer, among the answers of the same edit, before anything changes
 * @param notice what else the edit did, or could not do; empty for nothing
 */
public record EditResult(
        String text,
        int stage,
        @Nullable String field,
        @Nullable Question question,
        String notice) {
    public record Question(String title, String text, List<PickOption> choices) {}

    /** @param stage the place of the one to choose */
    static EditResult of(YamlDocument yaml, YamlPath stage, @Nullable String field, List<String> notices) {
        return new EditResult(
                yaml.text(),
                StagePlace.indexOf(yaml, stage),
                field,
                null,
                notices.stream().distinct().collect(Collectors.joining(" ")));
    }

    static EditResult of(YamlDocument yaml, YamlPath stage) {
        return of(yaml, stage, null, List.of());
    }
}
