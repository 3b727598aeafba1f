package dev.datamapper.template;

import com.github.jknack.handlebars.Formatter;
import com.github.jknack.handlebars.Helper;
import com.github.jknack.handlebars.Options;
import com.github.jknack.handlebars.ValueResolver;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.function.ScalarFunction;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.snippet.SnippetReads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renders a template once on loading, through every branch, with paths standing in for values. That shows what it reads
 * and checks its calls, without a second parser.
 */
final class TemplateDryRun implements ValueResolver {
    /** Stands for the value at a path from the top of the template. */
    private record Probe(List<String> path) {}

    /** Stands for a result, or for a part of something that is read whole anyway. */
    private static final Object UNKNOWN = new Object();

    /** Handlebars.java has no such literal: it is a name that finds nothing. */
    private static final List<String> NULL_LITERAL = List.of("null");

    private static final Pattern PRESENCE_TESTS = Pattern.compile("(?i)i?if|coalesce|is_?null|is_?empty|count|boolean");

    private final Functions functions;
    private final SnippetLookups lookups;
    private final CompileSettings settings;
    private final SnippetReads reads;
    private final Set<String> blockParameters = new HashSet<>();

    TemplateDryRun(Functions functions, SnippetLookups lookups, CompileSettings settings, SnippetReads reads) {
        this.functions = functions;
        this.lookups = lookups;
        this.settings = settings;
        this.reads = reads;
    }

    Object root() {
        return new Probe(List.of());
    }

    Set<String> blockParameters() {
        return blockParameters;
    }

    Object print(Object value, Formatter.Chain next) {
        use(value);
        return "";
    }

    @Nullable
    Helper<?> helper(String name) {
        boolean known = TemplateHelpers.OWN.containsKey(name)
                || TemplateHelpers.find(name, functions).isPresent();
        return known ? (Helper<Object>) this::rehearse : null;
    }

    private Object rehearse(@Nullable Object first, Options options) throws IOException {
        List<@Nullable Object> arguments = TemplateHelpers.arguments(first, options);
        String name = options.helperName;
        ScalarFunction function = TemplateHelpers.find(name, functions).orElse(null);
        Integer ownCount = TemplateHelpers.OWN.get(name);
        boolean block = !options.tagType.inline();
        if (!options.hash.isEmpty()) {
            throw new ValueException(name + " takes no named arguments");
        } else if (block && arguments.isEmpty() && (name.equals("with") || name.equals("unless"))) {
            // This is how Handlebars runs a section, such as {{#record.Lines}}.
            use(first);
        } else if (name.equals("lookup") && first instanceof String table) {
            lookups.note(table, arguments.size() - 1);
        } else if (ownCount != null && (block || function == null)) {
            checkCount(name, arguments.size(), ownCount, ownCount);
        } else if (function != null && TemplateHelpers.meansField(function, arguments)) {
            use(options.context.get(name));
        } else if (function != null) {
            checkCall(function, name, arguments);
        }
        arguments.forEach(this::use);
        if (block || PRESENCE_TESTS.matcher(name).matches()) {
            for (Object argument : block && arguments.isEmpty() ? Collections.singletonList(first) : arguments) {
                if (argument instanceof Probe probe) {
                    reads.noteTest(probe.path);
                }
            }
        }
        if (block) {
            blockParameters.addAll(options.blockParams);
            boolean keepsContext =
                    name.equals("if") || name.equals("unless") || (ownCount == null && !arguments.isEmpty());
            options.apply(
                    options.fn, keepsContext ? options.context : options.wrap(UNKNOWN), List.of(UNKNOWN, UNKNOWN));
            options.inverse();
        }
        return UNKNOWN;
    }

    private void checkCall(ScalarFunction function, String name, List<@Nullable Object> arguments) {
        checkCount(name, arguments.size(), function.minArguments(), function.maxArguments());
        List<Evaluator> evaluators = new ArrayList<>();
        for (Object argument : arguments) {
            boolean literal = argument instanceof String || argument instanceof Number || argument instanceof Boolean;
            evaluators.add(literal ? new Constant(TemplateValues.value(argument)) : scope -> null);
        }
        TemplateHelpers.bind(function, evaluators, settings);
    }

    private static void checkCount(String name, int count, int min, int max) {
        if (count < min || count > max) {
            String expected = min == max ? "" + min : max == Integer.MAX_VALUE ? "at least " + min : min + " to " + max;
            throw new ValueException(
                    name + " takes " + expected + (max == 1 ? " argument" : " arguments") + ", not " + count);
        }
    }

    private void use(@Nullable Object value) {
        if (!(value instanceof Probe probe)) {
            return;
        }
        if (probe.path.isEmpty()) {
            reads.noteWholeRecord();
        } else if (SnippetReads.INPUTS.contains(probe.path.get(0))) {
            reads.note(probe.path);
        } else if (!probe.path.equals(NULL_LITERAL)) {
            String name = probe.path.get(0);
            String nearest = Wording.didYouMean(name, SnippetReads.INPUTS);
            throw new ValueException("a template sees record, parameters and headers, but not " + Wording.quote(name)
                    + (nearest.isEmpty() ? "; did you mean " + Wording.quote("record." + name) + "?" : nearest));
        }
    }

    @Override
    public Object resolve(Object context, String name) {
        if (context instanceof Probe probe
                && !(probe.path.isEmpty() && (name.startsWith("@") || name.equals("root")))) {
            return new Probe(Stream.concat(probe.path.stream(), Stream.of(name)).toList());
        }
        if (context instanceof Map<?, ?> variables && variables.containsKey(name)) {
            return variables.get(name) instanceof Probe top ? top : UNKNOWN;
        }
        boolean fromTop = SnippetReads.INPUTS.contains(name) || name.equals("@root") || name.equals("root");
        return context == UNKNOWN && !fromTop ? UNKNOWN : UNRESOLVED;
    }

    @Override
    public Object resolve(Object context) {
        return context;
    }

    @Override
    public Set<Map.Entry<String, Object>> propertySet(Object context) {
        return Set.of();
    }
}
