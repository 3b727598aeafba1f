package dev.datamapper.template;

import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.RunContext;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The mapping's lookups that one template calls, as in <code>{{lookup 'tiers' record.Tier}}</code>. */
final class TemplateLookups {
    private final Map<String, LookupTable> declared;
    private final Map<String, LookupTable> called = new HashMap<>();

    TemplateLookups(Map<String, LookupTable> declared) {
        this.declared = declared;
    }

    /** Checks a call on loading. */
    void note(String name, int keyCount) {
        LookupTable table = declared.get(name);
        if (table == null) {
            throw new ValueException(
                    "unknown lookup " + Wording.quote(name) + Wording.alternatives(name, declared.keySet()));
        }
        if (table.keyCount() != keyCount) {
            throw new ValueException("the key of lookup " + Wording.quote(name) + " has " + table.keyCount()
                    + (table.keyCount() == 1 ? " part" : " parts") + ", not " + keyCount);
        }
        table.rows().readWhole();
        called.put(name, table);
    }

    boolean isCalled(String name) {
        return called.containsKey(name);
    }

    @Nullable
    Object find(String name, List<Object> key, RunContext run) {
        Object[] parts = key.stream()
                .map(part -> Values.single(TemplateValues.value(part)))
                .toArray();
        return Objects.requireNonNull(called.get(name)).find(parts, run);
    }
}
