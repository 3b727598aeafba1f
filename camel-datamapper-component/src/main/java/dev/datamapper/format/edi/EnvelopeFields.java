package dev.datamapper.format.edi;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code target.envelope} says on loading. */
record EnvelopeFields(Standard standard, List<FieldDefinition> fields, NodeReader reader) {
    private static final List<String> NEEDED_IN_X12 = List.of("ISA06", "ISA08", "ISA13", "GS01", "GS08", "ST01");
    private static final List<String> NEEDED_IN_EDIFACT =
            List.of("UNB02", "UNB03", "UNB05", "UNH02", "UNH02_2", "UNH02_3");

    /** They decide how records are written, and so must be known before the first. */
    private static final Set<String> FIXED = Set.of("ISA11", "ISA16", "UNB01", "UNB01_2");

    private static final Map<String, Integer> LAST_ELEMENTS =
            Map.of("ISA", 16, "GS", 8, "ST", 3, "UNB", 11, "UNG", 8, "UNH", 7);

    void check(Position place) {
        List<String> openings =
                List.of(standard.interchange.opening(), standard.group.opening(), standard.transaction.opening());
        Set<String> given = new HashSet<>();
        for (FieldDefinition field : fields) {
            ElementName name = ElementName.parse(field.name());
            if (name == null
                    || !openings.contains(name.tag())
                    || name.element() > LAST_ELEMENTS.getOrDefault(name.tag(), 0)
                    || (standard == Standard.X12 && name.component() > 1)) {
                reader.problem(
                        field.position(),
                        Wording.quote(field.name()) + " is no element of " + String.join(", ", openings)
                                + "; the closing segments are written for you");
            } else if (!given.add(name.toString())) {
                reader.problem(field.position(), name + " is given twice");
            } else if (FIXED.contains(name.toString()) && fixed(name.toString()) == null) {
                reader.problem(field.position(), name + " decides how records are written: give it a fixed value");
            }
        }
        List<String> lacking = (standard == Standard.X12 ? NEEDED_IN_X12 : NEEDED_IN_EDIFACT)
                .stream().filter(name -> !given.contains(name)).toList();
        if (!lacking.isEmpty()) {
            reader.problem(
                    place,
                    "target.envelope needs " + String.join(", ", lacking) + ", as in " + lacking.get(0)
                            + ": {value: ...}; the partner's guide has the values");
        }
    }

    /** Null where the element is computed, or not given. */
    @Nullable
    String fixed(String element) {
        for (FieldDefinition field : fields) {
            if (element.equals(String.valueOf(ElementName.parse(field.name())))) {
                Object value = field.origin() instanceof FieldOrigin.Value given
                        ? given.value()
                        : field.origin() instanceof FieldOrigin.From from
                                        && from.expression() instanceof Syntax.Literal literal
                                ? literal.value()
                                : null;
                return Values.isText(value) || value instanceof Number ? Values.text(value) : null;
            }
        }
        return null;
    }

    char fixedMark(String element, char usual) {
        String mark = fixed(element);
        return mark != null && mark.length() == 1 && !Character.isLetterOrDigit(mark.charAt(0))
                ? mark.charAt(0)
                : usual;
    }

    /** Where the version is computed, it is taken to allow them, which is checked once it is known. */
    boolean allowsRepeats() {
        if (standard == Standard.EDIFACT) {
            return Objects.requireNonNullElse(fixed("UNB01_2"), "3").compareTo("4") >= 0;
        }
        boolean hasOwnVersion = fields.stream().anyMatch(field -> field.name().equals("ISA12"));
        String version = hasOwnVersion ? fixed("ISA12") : fixed("GS08");
        return !"U".equals(fixed("ISA11"))
                && (version == null || X12Envelope.hasRepeats(X12Envelope.interchangeVersion(version, hasOwnVersion)));
    }
}
