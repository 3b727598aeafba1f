package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.form.LinesText;
import dev.datamapper.cli.studio.view.DropHint;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of the chain and of a stage's own settings. */
final class StepEdits {
    private final StageTrees trees;
    private final MappingDraft draft;
    private final DraftStage stage;
    private final Answers answers;

    StepEdits(StageTrees trees, Answers answers) {
        this.trees = trees;
        this.draft = trees.draft();
        this.stage = trees.stage();
        this.answers = answers;
    }

    /** After the chosen stage, or as close to that as its lane has room. */
    EditResult add(String verb) {
        StepForm type = StepForm.named(verb)
                .orElseThrow(() -> new DataMapperException(MessageText.quote(verb) + " is not a kind of step."));
        YamlDocument yaml = draft.yaml();
        YamlFragment argument = startOf(type.argument());
        if (type.argument().kind() == StepOption.Kind.INPUT) {
            LaneEdits.ChosenInput input = LaneEdits.askForInput(draft, answers);
            yaml = input.yaml();
            argument = YamlFragment.of(input.name());
        }
        int position = (int) draft.stepsOf(stage.lane()).stream()
                .filter(step -> step.index() <= stage.index())
                .count();
        return EditResult.of(
                insertStep(yaml, stage.lane(), position, YamlFragment.block().with(verb, argument)),
                StagePlace.stepsOf(stage.lane()).child(position));
    }

    /** What a new step has after its verb. */
    private static YamlFragment startOf(StepOption argument) {
        return switch (argument.kind()) {
            case FIELDS -> YamlFragment.block();
            case EXPRESSIONS, KEY_PAIRS -> YamlFragment.list();
            case CONDITION, FLAG -> YamlFragment.of("true");
            case COUNT -> YamlFragment.of("10");
            case CHOICE -> YamlFragment.of(argument.choices().get(0));
            case EXPRESSION, TEXT, NAME, FILE, INPUT -> YamlFragment.of("");
        };
    }

    static YamlDocument insertStep(YamlDocument yaml, Lane lane, int position, YamlFragment step) {
        YamlPath steps = StagePlace.stepsOf(lane);
        return yaml.at(steps).isPresent()
                ? yaml.insertItem(steps, position, step)
                : KeyOrder.put(yaml, steps, YamlFragment.list(step));
    }

    EditResult move(boolean down) {
        return draft.neighbourOf(stage, down)
                .map(other -> EditResult.of(draft.yaml().move(stage.place(), down), other.place()))
                .orElseGet(() -> EditResult.of(draft.yaml(), stage.place()));
    }

    EditResult remove() {
        if (stage.isNamed()) {
            return LaneEdits.remove(draft.yaml(), stage);
        } else if (!stage.isStep()) {
            throw new DataMapperException("Only a step, an input or one of several targets can be removed.");
        }
        YamlPath chosen = draft.neighbourOf(stage, true)
                .map(next -> stage.place())
                .or(() -> draft.neighbourOf(stage, false).map(DraftStage::place))
                .orElse(
                        stage.lane().equals(Lane.MAIN)
                                ? YamlPath.of(DraftStage.SOURCE)
                                : StagePlace.sectionOf(stage.lane()));
        return EditResult.of(draft.yaml().remove(stage.place()), chosen);
    }

    /** What dropping input fields means to a step that makes no fields. */
    EditResult take(List<TreeNode> sources) {
        if (DropHint.of(stage) == null || sources.isEmpty()) {
            throw new DataMapperException("This step takes no fields.");
        }
        Stream<String> paths = sources.stream().map(TreeNode::path);
        StepForm type = stage.type().orElseThrow();
        YamlDocument yaml = switch (type.argument().kind()) {
            case CONDITION ->
                setArgument(
                        conditionAnd(paths.map(path -> path + " is not null").collect(Collectors.joining(" and "))));
            case EXPRESSIONS -> setArgument(withLines(stage.verb(), paths));
            case INPUT -> {
                String by = type.options().stream()
                        .filter(option -> option.kind() == StepOption.Kind.KEY_PAIRS)
                        .findFirst()
                        .orElseThrow()
                        .key();
                yield settings().set(by, withLines(by, sources.stream().map(this::keyPair)));
            }
            default ->
                setArgument(SourceReach.innermostList(sources.get(0).way())
                        .orElse(sources.get(0))
                        .path());
        };
        return EditResult.of(yaml, stage.place());
    }

    private String withLines(String key, Stream<String> added) {
        return Stream.concat(
                        draft.yaml().at(stage.place().child(key)).map(LinesText::of).stream()
                                .flatMap(String::lines),
                        added)
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private String keyPair(TreeNode ours) {
        String input = draft.setting(stage, stage.verb());
        TreeNode record = trees.recordOfInput(input);
        Optional<TreeNode> namesake = record.meantBy(ours.name());
        List<PickOption> choices = Stream.concat(namesake.stream(), record.descendants())
                .filter(node -> node.hasValues()
                        && SourceReach.innermostList(node.way()).isEmpty())
                .distinct()
                .map(node -> new PickOption(node.path(), node.path(), node.sample()))
                .toList();
        String theirs = choices.isEmpty()
                ? ours.path()
                : answers.to(
                        "Which field of " + input + " holds the same as " + ours.name() + "?",
                        "A record gets the rows in which both agree.",
                        choices);
        return theirs.equals(ours.path()) ? theirs : ours.path() + ": " + theirs;
    }

    private String conditionAnd(String test) {
        String condition = draft.setting(stage, stage.verb()).strip();
        return condition.matches("|true")
                ? test
                : (condition.matches("(?is).*\\bor\\b.*") ? "(" + condition + ")" : condition) + " and " + test;
    }

    /** An edit in the stage's panel. */
    EditResult change(UserEdit edit) {
        String key = edit.key();
        String value = edit.value();
        List<String> notices = new ArrayList<>();
        YamlPath place = stage.place();
        YamlDocument yaml;
        if (key.equals(PanelControl.VERB)) {
            yaml = draft.yaml().renameKey(stage.argument(), value);
        } else if (stage.inputKeys().contains(key) && value.equals(PanelControl.NEW_INPUT)) {
            LaneEdits.ChosenInput input = LaneEdits.askForInput(draft, answers);
            yaml = input.yaml().put(place.child(key), YamlFragment.of(input.name()));
        } else if (stage.isStep() && stage.is(key)) {
            yaml = setArgument(value);
        } else if (key.equals(PanelControl.ENTRY_NAME) && stage.isNamed()) {
            boolean isInput = stage.lane().kind() == Lane.Kind.INPUT;
            YamlDocument read = isInput
                    ? LaneEdits.withReadersOf(draft.yaml(), draft, stage.lane().name(), value.strip())
                    : draft.yaml();
            yaml = new Setting(read, grammar(), place, null).apply(edit);
            place = place.parent().child(value.strip());
        } else {
            yaml = settings().apply(edit);
        }
        if (!stage.isStep() && key.matches("(lookups/\\d+/)?format")) {
            yaml = FormatSwitch.withoutForeignKeys(
                    yaml, settings().holderOf(key).place(), stage.is(DraftStage.TARGET), notices);
        } else if (stage.is(DraftStage.TARGET) && key.equals("schema") && !value.isBlank()) {
            yaml = FormatSwitch.fittedToSchema(yaml, stage, draft.file().resolve(value), notices);
        }
        return EditResult.of(yaml, place, edit.field(), notices);
    }

    /** It stays when it is emptied. */
    private YamlDocument setArgument(String value) {

        return new Setting(draft.yaml(), Grammar.STEP.key(stage.verb()).orElseThrow(), stage.argument(), null)
                .write(value);
    }

    private Setting settings() {
        return new Setting(draft.yaml(), grammar(), stage.place(), null);
    }

    private Grammar grammar() {
        return stage.isStep() ? Grammar.STEP : Grammar.MAPPING.at(stage.place()).orElseThrow();
    }
}
