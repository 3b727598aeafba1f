package dev.datamapper.context;

import dev.datamapper.expression.Constant;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.LazyList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a run reads of its message, once: headers, variables, and the tables that it makes of its inputs. */
public final class MessageReads {
    /** A partition would index a larger value anew, and hold that index beside those of all other threads. */
    private static final long MAX_SHARED_BYTES = 32 * 1024;

    private final Function<String, @Nullable Object> headers;
    private final Function<String, @Nullable Object> variables;
    private final Map<String, Constant> values;
    private @Nullable Map<String, Optional<Object>> asGiven;
    private @Nullable MessageReads ofBody;
    private @Nullable Map<Object, Object> tables;

    private boolean isPartition;
    private boolean lackedAny;

    private boolean withholdsDocument;
    private @Nullable MessageReads shared;
    private @Nullable Object weighedDocument;
    private int weighedValues;

    public MessageReads(Function<String, @Nullable Object> headers, Function<String, @Nullable Object> variables) {
        this(headers, variables, new HashMap<>());
    }

    private MessageReads(
            Function<String, @Nullable Object> headers,
            Function<String, @Nullable Object> variables,
            Map<String, Constant> values) {
        this.headers = headers;
        this.variables = variables;
        this.values = values;
    }

    /** The same values, with tables of its own, since those may be made of another document. */
    MessageReads forInput() {
        MessageReads own = new MessageReads(headers, variables, values);
        own.ofBody = this;
        return own;
    }

    @Nullable
    Object given(boolean isHeader, String name) {
        needRun(name);
        if (ofBody != null) {
            return ofBody.given(isHeader, name);
        }
        asGiven = asGiven != null ? asGiven : new HashMap<>(4);
        return asGiven.computeIfAbsent(
                        pathOf(isHeader, name),
                        path -> Optional.ofNullable((isHeader ? headers : variables).apply(name)))
                .orElse(null);
    }

    private static String pathOf(boolean isHeader, String name) {
        return (isHeader ? "$headers." : "$variables.").concat(name);
    }

    /**
     * What is known so far, for one partition on another thread, which never touches the message itself. */
    @SuppressWarnings({"ReferenceEquality", "IdentityHashMapUsage"}) // It is weighed only once.
    public MessageReads forPartition(@Nullable Object document) {
        if (shared == null || document != weighedDocument || values.size() != weighedValues) {
            weighedValues = values.size();
            weighedDocument = document;
            shared = new MessageReads(name -> null, name -> null);
            shared.values.putAll(values);
            shared.values.values().removeIf(known -> isLarge(known.value()));
            shared.withholdsDocument = isLarge(document);
        }
        MessageReads copy = new MessageReads(name -> null, name -> null);
        copy.values.putAll(shared.values);
        copy.tables = tables == null ? null : new IdentityHashMap<>(tables);
        copy.withholdsDocument = shared.withholdsDocument;
        copy.isPartition = true;
        return copy;
    }

    /** A script or a template may have swallowed the exception that said so. */
    public boolean lackedAny() {
        return lackedAny;
    }

    private static boolean isLarge(@Nullable Object value) {
        return value instanceof LazyList || HeapSizes.estimate(value) > MAX_SHARED_BYTES;
    }

    @Nullable
    Object header(String name, Limits limits) {
        return value(true, name, limits);
    }

    @Nullable
    Object variable(String name, Limits limits) {
        return value(false, name, limits);
    }

    void checkDocument() {
        if (withholdsDocument) {
            needRun("$document");
        }
    }

    @SuppressWarnings({"unchecked", "IdentityHashMapUsage"}) // Each owner keeps one type of thing.
    <T> T table(Object owner, Supplier<T> create) {
        Object table = tables == null ? null : tables.get(owner);
        if (table == null) {
            needRun("a table");
            table = Objects.requireNonNull(create.get());
            tables = tables != null ? tables : new IdentityHashMap<>(4);
            tables.put(owner, table);
        }
        return (T) table;
    }

    private @Nullable Object value(boolean isHeader, String name, Limits limits) {
        return values.computeIfAbsent(pathOf(isHeader, name), path -> {
                    needRun(path);
                    try {
                        return new Constant(RunValues.fromJava(WholeInputs.read(given(isHeader, name)), limits));
                    } catch (ValueException e) {
                        throw ValueException.ofSource(path + " cannot be read: " + e.reason());
                    }
                })
                .value();
    }

    /** For a table that was made of a document which is no longer the run's. */
    void forgetTable(Object owner) {
        if (tables != null) {
            tables.remove(owner);
        }
    }

    private void needRun(String what) {
        if (isPartition) {
            lackedAny = true;
            throw new NeedsSequence("only the run has " + what);
        }
    }
}
