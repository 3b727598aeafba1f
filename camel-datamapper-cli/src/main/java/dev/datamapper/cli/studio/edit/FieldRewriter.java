package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.TotalField;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.MessageText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Changes the origin and the options of one field, in its short or its long form. */
record FieldRewriter(YamlDocument yaml, WrittenField field) {
    static final YamlFragment EMPTY_TEXT = YamlFragment.compact().with(WrittenField.VALUE, YamlFragment.of(""));

    private static final String WHEN = "when";
    private static final String ONLY_PART = "Value";

    private static final Pattern ANY_CALL = Pattern.compile("(?i)\\b((?:"
            + String.join("|", MappingLanguage.aggregates()) + "|previous|next)\\(\\s*(?:distinct\\s+)?)");

    /** Of such calls, one whose first argument holds no other call. */
    private static final Pattern INNERMOST_CALL = Pattern.compile(ANY_CALL + "(?:`[^`]*`|[^(),`])*+(?=[,)])");

    /** Only {@code null} itself is null. Quotes are the user's choice, and what tells the text '5' from the number. */
    static YamlFragment fixedValue(String text, @Nullable YamlSpan old) {
        boolean wasQuoted = old != null
                && !old.inline()
                && text.matches("-?[\\d.]+|true|false")
                && old.text().matches("-?[\\d.]+|true|false");
        return new YamlFragment.Text(
                text, wasQuoted || (YamlFragment.literal(text).quoted() && !text.equals("null")));
    }

    static boolean holdsAggregate(WrittenField field) {
        return field.origin().equals(WrittenField.FROM)
                && ANY_CALL.matcher(field.text()).find();
    }

    /** An empty value removes the option. */
    FieldRewriter option(String key, String value) {
        YamlPath place = field.place().child(key);
        if (value.isEmpty()) {
            return field.has(key) ? changed(yaml.remove(place)).shortened() : this;
        }
        return changed(KeyOrder.put(longForm().yaml, place, YamlFragment.of(value)));
    }

    /** Keeps what it can of the old origin. */
    FieldRewriter origin(String origin) {
        String old = field.origin();
        if (origin.equals(old)) {
            return this;
        } else if (!MappingLanguage.origins().contains(origin)) {
            throw new DataMapperException(MessageText.quote(origin) + " is not an origin.");
        }
        Optional<YamlSpan> wrapped = wrappedOrigin().filter(unused -> !keepsParts(origin));
        if (wrapped.isPresent()) {
            return unwrapped(wrapped.get()).origin(origin);
        }
        FieldRewriter whole = longForm();
        YamlPath place = field.place().child(origin);
        YamlSpan value = whole.field.value().child(old).orElse(null);
        boolean nests = WrittenField.NESTING_ORIGINS.contains(origin);
        if (value == null) {
            return changed(whole.yaml.put(
                    place,
                    nests
                            ? YamlFragment.block()
                            : origin.equals(WHEN) ? YamlFragment.list(EMPTY_TEXT) : YamlFragment.of("")));
        }
        YamlDocument renamed = whole.yaml.renameKey(field.place().child(old), origin);
        if (keepsParts(origin) || WrittenField.TEXT_ORIGINS.containsAll(List.of(old, origin))) {
            return changed(renamed);
        }
        YamlFragment.Table before = YamlFragment.compact().with(old, YamlFragment.copyOf(value));
        boolean blank = value.kind() == YamlSpan.Kind.SCALAR && value.text().isEmpty();
        YamlFragment replacement = origin.equals(WHEN)
                ? YamlFragment.list(YamlFragment.compact()
                        .with("if", YamlFragment.of("true"))
                        .with(old, YamlFragment.copyOf(value)))
                : !nests
                        ? YamlFragment.of("")
                        : blank ? YamlFragment.block() : YamlFragment.block().with(ONLY_PART, before);
        FieldRewriter replaced = changed(renamed.put(place, replacement));
        return nests || origin.equals(WHEN) ? replaced.onOwnLines() : replaced;
    }

    /** How many of its fields or conditions another origin has no place for. */
    int partsLostTo(String origin) {
        Optional<YamlSpan> wrapped = wrappedOrigin();
        if (!WrittenField.TEXT_ORIGINS.contains(origin)) {
            return 0;
        } else if (wrapped.isPresent()) {
            return unwrapped(wrapped.get()).partsLostTo(origin);
        }
        return field.nests() || field.origin().equals(WHEN)
                ? field.value().child(field.origin()).map(YamlSpan::size).orElse(0)
                : 0;
    }

    private boolean keepsParts(String origin) {
        return field.nests() && WrittenField.NESTING_ORIGINS.contains(origin);
    }

    /** The origin that {@link #origin} put into a condition or an object, while nothing has been added to that. */
    private Optional<YamlSpan> wrappedOrigin() {
        Optional<YamlSpan> parts = field.value().child(field.origin()).filter(own -> own.size() == 1);
        Optional<YamlSpan> inner = field.nests()
                ? parts.flatMap(own -> own.child(ONLY_PART)).filter(part -> part.size() == 1)
                : parts.filter(unused -> field.origin().equals(WHEN))
                        .map(own -> own.items().get(0))
                        .filter(branch ->
                                branch.size() == 2 && branch.textOf("if").equals("true"));
        return inner.filter(part -> part.keys().stream().anyMatch(MappingLanguage.origins()::contains));
    }

    private FieldRewriter unwrapped(YamlSpan inner) {
        String origin = inner.keys().stream()
                .filter(MappingLanguage.origins()::contains)
                .findFirst()
                .orElseThrow();
        return changed(yaml.renameKey(field.place().child(field.origin()), origin)
                .put(
                        field.place().child(origin),
                        YamlFragment.copyOf(inner.child(origin).orElseThrow())));
    }

    FieldRewriter text(String text) {
        String origin = field.origin();
        YamlSpan old = field.value().child(origin).orElse(null);
        YamlFragment value = switch (origin) {
            case WrittenField.FROM -> YamlFragment.of(text.strip());
            case WrittenField.VALUE -> fixedValue(text, old);
            default ->
                old != null && !old.inline() && !old.text().isEmpty()
                        ? new YamlFragment.Text(text, true)
                        : YamlFragment.literal(text);
        };
        return changed(yaml.put(field.isShort() ? field.place() : field.place().child(origin), value));
    }

    FieldRewriter expression(String expression) {
        FieldRewriter changed = origin(WrittenField.FROM).text(expression);
        return field.origin().equals(WrittenField.FROM) ? changed : changed.shortened();
    }

    /** Makes it an object, or with {@code each} a list of them. It keeps the options that are not about plain values. */
    FieldRewriter nesting(String each, YamlFragment.Table fields) {
        YamlFragment.Table nested = (each.isEmpty()
                        ? YamlFragment.block()
                        : YamlFragment.block().with(WrittenField.EACH, YamlFragment.of(each)))
                .with(WrittenField.FIELDS, fields);
        for (String key : List.of("default", "required", "omitEmpty", "spread")) {
            if (field.has(key)) {
                nested = nested.with(
                        key, YamlFragment.copyOf(field.value().child(key).orElseThrow()));
            }
        }
        return changed(yaml.put(field.place(), nested));
    }

    /** The expression with another argument for its one aggregate; empty when it has none or several. */
    Optional<String> aggregating(String argument) {
        Matcher call = INNERMOST_CALL.matcher(field.text());
        return field.origin().equals(WrittenField.FROM) && call.results().count() == 1
                ? Optional.of(call.replaceFirst("$1" + Matcher.quoteReplacement(argument)))
                : Optional.empty();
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

    /** Leaves a field on several lines as it is: it may hold comments. */
    FieldRewriter shortened() {
        boolean onlyFrom = field.value().size() == 1
                && field.has(WrittenField.FROM)
                && !field.text().isEmpty();
        boolean isBranch =
                field.place().last() instanceof Integer || field.place().last().equals(WHEN);
        return onlyFrom
                        && !isBranch
                        && field.value().inline()
                        && !yaml.sourceOf(field.value()).contains("\n")
                ? changed(yaml.put(field.place(), YamlFragment.of(field.text())))
                : this;
    }

    /** So that what is added to it does not crowd one line. */
    private FieldRewriter onOwnLines() {
        return field.value().inline()
                        && !yaml.sourceOf(field.value()).contains("\n")
                        && YamlFragment.copyOf(field.value()) instanceof YamlFragment.Table table
                ? changed(yaml.put(field.place(), new YamlFragment.Table(table.entries(), false)))
                : this;
    }

    private FieldRewriter longForm() {
        return field.isShort()
                ? changed(yaml.put(
                        field.place(), YamlFragment.compact().with(WrittenField.FROM, YamlFragment.of(field.text()))))
                : this;
    }

    private FieldRewriter changed(YamlDocument edited) {
        return new FieldRewriter(edited, WrittenField.at(edited, field.place(), field.names()));
    }
}
