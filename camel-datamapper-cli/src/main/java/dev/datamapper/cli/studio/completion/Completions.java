package dev.datamapper.cli.studio.completion;

import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the language allows at the cursor.
 *
 * @param expression whether paths and functions belong there too, which the page adds
 * @param scalar null where nothing is offered
 */
public record Completions(
        List<Offer> offers, boolean expression, @Nullable TypedScalar scalar) {
    private static final Completions NONE = new Completions(List.of(), false, null);

    /** Stands in for what is being typed, so that its place can be found. */
    private static final String MARK = "\u2038";

    /** @param text what it inserts */
    public record Offer(String caption, String text, String kind, String description) {}

    /** @param line from 0, like the column */
    public static Completions at(String text, int line, int column) {
        List<String> lines = List.of(text.split("\n", -1));
        if (line < 0
                || line >= lines.size()
                || column < 0
                || column > lines.get(line).length()) {
            return NONE;
        }
        return TypedScalar.at(lines.get(line), column)
                .flatMap(scalar -> at(lines, line, scalar))
                .orElse(NONE);
    }

    private static Optional<Completions> at(List<String> lines, int line, TypedScalar scalar) {
        String typed = lines.get(line);
        String rest = typed.substring(scalar.end());
        String above = lines.subList(0, line).stream().map(each -> each + "\n").collect(Collectors.joining());
        String below = lines.stream().skip(line + 1L).map(each -> "\n" + each).collect(Collectors.joining());
        String start = above + typed.substring(0, scalar.start()) + (scalar.afterColon() ? " " : "") + MARK;
        boolean hasColon = rest.startsWith(":");
        List<String> marked = scalar.afterColon() || hasColon ? List.of(start) : List.of(start + ": ", start);
        // What follows may have faults of its own.
        return Stream.of(rest + below, rest, (hasColon ? ": " : "") + scalar.closers())
                .flatMap(end -> marked.stream().map(each -> each + end))
                .flatMap(each -> YamlDocument.parse(each).stream())
                .findFirst()
                .flatMap(yaml -> find(yaml.at(YamlPath.of()).orElseThrow(), YamlPath.of())
                        .map(place -> new Context(yaml, scalar, hasColon).offersAt(place)));
    }

    /** The way to the value that holds the mark, or to that of the key which does. */
    private static Optional<YamlPath> find(YamlSpan span, YamlPath place) {
        for (int index = 0; index < span.size(); index++) {
            YamlPath child = place.child(
                    span.kind() == YamlSpan.Kind.TABLE ? span.key(index).text() : index);
            Optional<YamlPath> found = child.last().equals(MARK) ? Optional.of(child) : find(span.value(index), child);
            if (found.isPresent()) {
                return found;
            }
        }
        return span.text().contains(MARK) ? Optional.of(place) : Optional.empty();
    }

    private record Context(YamlDocument yaml, TypedScalar scalar, boolean hasColon) {
        Completions offersAt(YamlPath marked) {
            boolean isKey = !marked.isTop() && marked.last().equals(MARK);
            YamlPath place = isKey ? marked.parent() : marked;
            Grammar grammar = Grammar.MAPPING.at(place).orElse(null);
            if (grammar == null) {
                return NONE;
            } else if (isKey && !grammar.keys().isEmpty()) {
                return new Completions(keys(grammar, place), false, scalar);
            } else if (grammar.is("expression")
                    && (!isKey || yaml.at(place).orElseThrow().size() == 1)
                    && !hasColon) {
                return new Completions(parameters(), true, scalar);
            }
            return new Completions(words(grammar, place), false, scalar);
        }

        private List<Offer> keys(Grammar grammar, YamlPath place) {
            List<String> present = yaml.at(place).orElseThrow().keys();
            Optional<StepForm> verb = present.stream()
                    .flatMap(key -> StepForm.named(key).stream())
                    .findFirst();
            List<Offer> offers = new ArrayList<>();
            for (String key : grammar.keys()) {
                Optional<StepForm> form = grammar.is("step") ? StepForm.named(key) : Optional.empty();
                Optional<StepOption> option = verb.flatMap(known -> optionOf(known, key));
                boolean isOfOtherStep = grammar.is("step")
                        && option.isEmpty()
                        && (form.isPresent()
                                ? verb.isPresent()
                                : StepForm.all().stream()
                                        .anyMatch(any -> optionOf(any, key).isPresent()));
                if (!present.contains(key) && !isOfOtherStep) {
                    boolean lacksDash = form.isPresent()
                            && !(place.last() instanceof Integer)
                            && scalar.brackets().isEmpty();
                    offers.add(new Offer(
                            key,
                            (lacksDash ? "- " : "") + key + (hasColon ? "" : ": "),
                            form.isPresent() ? "step" : "key",
                            option.filter(own -> grammar.is("step"))
                                    .map(StepOption::description)
                                    .orElseGet(
                                            () -> grammar.key(key).orElseThrow().description())));
                }
            }
            return offers;
        }

        private static Optional<StepOption> optionOf(StepForm form, String key) {
            return form.options().stream()
                    .filter(option -> option.key().equals(key))
                    .findFirst();
        }

        private List<Offer> words(Grammar grammar, YamlPath place) {
            boolean namesInput = !place.isTop()
                    && Grammar.MAPPING
                            .at(place.parent())
                            .filter(parent -> parent.is("step"))
                            .isPresent()
                    && StepForm.all().stream()
                            .flatMap(form -> form.keys().stream())
                            .anyMatch(option ->
                                    option.key().equals(place.last()) && option.kind() == StepOption.Kind.INPUT);
            return (namesInput ? namesUnder("inputs") : grammar.choices())
                    .stream()
                            .map(word -> new Offer(word, word, namesInput ? "input" : "value", ""))
                            .toList();
        }

        private List<Offer> parameters() {
            return namesUnder("parameters").stream()
                    .map(name -> new Offer("$$" + name, "$$" + name, "parameter", ""))
                    .toList();
        }

        private List<String> namesUnder(String section) {
            return yaml.at(YamlPath.of(section)).map(YamlSpan::keys).orElse(List.of());
        }
    }
}
