package dev.datamapper.engine;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.InlineMapping;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Parser;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxException;
import dev.datamapper.format.object.JavaRecords;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlanSettings;
import dev.datamapper.plan.PlannedQuery;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.run.QueryRun;
import dev.datamapper.source.MissingPathFinder;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One compiled expression over an input that is taken as one document. Immutable: any number of threads may use it. */
public final class Query {
    private static final Logger LOG = LoggerFactory.getLogger(Query.class);
    private static final String NAME = "expression";
    private static final int MAX_LABEL = 120;
    private static final Pattern IN_BRACES = Pattern.compile("\\s*\\{(.*)}\\s*", Pattern.DOTALL);

    /**
     * How documents are read.
     *
     * @param source the options of a mapping's {@code source}, in YAML's flow style, such as {@code locale: de-DE}
     * @param zone as in a mapping
     * @param files finds a {@code schema} or a {@code sample}
     */
    public record Reading(String source, String zone, Function<String, Resource> files) {
        Resource mapping(String sections) {
            return new InlineMapping("source options", "{" + sections + ", zone: " + Json.write(zone) + "}", files);
        }

        String options() {
            Matcher inner = IN_BRACES.matcher(source);
            return inner.matches() ? inner.group(1) : source;
        }
    }

    /**
     * The elements of a result, as plain Java values. Closing it frees their temporary file.
     *
     * @param run null where they are in memory
     */
    public record Elements(
            Iterable<@Nullable Object> values, @Nullable Result run) implements Iterable<@Nullable Object>, Closeable {
        @Override
        public Iterator<@Nullable Object> iterator() {
            return values.iterator();
        }

        @Override
        public void close() {
            if (run != null) {
                run.close();
            }
        }
    }

    private final String label;
    private final PlannedQuery planned;
    private final QueryRun run;
    private final Set<SourcePath> warnedOf = ConcurrentHashMap.newKeySet();
    private final @Nullable Mapping streaming;
    private final boolean wrapsElements;

    private Query(String text, PlannedQuery planned, Reading reading, PlanSettings settings) {
        this.label = Wording.shorten(text.replaceAll("\\s+", " "), MAX_LABEL);
        this.run = new QueryRun(planned, label);
        this.planned = planned;
        StreamedPath path = StreamedPath.of(text, planned.syntax());
        Problems problems = new Problems();
        this.streaming = Optional.ofNullable(path)
                .flatMap(streamed -> Plan.of(
                        new InlineMapping(
                                NAME,
                                "{name: %s, zone: %s, %s}"
                                        .formatted(
                                                Json.write(label),
                                                Json.write(reading.zone),
                                                streamed.yaml(reading.options())),
                                reading.files),
                        settings,
                        problems))
                .filter(plan -> problems.isEmpty())
                .map(PlannedMapping::new)
                .orElse(null);
        this.wrapsElements = path != null && !path.rest().isEmpty();
    }

    /** @throws MappingException with every fault of the expression and of the options */
    public static Query compile(String expression, Reading reading, LoadOptions options) {
        PlanSettings settings = options.settings();
        String text = expression.strip();
        Problems problems = new Problems();
        Optional<PlannedQuery> planned = PlannedQuery.of(
                parse(text, settings.limits(), problems),
                reading.mapping("source: {" + reading.options() + "}, " + PlannedQuery.STEPS),
                settings,
                problems);
        planned.ifPresent(query -> refuseRecordOptions(query.plan().definition().source(), problems));
        problems.throwIfAny();
        return new Query(text, planned.orElseThrow(), reading, settings);
    }

    private static Syntax parse(String text, Limits limits, Problems problems) {
        problems.addFile(NAME, text);
        List<Position> positions = new Node.Scalar(new Position(NAME, 1, 1), text, true, text).positions();
        try {
            return Parser.parse(text, positions::get, limits);
        } catch (SyntaxException e) {
            problems.add(positions.get(e.offset()), e.reason());
            return new Syntax.Invalid(positions.get(0));
        }
    }

    private static void refuseRecordOptions(SourceDefinition source, Problems problems) {
        if (source.records() != null
                || !source.checks().isEmpty()
                || source.validate()
                || !source.sensitive().isEmpty()) {
            problems.add(
                    source.options().position(),
                    "an expression reads one document, so records, checks, validate and sensitive have no effect here:"
                            + " put them in a mapping, and name that with resource:");
        }
    }

    private void warnOf(Set<SourcePath> missing) {
        for (SourcePath path : MissingPathFinder.ends(missing)) {
            if (warnedOf.add(path)) {
                LOG.warn(
                        "The expression {} reads {}, which a message lacked. If that is not an optional field, check its spelling.",
                        label,
                        path);
            }
        }
    }

    /** False where it reads only headers, variables and fixed values. */
    public boolean readsInput() {
        return run.readsInput();
    }

    /** Whether it is true, as a {@code filter} step would take it, or finds any object. */
    public boolean test(Request request) {
        return execute(request, (evaluator, scope) -> {
            Object value = evaluator.evaluate(scope);
            return value instanceof Boolean verdict
                    ? verdict
                    : startsWithObject(value) || Operators.holds(new Constant(value), scope);
        });
    }

    private static boolean startsWithObject(@Nullable Object value) {
        List<?> found = Values.elements(value);
        return !found.isEmpty()
                && (Values.single(found.get(0)) instanceof Struct || Values.isAttributesAlone(found.get(0)));
    }

    /** Its result as a plain Java value. Of several values, none is null, one is that value, and more are a list. */
    public @Nullable Object value(Request request) {
        return this.<@Nullable Object>execute(
                request, (evaluator, scope) -> JavaValues.toJava(settled(evaluator, scope)));
    }

    /** The same in its standard spelling, and a list or an object as JSON. */
    public @Nullable String text(Request request) {
        return this.<@Nullable String>execute(request, (evaluator, scope) -> {
            Object value = Values.unmarked(settled(evaluator, scope));
            if (value instanceof Struct || Values.asList(value) != null) {
                return Json.write(value, scope.limits());
            }
            return value == null ? null : Values.text(value);
        });
    }

    /** The same as a number, for which text is read as its document spells numbers. */
    public @Nullable BigDecimal number(Request request) {
        return this.<@Nullable BigDecimal>execute(request, (evaluator, scope) -> {
            BigDecimal number = scope.conversions().number(evaluator.single(scope));
            return number == null ? null : Money.of(number, null);
        });
    }

    /** The same as a date or a date-time. */
    public @Nullable Temporal date(Request request) {
        return this.<@Nullable Temporal>execute(
                request, (evaluator, scope) -> scope.conversions().temporal(evaluator.single(scope)));
    }

    public ZoneId zone() {
        return planned.plan().definition().zone();
    }

    private static @Nullable Object settled(Evaluator evaluator, Scope scope) {
        Object value = evaluator.evaluate(scope);
        return MultipleValues.is(value) && Values.elements(value).size() > 1 ? value : Values.settled(value);
    }

    /** A single value counts as a list of one. Those of a path wait in a spool, so that there may be any number. */
    public Elements elements(Request request) {
        if (streaming == null) {
            Set<SourcePath> missing = new HashSet<>();
            List<@Nullable Object> all =
                    execute(request, (evaluator, scope) -> new ArrayList<>(evaluator.elements(scope)), missing::addAll);
            if (all.isEmpty()) {
                refuseNoElements(missing::contains);
            }
            warnOf(missing);
            return new Elements(new JavaRecords(all), null);
        }
        Result result = streaming.run(request.output(Output.ITERABLE));
        if (wrapsElements && result.report().recordsOut() == 0) {
            result.close();
            // The report's paths start at the records.
            refuseNoElements(
                    path -> result.report().missingPaths().stream().anyMatch(end -> ("." + path).endsWith("." + end)));
            return new Elements(List.of(), null);
        }
        return new Elements(
                wrapsElements
                        ? () -> StreamSupport.stream(result.records().spliterator(), false)
                                .<@Nullable Object>map(record ->
                                        ((Map<?, ?>) Objects.requireNonNull(record)).get(StreamedPath.ELEMENT))
                                .iterator()
                        : result.records(),
                result);
    }

    /** No elements for want of a path would pass for a feed that was delivered. */
    private void refuseNoElements(Predicate<SourcePath> isMissing) {
        for (SourcePath path : planned.neededForElements()) {
            if (isMissing.test(path)) {
                throw new SourceException("the expression " + label + " gives nothing, since the document has no "
                        + path + "; if that means no records, set source.allowEmpty");
            }
        }
    }

    private <T extends @Nullable Object> T execute(Request request, BiFunction<Evaluator, Scope, T> use) {
        return execute(request, use, this::warnOf);
    }

    private <T extends @Nullable Object> T execute(
            Request request, BiFunction<Evaluator, Scope, T> use, Consumer<Set<SourcePath>> whenMissing) {
        try {
            return run.execute(request.forRun(null), use, whenMissing);
        } catch (IOException e) {
            throw PlannedMapping.failure(label, e);
        } catch (UncheckedIOException e) {
            throw PlannedMapping.failure(label, Objects.requireNonNull(e.getCause()));
        }
    }
}
