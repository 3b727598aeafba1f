package dev.datamapper.template;

import com.github.jknack.handlebars.ValueResolver;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.SnippetReads;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a template finds and prints values. It never calls a method by name. */
final class TemplateValues implements ValueResolver {
    private static final Set<String> LOOP_VARIABLES =
            Set.of("index", "index_1", "key", "first", "last", "odd", "even", "root");

    private final SnippetReads reads;
    private final TemplateFlags flags;

    /** The names that are looked for further out. A field that an element lacks is never taken from an outer one. */
    private final Set<String> outerNames = new HashSet<>(SnippetReads.INPUTS);

    TemplateValues(SnippetReads reads, Set<String> blockParameters, TemplateFlags flags) {
        this.flags = flags;
        this.reads = reads;
        outerNames.addAll(blockParameters);
        LOOP_VARIABLES.forEach(name -> outerNames.addAll(List.of(name, "@" + name)));
    }

    static String print(@Nullable Object value) {
        return Values.text(Values.single(value(value)));
    }

    /** What Handlebars passes, as a value. Its own numbers, such as literals and indexes, are not decimals. */
    static @Nullable Object value(@Nullable Object passed) {
        if (passed instanceof Scope || passed instanceof RunContext) {
            throw new ValueException("name a field of record, a parameter or a header, as in headers.name");
        }
        return passed instanceof Number && !(passed instanceof BigDecimal) ? new BigDecimal(passed.toString()) : passed;
    }

    boolean has(Struct object, String name) {
        return reads.slotOf(object, name) >= 0;
    }

    @Override
    public @Nullable Object resolve(Object context, String name) {
        Object found = flags.read(name, find(context, name));
        return found != UNRESOLVED || context instanceof Map || outerNames.contains(name) ? found : null;
    }

    private @Nullable Object find(@Nullable Object context, String name) {
        if (context instanceof Struct object) {
            int slot = reads.slotOf(object, name);
            if (slot >= 0) {
                return object.get(slot);
            }
        } else if (context instanceof Scope scope) {
            return switch (name) {
                case SnippetReads.RECORD -> scope.current();
                case SnippetReads.PARAMETERS -> scope.run().parameters();
                case SnippetReads.HEADERS -> scope.run();
                default -> UNRESOLVED;
            };
        } else if (context instanceof RunContext run) {
            return run.header(name);
        } else if (context instanceof Map<?, ?> variables) {
            return variables.containsKey(name) ? variables.get(name) : UNRESOLVED;
        }
        return findInList(context, name);
    }

    private @Nullable Object findInList(@Nullable Object context, String name) {
        List<? extends @Nullable Object> elements = Values.elements(context);
        boolean list = Values.asList(context) != null;
        if (SnippetReads.isIndex(name)) {
            return name.length() < 10 && Integer.parseInt(name) < elements.size()
                    ? elements.get(Integer.parseInt(name))
                    : null;
        } else if (name.equals(SnippetReads.LENGTH) && (list || Values.isText(context))) {
            return list
                    ? elements.size()
                    : (int) Values.text(context).codePoints().count();
        } else if (!list) {
            return UNRESOLVED;
        }
        MultipleValues found = new MultipleValues();
        for (Object element : elements) {
            Object value = find(element, name);
            if (value != UNRESOLVED) {
                found.addAll(Values.elements(value));
            }
        }
        return found.isEmpty() ? UNRESOLVED : found;
    }

    @Override
    public Object resolve(Object context) {
        return context;
    }

    @Override
    public Set<Map.Entry<String, Object>> propertySet(Object context) {
        return context instanceof Struct object ? object.toMap().entrySet() : Set.of();
    }
}
