package dev.datamapper.tooling;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.FormatKeys;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.ValueType;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.expression.syntax.Parser;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxException;
import dev.datamapper.format.RootElement;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an editor needs to know to write mappings. {@link StepForm} has the steps. */
public final class MappingLanguage {
    /** The name of the text beside an XML element's attributes. */
    public static final String TEXT_FIELD = FieldName.TEXT;

    /** The root element of an XML output whose target names none. */
    public static final String DEFAULT_XML_ROOT = RootElement.DEFAULT.name();

    public record FunctionHelp(String name, String signature, String description) {}

    /** A header or a variable. */
    public record MessageName(boolean header, String name) {
        @Override
        public String toString() {
            return (header ? "$headers." : "$variables.") + spell(name);
        }
    }

    private MappingLanguage() {}

    /** The built-in functions, and these. */
    public static List<FunctionHelp> functions(List<MappingFunction> own) {
        return FunctionCatalog.entries(Functions.builtIn().with(own)).stream()
                .map(entry -> new FunctionHelp(
                        entry.names().get(0),
                        entry.documentation().signature(),
                        entry.documentation().description()))
                .toList();
    }

    /** What a field's {@code type} can ask for. */
    public static List<String> types() {
        return ValueType.DECLARABLE.stream().map(ValueType::toString).toList();
    }

    /** The names of the functions that range over several values. */
    public static List<String> aggregates() {
        return Aggregates.all().stream().map(Aggregate::name).toList();
    }

    /** The keys of a field, of which it has one, that say where its value comes from. */
    public static List<String> origins() {
        return FieldsReader.ORIGINS;
    }

    /** The keys of a source, or of a target, that only other formats have. */
    public static List<String> keysForeignTo(Format format, boolean inTarget) {
        return FormatKeys.foreignTo(format, inTarget);
    }

    /** A field's name as a path has it, in backticks where it needs them. */
    public static String spell(String name) {
        return PathName.spell(name);
    }

    /** What is left of a name without everything that the loosest match ignores. */
    public static String fold(String name) {
        return PathName.fold(name);
    }

    /** A table of texts on one line, for a mapping or a case. */
    public static String table(Map<String, String> values) {
        return Json.write(Struct.of(values));
    }

    /** The function's name, where the whole expression is one call with one argument and without {@code distinct}. */
    public static Optional<String> soleCall(String expression) {
        return parse(expression) instanceof Syntax.Call call && call.arguments().size() == 1 && !call.distinct()
                ? Optional.of(call.name())
                : Optional.empty();
    }

    /** Whether the whole expression is a path without brackets. */
    public static boolean isPlainPath(String expression) {
        return parse(expression.replaceFirst("^(\\$(record|parent)\\.)+", "")) instanceof Syntax.Path path
                && path.isPlain();
    }

    /** The header or variable that is the whole expression. */
    public static Optional<MessageName> soleMessageName(String expression) {
        return parse(expression) instanceof Syntax.MessageValue value
                ? Optional.of(new MessageName(value.header(), value.name()))
                : Optional.empty();
    }

    private static @Nullable Syntax parse(String expression) {
        try {
            return Parser.parse(expression, offset -> new Position("", 1, 1), Limits.DEFAULT);
        } catch (SyntaxException e) {
            return null;
        }
    }

    /** How many steps a {@code use} of this file stands for; empty when it is not YAML. */
    public static Optional<Integer> countSteps(Resource file) {
        return DefinitionLoader.load(file, null, null, FormatCatalog.of(null), Limits.DEFAULT, new Problems())
                .map(definition -> definition.steps().size());
    }
}
