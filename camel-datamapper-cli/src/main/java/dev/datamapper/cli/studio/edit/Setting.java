package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.form.LinesText;
import dev.datamapper.cli.studio.form.ValueShape;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MessageText;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a text that a control stands for, whether or not something is written there.
 *
 * @param owner the object of which it is a key, and which does without it when it is emptied; null for any other place
 */
record Setting(
        YamlDocument yaml,
        Grammar grammar,
        YamlPath place,
        @Nullable Setting owner) {

    /** Does what the edit asks of the control that its key leads to from here. */
    YamlDocument apply(UserEdit edit) {
        String last = edit.key().substring(edit.key().lastIndexOf('/') + 1);
        Setting parent = holderOf(edit.key());
        return switch (edit.action()) {
            case ADD_ENTRY -> parent.part(last).addEntry(last);
            case REMOVE_ENTRY -> parent.removeEntry(last);
            case MOVE_ENTRY ->
                parent.part(last).place.equals(parent.place)
                        ? yaml
                        : yaml.move(parent.part(last).place, edit.movesDown());
            default -> parent.set(last, edit.value());
        };
    }

    /** What the last part of a control's key belongs to. */
    Setting holderOf(String controlKey) {
        int slash = controlKey.indexOf('/');
        return slash < 0 ? this : part(controlKey.substring(0, slash)).holderOf(controlKey.substring(slash + 1));
    }

    YamlDocument set(String key, String value) {
        if (key.equals(PanelControl.ENTRY_NAME)) {
            return rename(value.strip());
        } else if (grammar.hasOrigin() && key.equals(PanelControl.ORIGIN)) {
            return field().origin(value).yaml();
        } else if (grammar.hasOrigin() && key.equals(PanelControl.ORIGIN_TEXT)) {
            return field().text(value).yaml();
        }
        return part(key).write(value);
    }

    private FieldRewriter field() {
        return new FieldRewriter(yaml, WrittenField.at(yaml, place, List.of()));
    }

    private @Nullable YamlSpan written() {
        return yaml.at(place).orElse(null);
    }

    private Setting part(String key) {
        YamlSpan written = written();
        ValueShape shape = grammar.shapeOf(written);
        if (shape == ValueShape.OBJECT) {
            return keyOf(key, written);
        }
        int index = key.matches("\\d{1,9}") ? Integer.parseInt(key) : Integer.MAX_VALUE;
        if (written != null
                && shape == ValueShape.ENTRIES
                && index < written.keys().size()) {
            return new Setting(
                    yaml,
                    grammar.entry().orElseThrow(),
                    place.child(written.keys().get(index)),
                    null);
        } else if (written != null
                && shape == ValueShape.LIST
                && index < written.items().size()) {
            return new Setting(
                    yaml,
                    grammar.item().orElseThrow(),
                    written.kind() == YamlSpan.Kind.LIST ? place.child(index) : place,
                    null);
        }
        throw unknown(key);
    }

    /** A short form grows to the long one for any key but the one that it stands for. */
    private Setting keyOf(String key, @Nullable YamlSpan written) {
        Grammar part = grammar.key(key).orElseThrow(() -> unknown(key));
        String shortKey = written != null && written.kind() == YamlSpan.Kind.SCALAR
                ? grammar.shortKey().orElse(null)
                : null;
        if (written == null || shortKey == null) {
            return new Setting(yaml, part, place.child(key), this);
        } else if (shortKey.equals(key)) {
            return new Setting(yaml, part, place, null);
        }
        YamlFragment kept = part(shortKey).grammar.isFree() || written.isNull()
                ? YamlFragment.copyOf(written)
                : YamlFragment.of(written.text());
        return new Setting(yaml.put(place, YamlFragment.compact().with(shortKey, kept)), part, place.child(key), this);
    }

    YamlDocument write(String value) {
        YamlSpan written = written();
        ValueShape shape = grammar.shapeOf(written);
        boolean isCode = grammar.is("expression");
        boolean isEmpty = (isCode || shape == ValueShape.LINES) ? value.isBlank() : value.isEmpty();
        if (owner != null && (isEmpty || value.equals(grammar.byDefault()))) {
            return remove();
        }
        return switch (shape) {
            case TEXT ->
                put(
                        isCode
                                ? YamlFragment.of(value.strip())
                                : grammar.isFree()
                                        ? FieldRewriter.fixedValue(value, written)
                                        : YamlFragment.literal(value));
            case FLAG, CHOICE -> put(YamlFragment.of(value));
            case OUTLINE -> put(LinesText.outline(value));
            case LINES -> writeLines(value, written);
            case OBJECT, ENTRIES, LIST, OPAQUE -> throw YamlDocument.notVisual();
        };
    }

    private YamlDocument writeLines(String lines, @Nullable YamlSpan written) {
        Optional<YamlFragment> pairs = grammar.entry().flatMap(unused -> LinesText.pairs(lines));
        List<YamlFragment.Text> items =
                LinesText.items(lines).stream().map(YamlFragment::literal).toList();
        if (pairs.isPresent()) {
            return put(pairs.get());
        } else if (written != null && written.kind() == YamlSpan.Kind.LIST) {
            return ItemEdits.set(yaml, place, items);
        }
        return put(items.size() == 1 ? items.get(0) : new YamlFragment.Items(List.copyOf(items)));
    }

    private YamlDocument put(YamlFragment value) {
        return KeyOrder.put(yaml, place, value);
    }

    private YamlDocument remove() {
        YamlDocument rest = yaml.remove(place);
        return owner == null ? rest : new Setting(rest, owner.grammar, owner.place, owner.owner).tidied();
    }

    /** Without it where nothing is left in it, and in its short form where that says the same. */
    private YamlDocument tidied() {
        YamlSpan left = written();
        if (left == null || !left.isCollection()) {
            return yaml;
        } else if (left.size() == 0 && owner != null) {
            return remove();
        }
        boolean isShort = left.inline()
                && !yaml.sourceOf(left).contains("\n")
                && left.keys().equals(grammar.shortKey().stream().toList())
                && left.size() == 1
                && !left.value(0).isCollection();
        if (!isShort) {
            return yaml;
        }
        return grammar.hasOrigin() ? field().shortened().yaml() : yaml.put(place, YamlFragment.copyOf(left.value(0)));
    }

    private YamlDocument rename(String name) {
        boolean isDefaultNamespace = place.parent().last().equals("namespaces");
        if (name.isEmpty() && !isDefaultNamespace) {
            throw new DataMapperException("It needs a name.");
        }
        boolean nests = grammar.hasOrigin() && !place.parent().last().equals("headers");
        return yaml.renameKey(place, nests ? WrittenField.keyFor(WrittenField.namesTyped(name)) : name);
    }

    private YamlDocument addEntry(String key) {
        YamlSpan written = written();
        ValueShape shape = grammar.shapeOf(written);
        if (shape == ValueShape.LIST) {
            YamlFragment item = startOf(grammar.item().orElseThrow());
            return written == null ? put(YamlFragment.list(item)) : yaml.insertItem(place, Integer.MAX_VALUE, item);
        } else if (shape != ValueShape.ENTRIES) {
            throw YamlDocument.notVisual();
        }
        List<String> taken = written == null ? List.of() : written.keys();
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Name" + (number > 1 ? number : "") + (key.equals("define") ? "()" : ""))
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
        YamlFragment.Table entry =
                YamlFragment.block().with(name, startOf(grammar.entry().orElseThrow()));
        return written == null ? put(entry) : yaml.insert(place, Integer.MAX_VALUE, entry);
    }

    private YamlDocument removeEntry(String index) {
        YamlPath entry = part(index).place;
        return entry.equals(place) ? remove() : new Setting(yaml.remove(entry), grammar, place, owner).tidied();
    }

    private static YamlFragment startOf(Grammar entry) {
        if (entry.hasOrigin()) {
            return FieldRewriter.EMPTY_TEXT;
        } else if (!entry.allowsScalar()) {
            return entry.keys().isEmpty() ? YamlFragment.list() : YamlFragment.block();
        }
        return YamlFragment.of(
                entry.is("check") ? "true" : entry.is("column") ? "1" : entry.is("expression") ? "null" : "");
    }

    private static DataMapperException unknown(String key) {
        return new DataMapperException("There is no setting " + MessageText.quote(key) + " here.");
    }
}
