package dev.datamapper.format.edi;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a segment's own elements must be for it to take a place. */
sealed interface PlaceCondition {
    boolean holds(Segment segment);

    /** @param numbers those that it may equal however it spells them */
    record OneOf(ElementName element, Set<String> texts, Set<String> numbers) implements PlaceCondition {
        @Override
        public boolean holds(Segment segment) {
            String text = segment.text(element.element(), element.component());
            return texts.contains(text) || (!numbers.isEmpty() && numbers.contains(EnvelopeCheck.withoutPadding(text)));
        }
    }

    record Negated(PlaceCondition condition) implements PlaceCondition {
        @Override
        public boolean holds(Segment segment) {
            return !condition.holds(segment);
        }
    }

    /** @param all true for {@code and}, false for {@code or} */
    record Joined(boolean all, List<PlaceCondition> conditions) implements PlaceCondition {
        @Override
        public boolean holds(Segment segment) {
            for (PlaceCondition condition : conditions) {
                if (condition.holds(segment) != all) {
                    return !all;
                }
            }
            return all;
        }
    }

    /** Empty where it is anything but elements of this segment compared with fixed values. */
    static Optional<PlaceCondition> of(Syntax syntax, String tag) {
        if (syntax instanceof Syntax.Comparison comparison) {
            Optional<PlaceCondition> equal = oneOf(comparison.left(), List.of(comparison.right()), tag)
                    .or(() -> oneOf(comparison.right(), List.of(comparison.left()), tag));
            return switch (comparison.relation()) {
                case EQUAL -> equal;
                case UNEQUAL -> equal.map(Negated::new);
                default -> Optional.empty();
            };
        } else if (syntax instanceof Syntax.In in) {
            return oneOf(in.value(), in.candidates(), tag);
        } else if (syntax instanceof Syntax.Not not) {
            return of(not.operand(), tag).map(Negated::new);
        } else if (syntax instanceof Syntax.Call call
                && call.name().equals("is_null")
                && call.arguments().size() == 1) {
            return oneOf(call.arguments().get(0), List.of(new Syntax.Literal(call.position(), "")), tag);
        } else if (syntax instanceof Syntax.Junction junction) {
            List<PlaceCondition> parts = junction.operands().stream()
                    .flatMap(operand -> of(operand, tag).stream())
                    .toList();
            return parts.size() == junction.operands().size()
                    ? Optional.of(new Joined(junction.all(), parts))
                    : Optional.empty();
        }
        return Optional.empty();
    }

    private static Optional<PlaceCondition> oneOf(Syntax value, List<Syntax> candidates, String tag) {
        ElementName element = value instanceof Syntax.Path path
                        && path.isPlain()
                        && path.leadingNames().size() == 1
                ? ElementName.parseRead(path.leadingNames().get(0).name())
                : null;
        if (element == null || !element.tag().equals(tag)) {
            return Optional.empty();
        }
        Set<String> texts = new HashSet<>();
        Set<String> numbers = new HashSet<>();
        for (Syntax candidate : candidates) {
            if (!(candidate instanceof Syntax.Literal literal)) {
                return Optional.empty();
            }
            (literal.value() instanceof Number ? numbers : texts).add(Values.text(literal.value()));
        }
        return Optional.of(new OneOf(element, Set.copyOf(texts), Set.copyOf(numbers)));
    }
}
