package dev.datamapper.template;

import com.github.jknack.handlebars.Context;
import com.github.jknack.handlebars.Helper;
import com.github.jknack.handlebars.Options;
import com.github.jknack.handlebars.TagType;
import com.github.jknack.handlebars.Template;
import com.github.jknack.handlebars.ValueResolver;
import com.github.jknack.handlebars.helper.EachHelper;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.function.CallSite;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.function.ScalarFunction;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The helpers of one template: Handlebars' blocks, made to know our values, and the expression functions. */
final class TemplateHelpers {
    /** Handlebars' own helpers, with the number of arguments of each. */
    static final Map<String, Integer> OWN = Map.of("if", 1, "unless", 1, "each", 1, "with", 1, "lookup", 2);

    private static final Pattern PATH_SEPARATORS = Pattern.compile("[./\\[\\]]+");

    private record FunctionCall(List<Evaluator> arguments, CompileSettings settings) implements CallSite {
        @Override
        public void problem(int argument, String message) {
            throw new ValueException(message);
        }
    }

    private final Functions functions;
    private final SnippetLookups lookups;
    private final CompileSettings settings;
    private final TemplateValues values;
    private final Map<Template, Set<String>> namesByBlock = new ConcurrentHashMap<>();

    TemplateHelpers(Functions functions, SnippetLookups lookups, CompileSettings settings, TemplateValues values) {
        this.functions = functions;
        this.lookups = lookups;
        this.settings = settings;
        this.values = values;
    }

    @Nullable
    Helper<Object> helper(String name) {
        return switch (name) {
            case "if" -> {
                Helper<Object> inline = function(functions.find(name).orElseThrow());
                yield (value, options) ->
                        options.tagType.inline() ? inline.apply(value, options) : branch(isTrue(value), options);
            }
            case "unless" -> (value, options) -> branch(!isTrue(value), options);
            case "each" -> this::each;
            case "with" -> TemplateHelpers::with;
            case "lookup" -> this::lookup;
            default -> find(name, functions).map(this::function).orElse(null);
        };
    }

    /** The function of this name. An aggregate is one too, over the list that it is given. */
    static Optional<ScalarFunction> find(String name, Functions functions) {
        return functions
                .find(name)
                .or(() -> Aggregates.find(Functions.normalize(name))
                        .filter(aggregate -> !aggregate.name().equals(Aggregates.PIVOT))
                        .map(aggregate -> new ScalarFunction(
                                List.of(aggregate.name()),
                                aggregate.maxArguments(),
                                aggregate.maxArguments(),
                                ScalarFunction.Yield.COMPUTED,
                                aggregate.documentation(),
                                call -> overList(aggregate, call.arguments()))));
    }

    private static Evaluator overList(Aggregate aggregate, List<Evaluator> arguments) {
        return new ValueTotal(aggregate, arguments.get(0), arguments.get(arguments.size() - 1), false)::within;
    }

    /** All arguments of a call. Handlebars hands over the first apart, and the context in its place if there is none. */
    static List<@Nullable Object> arguments(@Nullable Object first, Options options) {
        List<@Nullable Object> arguments = new ArrayList<>(options.params.length + 1);
        if (options.<Integer>data(Context.PARAM_SIZE) > 0) {
            arguments.add(first);
            Collections.addAll(arguments, options.params);
        } else {
            // The count is shared, and a call that has this one as its first argument reads it next.
            options.data(Context.PARAM_SIZE, 1);
        }
        return arguments;
    }

    /** Whether a name such as {@code date} stands alone, and so means an element's field rather than the function. */
    static boolean meansField(ScalarFunction function, List<@Nullable Object> arguments) {
        return arguments.isEmpty() && function.minArguments() > 0;
    }

    static Evaluator bind(ScalarFunction function, List<Evaluator> arguments, CompileSettings settings) {
        return function.binder().apply(new FunctionCall(arguments, settings));
    }

    private Helper<Object> function(ScalarFunction function) {
        Map<Integer, Evaluator> byCount = new ConcurrentHashMap<>();
        return (first, options) -> {
            List<@Nullable Object> arguments = arguments(first, options);
            if (meansField(function, arguments)) {
                Object field = options.context.get(options.helperName);
                return options.tagType.inline() ? field : section(field, options);
            }
            arguments.replaceAll(TemplateValues::value);
            Evaluator call = byCount.computeIfAbsent(arguments.size(), count -> bindToElements(function, count));
            Object result = call.evaluate(scopeOf(options).inner().atElement(arguments, 1));
            return options.tagType.inline() ? result : branch(isTrue(result), options);
        };
    }

    /** Binds a function to arguments that are the elements of the scope's current list. */
    private Evaluator bindToElements(ScalarFunction function, int count) {
        List<Evaluator> arguments = IntStream.range(0, count)
                .<Evaluator>mapToObj(
                        index -> scope -> Values.elements(scope.current()).get(index))
                .toList();
        return bind(function, arguments, settings);
    }

    private static Scope scopeOf(Options options) {
        Context top = options.context;
        while (top.parent() != null) {
            top = top.parent();
        }
        return (Scope) top.model();
    }

    private Object section(@Nullable Object value, Options options) throws IOException {
        return Values.asList(value) != null ? each(value, options) : with(value, options);
    }

    private static Object branch(boolean holds, Options options) throws IOException {
        return holds ? options.fn() : options.inverse();
    }

    private static Object with(@Nullable Object value, Options options) throws IOException {
        return value instanceof Struct || isTrue(value)
                ? options.apply(options.fn, options.wrap(value), Collections.singletonList(value))
                : options.inverse();
    }

    /**
     * Over an object, Handlebars goes through its fields. But an XML list of one is an object too, so a block that reads
     * the object's own fields takes it as its one element.
     */
    private Object each(@Nullable Object value, Options options) throws IOException {
        boolean overFields = value instanceof Struct object
                && !object.shape().standsForText()
                && namesIn(options.fn).stream().noneMatch(name -> values.has(object, name));
        return EachHelper.INSTANCE.apply(overFields ? value : Values.elements(TemplateValues.value(value)), options);
    }

    private Set<String> namesIn(Template block) {
        return namesByBlock.computeIfAbsent(block, body -> {
            Set<String> names = Stream.concat(
                            body.collect(TagType.values()).stream(), body.collectReferenceParameters().stream())
                    .flatMap(PATH_SEPARATORS::splitAsStream)
                    .collect(Collectors.toSet());
            return names.contains("@key") ? Set.of() : names;
        });
    }

    /** Handlebars' own helper reads a field of an object. With a table's name in that place, it is the function. */
    private @Nullable Object lookup(@Nullable Object object, Options options) {
        if (object instanceof String table && lookups.isCalled(table)) {
            return lookups.find(
                    table,
                    Arrays.stream(options.params).map(TemplateValues::value),
                    scopeOf(options).run());
        }
        Object found = object == null ? null : values.resolve(object, TemplateValues.print(options.params[0]));
        return found == ValueResolver.UNRESOLVED ? null : found;
    }

    /** As in Handlebars, false, 0, null, {@code ''} and an empty list are false. So is the text that a table has for false. */
    private static boolean isTrue(@Nullable Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        } else if (value instanceof Number) {
            return TemplateValues.value(value) instanceof BigDecimal number && number.signum() != 0;
        }
        List<? extends @Nullable Object> list = Values.asList(value);
        return list != null ? !list.isEmpty() : !Values.isEmpty(value) && !TemplateFlags.spellsFalse(value);
    }
}
