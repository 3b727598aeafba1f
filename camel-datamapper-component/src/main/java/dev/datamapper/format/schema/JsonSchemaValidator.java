package dev.datamapper.format.schema;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.json.JsonLines;
import dev.datamapper.format.json.JsonParsers;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Checks JSON, or each line of JSON Lines, against a JSON Schema. */
final class JsonSchemaValidator implements SchemaValidator {
    private static final Pattern DRAFT = Pattern.compile("json-schema\\.org/draft[-/](\\d+)");

    private final Resource resource;
    private final Limits limits;
    private final JsonTrees trees;
    private final JsonSchemaPart top;

    JsonSchemaValidator(Resource resource, Limits limits) {
        this.resource = resource;
        this.limits = limits;
        trees = new JsonTrees(limits);
        JsonSchemaBundle bundle = new JsonSchemaBundle(resource, limits);
        SchemaRegistryConfig config =
                SchemaRegistryConfig.builder().locale(Locale.ENGLISH).build();
        try {
            Schema schema = SchemaRegistry.withDefaultDialect(
                            draftOf(bundle), registry -> registry.schemaRegistryConfig(config))
                    .getSchema(SchemaLocation.of("urn:datamapper:schema"), bundle.root());
            schema.initializeValidators();
            top = new JsonSchemaPart(schema);
        } catch (SchemaException | PatternSyntaxException e) {
            throw SchemaFiles.unusable(resource, e.getMessage());
        }
    }

    @Override
    public boolean accepts(Format format) {
        return format.has(FormatTrait.JSON_SYNTAX);
    }

    @Override
    public void validate(Input input, Format format, @Nullable Charset encoding, @Nullable OutputFaults faults) {
        JsonSchemaPass.Violations violations = (path, cause, line) -> {
            if (faults == null) {
                throw SchemaMessages.violation(resource, SchemaMessages.place(path), cause, line);
            } else if (format.has(FormatTrait.DOCUMENT)) {
                faults.inJson(resource, path, cause, line);
            } else {
                faults.inJsonLine(resource, path, cause, line);
            }
        };
        Validation.run(this, resource, input, format, () -> {
            if (!format.has(FormatTrait.DOCUMENT)) {
                checkLines(input, encoding, violations);
                return;
            }
            try (ParserInput content = ParserInput.ofJson(input, encoding)) {
                check(trees.parsers().open(content), top, 0, violations);
            }
        });
    }

    /** A schema of a list describes the lines together, and any other each line. */
    private void checkLines(Input input, @Nullable Charset encoding, JsonSchemaPass.Violations violations)
            throws IOException {
        JsonSchemaPart line = Objects.requireNonNullElse(top.resolved().items(), top);
        try (Reader text = Decoding.open(input, encoding)) {
            JsonLines lines = new JsonLines(text, limits);
            while (lines.next()) {
                check(lines.parse(trees.parsers()), line, lines.number() - 1, violations);
            }
        }
    }

    private void check(JsonParser parser, JsonSchemaPart schema, long linesBefore, JsonSchemaPass.Violations violations)
            throws IOException {
        try (parser) {
            if (parser.nextToken() != null) {
                new JsonSchemaPass(violations, trees, parser, linesBefore).check(schema);
                JsonParsers.expectEnd(parser);
            }
        } catch (JsonProcessingException e) {
            throw trees.parsers().explain(e, parser, linesBefore);
        }
    }

    /** The draft that the schema names; where that is none or a vendor's own, the one whose keywords it uses. */
    private static SpecificationVersion draftOf(JsonSchemaBundle bundle) {
        Matcher named = DRAFT.matcher(bundle.declaredDraft());
        return switch (named.find() ? named.group(1) : "") {
            case "03", "04" -> SpecificationVersion.DRAFT_4;
            case "06" -> SpecificationVersion.DRAFT_6;
            case "07" -> SpecificationVersion.DRAFT_7;
            case "2019" -> SpecificationVersion.DRAFT_2019_09;
            case "2020" -> SpecificationVersion.DRAFT_2020_12;
            default -> {
                if (bundle.hasOldIds()) {
                    yield SpecificationVersion.DRAFT_4;
                }
                yield bundle.root().findValue("prefixItems") != null
                        ? SpecificationVersion.DRAFT_2020_12
                        : SpecificationVersion.DRAFT_2019_09;
            }
        };
    }
}
