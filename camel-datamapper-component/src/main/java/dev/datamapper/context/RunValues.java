package dev.datamapper.context;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.value.Struct;
import dev.datamapper.value.WeakIdentityMap;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What expressions see of one run. */
public final class RunValues implements RunContext, AutoCloseable {
    private final Conversions conversions;
    private final InputHeadings tables;
    private final MessageReads message;
    private @Nullable Map<Object, Object> locals;
    private Struct parameters = Struct.EMPTY;
    private @Nullable Object document;
    private @Nullable List<@Nullable Object> earlierDocuments;
    private @Nullable Set<Object> tablesOfDocument;
    private List<RecordOrigin> finishedParts = List.of();

    private @Nullable OffsetDateTime now;

    public RunValues(
            Conversions conversions,
            InputHeadings tables,
            Function<String, @Nullable Object> headers,
            Function<String, @Nullable Object> variables) {
        this(conversions, tables, new MessageReads(headers, variables));
    }

    public RunValues(Conversions conversions, InputHeadings tables, MessageReads message) {
        this.conversions = conversions;
        this.tables = tables;
        this.message = message;
    }

    /** For what is read apart from any message. */
    public static RunValues withoutMessage(ZoneId zone, Limits limits) {
        return new RunValues(new Conversions(zone, limits), new InputHeadings(null, false), name -> null, name -> null);
    }

    /** For another input of the same run, which has its own document and spelling. */
    public RunValues forInput(InputHeadings file) {
        RunValues values =
                new RunValues(new Conversions(conversions.zone(), conversions.limits()), file, message.forInput());
        values.start(parameters);
        values.setNow(now());
        return values;
    }

    /** A header or variable as the application gave it. */
    public @Nullable Object given(boolean isHeader, String name) {
        return message.given(isHeader, name);
    }

    /** A value from the application, whose text the source's way of spelling does not touch. */
    public static @Nullable Object fromJava(@Nullable Object java, Limits limits) {
        return java == null
                ? null
                : ExpressionCompiler.constant(JavaValues.toValue(java, limits)).value();
    }

    public void start(Struct startingParameters) {
        parameters = startingParameters;
    }

    /** For a partition, which must see the instant of its run. */
    public void setNow(OffsetDateTime value) {
        now = value;
    }

    public void setDocument(@Nullable Object value) {
        document = value;
    }

    /** Another body of a list follows, with a document of its own, so what was computed from the last one no longer holds. */
    public void startPart() {
        earlierDocuments = earlierDocuments != null ? earlierDocuments : new ArrayList<>();
        earlierDocuments.add(document);
        if (document != null && locals != null) {
            locals.values().removeIf(WeakIdentityMap.class::isInstance);
        }
        document = null;
        forgetTablesOfDocument();
    }

    /** Notes that a {@link #shared} table is made of the document. */
    public void dependsOnDocument(Object owner) {
        tablesOfDocument = tablesOfDocument != null ? tablesOfDocument : new HashSet<>();
        tablesOfDocument.add(owner);
    }

    private void forgetTablesOfDocument() {
        if (tablesOfDocument != null) {
            tablesOfDocument.forEach(message::forgetTable);
        }
    }

    public void endParts() {
        if (earlierDocuments != null) {
            forgetTablesOfDocument();
        }
        finishedParts = earlierDocuments == null
                ? List.of()
                : IntStream.rangeClosed(1, earlierDocuments.size() + 1)
                        .mapToObj(
                                part -> new RecordOrigin(0, 0, List.of(), new RecordSource(tables.input(), part, null)))
                        .toList();
    }

    @Override
    public List<RecordOrigin> finishedParts() {
        return finishedParts;
    }

    @Override
    public @Nullable Object documentOf(RecordOrigin origin) {
        RecordSource source = origin.source();
        boolean isEarlier = earlierDocuments != null
                && source != null
                && source.part() > 0
                && source.part() <= earlierDocuments.size()
                && Objects.equals(source.input(), tables.input());
        return isEarlier
                ? Objects.requireNonNull(earlierDocuments)
                        .get(Objects.requireNonNull(source).part() - 1)
                : document();
    }

    public MessageReads message() {
        return message;
    }

    @Override
    public Conversions conversions() {
        return conversions;
    }

    @Override
    public InputHeadings sourceFile() {
        return tables;
    }

    @Override
    public OffsetDateTime now() {
        if (now == null) {
            now = OffsetDateTime.now(conversions.zone()).truncatedTo(ChronoUnit.MILLIS);
        }
        return now;
    }

    @Override
    public Struct parameters() {
        return parameters;
    }

    @Override
    public @Nullable Object header(String name) {
        return message.header(name, conversions.limits());
    }

    @Override
    public @Nullable Object variable(String name) {
        return message.variable(name, conversions.limits());
    }

    @Override
    public <T> T shared(Object owner, Supplier<T> create) {
        return message.table(owner, create);
    }

    @Override
    public @Nullable Object document() {
        message.checkDocument();
        return document;
    }

    @Override
    @SuppressWarnings({"unchecked", "IdentityHashMapUsage"}) // Each owner keeps one type of thing.
    public <T> T local(Object owner, Supplier<T> create) {
        if (locals == null) {
            locals = new IdentityHashMap<>(4);
        }
        Object kept = locals.get(owner);
        if (kept == null) {
            kept = Objects.requireNonNull(create.get());
            locals.put(owner, kept);
        }
        return (T) kept;
    }

    @Override
    public void close() {
        if (locals == null) {
            return;
        }
        for (Object kept : locals.values()) {
            if (kept instanceof AutoCloseable closeable) {
                try {
                    closeable.close();
                } catch (Exception e) {
                    throw new DataMapperException("could not close " + kept, e);
                }
            }
        }
    }
}
