package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.view.DropHint;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Edits of the chain and of a stage's own settings. */
record StepEdits(MappingDraft draft, DraftStage stage) {
    private static final YamlPath TOP = YamlPath.of();

    EditResult add(String name) {
        StepForm type = StepForm.named(name)
                .orElseThrow(() -> new DataMapperException(MessageText.quote(name) + " is not a kind of step."));
        int index = Math.min(stage.index(), draft.stepCount());
        return EditResult.of(
                insertStep(draft.yaml(), index, YamlFragment.block().with(name, startOf(type))), index + 1, null);
    }

    /** What a new step has after its verb. */
    private static YamlFragment startOf(StepForm type) {
        return switch (type.argument().kind()) {
            case FIELDS -> YamlFragment.block();
            case EXPRESSIONS, KEY_PAIRS -> new YamlFragment.Items(List.of());
            case CONDITION, FLAG -> YamlFragment.of("true");
            case COUNT -> YamlFragment.of("10");
            case CHOICE -> YamlFragment.of(type.argument().choices().get(0));
            case EXPRESSION, TEXT, NAME, FILE, INPUT -> YamlFragment.of("");
        };
    }

    static YamlDocument insertStep(YamlDocument yaml, int index, YamlFragment step) {
        YamlFragment added = new YamlFragment.Items(List.of(step));
        return yaml.at(MappingDraft.STEPS).isPresent()
                ? yaml.insert(MappingDraft.STEPS, index, added)
                : yaml.insert(
                        TOP,
                        indexBefore(yaml, DraftStage.TARGET, DraftStage.TARGETS),
                        YamlFragment.block().with("steps", added));
    }

    EditResult move(boolean down) {
        int index = stage.index() + (down ? 1 : -1);
        return stage.isStep() && draft.stage(index).isStep()
                ? EditResult.of(draft.yaml().move(stage.place(), down), index, null)
                : EditResult.of(draft.yaml(), stage.index(), null);
    }

    EditResult remove() {
        return EditResult.of(draft.yaml().remove(stage.place()), Math.min(stage.index(), draft.stepCount() - 1), null);
    }

    /** What dropping an input field means to a step that makes no fields. */
    EditResult take(TreeNode source) {
        if (DropHint.of(stage) == null) {
            throw new DataMapperException("This step takes no fields.");
        }
        String value = switch (stage.type().orElseThrow().argument().kind()) {
            case CONDITION -> conditionAnd(source.path() + " is not null");
            case EXPRESSIONS -> String.join("\n", items(stage.argument())) + "\n" + source.path();
            default ->
                FieldConnection.innermostList(source.way()).orElse(source).path();
        };
        return EditResult.of(set(stage.verb(), value), stage.index(), null);
    }

    private String conditionAnd(String test) {
        String condition = draft.setting(stage, stage.verb()).strip();
        return condition.matches("|true")
                ? test
                : (condition.matches("(?is).*\\bor\\b.*") ? "(" + condition + ")" : condition) + " and " + test;
    }

    YamlDocument set(String key, String value) {
        YamlDocument yaml = draft.yaml();
        YamlPath place = stage.place().child(key);
        if (key.equals(PanelControl.VERB)) {
            return yaml.renameKey(stage.argument(), value);
        } else if (takes(key, StepOption.Kind.KEY_PAIRS) && !value.isBlank()) {
            return yaml.put(place, keyPairs(value));
        } else if (takes(key, StepOption.Kind.EXPRESSIONS) && (stage.is(key) || !value.isBlank())) {
            return setItems(
                    place,
                    value.lines()
                            .map(String::strip)
                            .filter(item -> !item.isEmpty())
                            .toList());
        } else if (value.isBlank() && !stage.is(key)) {
            return yaml.remove(place);
        }
        YamlFragment text = YamlFragment.of(value.strip());
        YamlFragment.Table entry = YamlFragment.block().with(key, text);
        if (yaml.at(stage.place()).isEmpty() && stage.is(DraftStage.SOURCE)) {
            return yaml.insert(
                    TOP,
                    indexBefore(yaml, "steps", DraftStage.TARGET, DraftStage.TARGETS),
                    YamlFragment.block().with(DraftStage.SOURCE, entry));
        } else if (yaml.at(place).isEmpty() && stage.isStep() && (key.equals("name") || key.equals("description"))) {
            return yaml.insert(
                    stage.place(), yaml.at(stage.place()).orElseThrow().indexOf("name") + 1, entry);
        }
        return yaml.put(place, text);
    }

    /** Each line is a key that both sides have, or ours and theirs with a colon between them. */
    private static YamlFragment keyPairs(String lines) {
        return new YamlFragment.Items(lines.lines()
                .filter(line -> !line.isBlank())
                .map(line -> {
                    String[] sides = line.strip().split(":\\s+", 2);
                    return sides.length == 1
                            ? YamlFragment.of(sides[0])
                            : (YamlFragment) YamlFragment.block().with(sides[0].strip(), YamlFragment.of(sides[1]));
                })
                .toList());
    }

    private boolean takes(String key, StepOption.Kind kind) {
        return stage.type().stream()
                .flatMap(type -> type.keys().stream())
                .anyMatch(option -> option.key().equals(key) && option.kind() == kind);
    }

    private List<String> items(YamlPath list) {
        return draft.yaml().at(list).map(MappingDraft::itemsOf).orElse(List.of()).stream()
                .map(YamlSpan::text)
                .toList();
    }

    /** Touches only the items that differ, so that the others keep their comments. */
    private YamlDocument setItems(YamlPath list, List<String> wanted) {
        YamlDocument yaml = draft.yaml();

        if (yaml.at(list).filter(span -> span.kind() == YamlSpan.Kind.LIST).isEmpty()) {
            return yaml.put(
                    list,
                    new YamlFragment.Items(
                            wanted.stream().<YamlFragment>map(YamlFragment::of).toList()));
        }
        List<String> items = new ArrayList<>(items(list));
        for (int index = 0; !items.equals(wanted); ) {
            if (index < Math.min(items.size(), wanted.size())
                    && items.get(index).equals(wanted.get(index))) {
                index++;
            } else if (items.size() > wanted.size()) {
                yaml = yaml.remove(list.child(index));
                items.remove(index);
            } else if (items.size() < wanted.size()) {
                yaml = yaml.insert(list, index, new YamlFragment.Items(List.of(YamlFragment.of(wanted.get(index)))));
                items.add(index, wanted.get(index));
            } else {
                yaml = yaml.put(list.child(index), YamlFragment.of(wanted.get(index)));
                items.set(index, wanted.get(index));
            }
        }
        return yaml;
    }

    /** Where a section goes that comes before these. */
    private static int indexBefore(YamlDocument yaml, String... sections) {
        YamlSpan top = yaml.at(TOP).orElseThrow();
        return Arrays.stream(sections)
                .mapToInt(top::indexOf)
                .filter(index -> index >= 0)
                .min()
                .orElse(Integer.MAX_VALUE);
    }
}
