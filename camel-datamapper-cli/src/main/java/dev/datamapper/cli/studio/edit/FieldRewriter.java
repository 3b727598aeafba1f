package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.TotalField;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import java.util.Optional;

/** Changes the origin and the options of one field, in its short or its long form. */
record FieldRewriter(YamlDocument yaml, WrittenField field) {
    /** An empty value removes the option. */
    FieldRewriter option(String key, String value) {
        YamlPath place = field.place().child(key);
        if (value.isEmpty()) {
            return field.has(key) ? changed(yaml.remove(place)).shortened() : this;
        } else if (field.isShort()) {
            return changed(yaml.put(field.place(), longForm(WrittenField.FROM).with(key, YamlFragment.of(value))));
        }
        return changed(yaml.put(place, keepingQuotes(key, value)));
    }

    /** Keeps the text, where there is one. */
    FieldRewriter origin(String origin) {
        if (origin.equals(field.origin())) {
            return this;
        } else if (field.isShort()) {
            return changed(yaml.put(field.place(), longForm(origin)));
        }
        YamlDocument renamed = yaml.renameKey(field.place().child(field.origin()), origin);
        return changed(
                WrittenField.TEXT_ORIGINS.contains(field.origin())
                        ? renamed
                        : renamed.put(field.place().child(origin), YamlFragment.of("")));
    }

    FieldRewriter text(String text) {
        return changed(
                field.isShort()
                        ? yaml.put(field.place(), YamlFragment.of(text))
                        : yaml.put(field.place().child(field.origin()), keepingQuotes(field.origin(), text)));
    }

    FieldRewriter expression(String expression) {
        FieldRewriter changed = origin(WrittenField.FROM).text(expression);
        return field.origin().equals(WrittenField.FROM) ? changed : changed.shortened();
    }

    /** @param role {@link PanelControl#KEY}, or an aggregate */
    FieldRewriter role(String role, boolean isTotal) {
        Optional<TotalField> total = TotalField.of(field);
        boolean isExpression = field.origin().equals(WrittenField.FROM);
        if (role.equals(PanelControl.KEY)) {
            return total.map(known -> text(known.argument()).option("total", ""))
                    .orElseGet(() -> isTotal ? option("total", "false") : this);
        } else if (role.equals("sum") && !isExpression) {
            return option("total", "true");
        } else if (!isExpression || !TotalField.AGGREGATES.contains(role) || (total.isEmpty() && isTotal)) {
            throw new DataMapperException("Write this total in the expression, as in max(Amount).");
        }
        return text(role + "(" + total.map(TotalField::argument).orElse(field.text()) + ")")
                .option("total", "");
    }

    private YamlFragment.Table longForm(String origin) {
        return YamlFragment.compact().with(origin, YamlFragment.of(field.text()));
    }

    /** Quotes are the user's choice, and what tells the text '5' from the number. */
    private YamlFragment keepingQuotes(String key, String text) {
        return new YamlFragment.Text(
                text,
                field.value()
                        .child(key)
                        .filter(old -> !old.inline() && !old.text().isEmpty())
                        .isPresent());
    }

    /** Leaves a field on several lines as it is: it may hold comments. */
    private FieldRewriter shortened() {
        boolean onlyFrom = field.value().size() == 1 && field.has(WrittenField.FROM);
        return onlyFrom
                        && field.value().inline()
                        && field.lines().first() == field.lines().last()
                ? changed(yaml.put(field.place(), YamlFragment.of(field.text())))
                : this;
    }

    private FieldRewriter changed(YamlDocument edited) {
        return new FieldRewriter(edited, WrittenField.at(edited, field.place(), field.names()));
    }
}
