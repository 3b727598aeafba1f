package dev.datamapper.cli.studio.draft;

import dev.datamapper.tooling.MappingLanguage;
import java.util.List;
import java.util.Optional;

/** A field that is one aggregate of one expression, or that {@code total: true} sums. */
public record TotalField(String aggregate, String argument) {
    /** Those that the page offers. */
    public static final List<String> AGGREGATES = List.of("sum", "count", "min", "max", "avg", "first", "last", "list");

    public static Optional<TotalField> of(WrittenField field) {
        String text = field.text().strip();
        if (field.value().textOf("total").equals("true")) {
            return Optional.of(new TotalField("sum", text));
        } else if (!field.origin().equals(WrittenField.FROM) || field.has("total") || !text.matches("(?s)\\w.*\\)")) {
            return Optional.empty();
        }
        return MappingLanguage.soleCall(text)
                .filter(AGGREGATES::contains)
                .map(name -> new TotalField(
                        name,
                        text.substring(text.indexOf('(') + 1, text.length() - 1).strip()));
    }
}
