package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.tooling.MappingLanguage;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text after an edit, and what is chosen then.
 *
 * @param question what the user must answer, in the value of the same edit, before anything changes
 */
public record EditResult(
        String text,
        int stage,
        @Nullable String field,
        @Nullable Question question) {
    public record Question(String title, String text, List<PickOption> choices) {}

    static EditResult of(YamlDocument yaml, int stage, @Nullable String field) {
        return new EditResult(yaml.text(), stage, field, null);
    }

    /** @param names those of the field to choose */
    static EditResult choosing(YamlDocument yaml, int stage, List<String> names) {
        return of(yaml, stage, names.stream().map(MappingLanguage::spell).collect(Collectors.joining(".")));
    }
}
