package dev.datamapper.snippet;

import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.RunContext;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mapping's lookups that one template or script calls, as in <code>{{lookup 'tiers' record.Tier}}</code>. */
public final class SnippetLookups {
    private final Map<String, LookupTable> declared;
    private final Map<String, LookupTable> called = new HashMap<>();

    public SnippetLookups(Map<String, LookupTable> declared) {
        this.declared = declared;
    }

    /** Checks a call on loading. */
    public void note(String name, int keyCount) {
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

    public boolean isCalled(String name) {
        return called.containsKey(name);
    }

    public Map<String, LookupTable> called() {
        return Map.copyOf(called);
    }

    public @Nullable Object find(String name, Stream<? extends @Nullable Object> key, RunContext run) {
        return Objects.requireNonNull(called.get(name))
                .find(key.map(Values::single).toArray(), run);
    }
}
