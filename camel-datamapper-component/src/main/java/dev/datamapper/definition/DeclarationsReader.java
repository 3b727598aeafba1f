package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads {@code parameters}, {@code lookups} and {@code define}. */
public final class DeclarationsReader {
    private static final String WORD = "[\\p{L}_][\\p{L}\\p{N}_]*";
    private static final Pattern SIGNATURE = Pattern.compile("(" + WORD + ")\\s*(?:\\(([^()]*)\\))?");
    private static final List<String> TABLE_ORIGINS = List.of("values", "resource", "from");
    private static final Set<String> LOOKUP_KEYS = Set.of("values", "resource", "from", "key", "many", "description");

    private final NodeReader reader;
    private final FormatCatalog formats;

    public DeclarationsReader(NodeReader reader, FormatCatalog formats) {
        this.reader = reader;
        this.formats = formats;
    }

    public ParameterDefinition parameter(Node.Entry entry) {
        Position position = entry.key().position();
        String name = entry.key().text();
        if (!name.matches(WORD)) {
            reader.problem(position, "a parameter's name is made of letters, digits and _, without the $$");
        }
        if (!(entry.value() instanceof Node.Table)) {
            Object value = reader.value(entry.value());
            return new ParameterDefinition(position, name, value, value != null, null, null, null, null);
        }
        OptionSection section = new OptionSection(reader, entry.value());
        ParameterDefinition parameter = new ParameterDefinition(
                position,
                name,
                section.node("default").map(reader::value).orElse(null),
                section.has("default"),
                section.node("from").map(reader::expression).orElse(null),
                new FieldsReader(reader).type(section),
                section.get("parse", reader::placedText),
                section.text("persist"));
        section.text("description");
        if (parameter.persist() != null
                && (parameter.persist().isBlank() || parameter.persist().matches("(?i)true|false"))) {
            section.refuse("persist", "names the scope under which the parameter is saved, such as persist: workday");
        }
        section.refuseOthers("the parameter " + Wording.quote(name));
        return parameter;
    }

    public LookupDefinition lookup(Node.Entry entry) {
        Position position = entry.key().position();
        OptionSection section = new OptionSection(reader, entry.value());
        List<String> origins = section.present(TABLE_ORIGINS);
        Object values = section.node("values").map(reader::value).orElse(null);
        LookupDefinition lookup = new LookupDefinition(
                position,
                entry.key().text(),
                values,
                section.node("values").map(this::numberKeys).orElse(Set.of()),
                section.get("resource", reader::file),
                section.node("from").map(reader::expression).orElse(null),
                new SourceSectionReader(reader, section, formats).read(null),
                section.knownBeside(LOOKUP_KEYS),
                section.node("key").map(reader::expressions).orElse(List.of()),
                section.flag("many", false));
        section.text("description");
        if (!section.refuseOthers("the lookup " + Wording.quote(lookup.name()), "fixed rows stand under values:")) {
            return lookup;
        }
        if (section.has("values")) {
            lookup.sourceKeys().forEach(key -> section.refuse(key.value(), "has no effect on fixed values"));
        } else {
            section.refuse("sensitive", "has no effect on a lookup: it belongs under source");
        }
        if (origins.size() != 1) {
            reader.problem(position, "a lookup takes its rows from one of values, resource and from");
        } else if (values instanceof Struct) {
            section.refuse("key", "is not needed: the names under values are the keys");
        } else if (section.has("values") && !(values instanceof List)) {
            section.refuse("values", "takes rows by their keys, as in {EE: Employee only}, or a list of rows");
        } else if (!section.has("key")) {
            reader.problem(position, "the lookup " + Wording.quote(lookup.name()) + " needs a key");
        }
        return lookup;
    }

    private Set<String> numberKeys(Node values) {
        return values instanceof Node.Table table
                ? table.entries().stream()
                        .map(Node.Entry::key)
                        .filter(key -> reader.value(key) instanceof BigDecimal)
                        .map(Node.Scalar::text)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    public Optional<NamedExpression> definition(Node.Entry entry) {
        Matcher signature = SIGNATURE.matcher(entry.key().text());
        if (signature.matches()) {
            String list = Objects.requireNonNullElse(signature.group(2), "");
            List<String> parameters = list.isBlank()
                    ? List.of()
                    : Arrays.stream(list.split(",", -1)).map(String::strip).toList();
            if (parameters.stream().allMatch(name -> name.matches(WORD))
                    && Set.copyOf(parameters).size() == parameters.size()) {
                return Optional.of(new NamedExpression(
                        entry.key().position(), signature.group(1), parameters, reader.expression(entry.value())));
            }
        }
        return reader.refuse(entry.key(), "expected a name and its arguments, such as net() or signed(x)");
    }
}
