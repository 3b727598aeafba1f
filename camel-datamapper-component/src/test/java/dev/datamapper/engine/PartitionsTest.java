package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.datamapper.cases.MappingCase;
import dev.datamapper.definition.Resource;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.format.Input;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problems;
import dev.datamapper.run.PartitionMerger;
import dev.datamapper.run.Run;
import dev.datamapper.run.RunRequest;
import dev.datamapper.source.InputSplitter;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.step.StepTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever the records are cut, the merged parts give the output, rejects and report of the whole, or its failure. */
class PartitionsTest {
    private static final int SEEDS = Integer.getInteger("seeds", 400);

    /** How to split the input of each mapping in a chain. */
    private interface Splitting {
        @Nullable
        Function<PartitionMerger, InputSplitter> of(int index, RunRequest request);
    }

    private static final Splitting WHOLE = (index, request) -> null;

    @Test
    void generatedMappingsGiveWhatTheWholeRunGives() {
        RandomCuts.Score score = new RandomCuts.Score();
        int succeeded = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L);
            String yaml = RandomMappings.mapping(random);
            String feed = RandomMappings.feed(random, random.nextInt(60), random.nextInt(4));
            RejectLimit limit = random.nextInt(5) == 0
                    ? null
                    : random.nextInt(4) == 0 ? RejectLimit.parse("4") : RejectLimit.UNLIMITED;
            String whole = compare(
                    yaml,
                    new Request(Input.of(feed)).rejects(limit),
                    random,
                    1 + random.nextInt(12),
                    score,
                    "seed " + seed + "\n" + yaml);
            succeeded += whole.startsWith("failed") ? 0 : 1;
        }

        assertThat(succeeded).isBetween(SEEDS / 2, SEEDS * 19 / 20);
        assertThat(score.refused).isPositive().isLessThan(score.merged / 4);
    }

    @TestFactory
    Stream<DynamicTest> everyAggregateOfACleanFeedMergesWithoutASecondTry() {
        return RandomMappings.AGGREGATES.stream()
                .filter(aggregate -> !aggregate.contains("% 23"))
                .map(aggregate -> dynamicTest(aggregate, () -> {
                    String total = "X: \"" + aggregate + "\"";
                    String yaml = "source: {checks: ['count() = 3000']}\nsteps:\n  - group: {Key: Key, " + total
                            + ", Rows: {rows: {Id: Id}}, Sub: {group: {Flag: Flag, " + total + "}}}";
                    Random random = new Random(1);
                    RandomCuts.Score score = new RandomCuts.Score();

                    String whole = compare(
                            yaml,
                            new Request(Input.of(RandomMappings.feed(random, 3_000, 0))),
                            random,
                            200,
                            score,
                            yaml);

                    assertThat(whole).doesNotStartWith("failed");
                    assertThat(score.merged).isPositive();
                    assertThat(score.refused).isZero();
                }));
    }

    /** Short feeds in which one kind of value follows another, so that a part often looks sound on its own. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "steps: [group: {Most: max(X), Least: min(X)}]",
                "steps: [group: {Odd: Id % 2, Sub: {group: {Half: Id > 4, Most: max(X)}}}]",
                "steps: [group: {Sum: sum(X), In: currency(sum(X))}]",
                "steps: [group: {Sum: sum(distinct X), In: currency(sum(distinct X))}]",
                "steps: [group: {Sub: {group: {Odd: Id % 2, Lines: count(), Sum: sum(X), Once: sum(distinct X)}}}]",
                "steps: [group: {All: 'pivot(X, Id)'}]",
                "source: {checks: ['sum(X) != 0.1']}\nsteps: [map: {Id: Id}]",
                "steps: [map: {X: X}]\ntarget: {records: All, trailer: {Most: max(X), Sum: sum(X)}}",
                "steps: [update: ['SetMaxVariable($$P, X)']]",
                "steps: [update: ['SetMinVariable($$P, X)', 'SetVariable($$Q, X + 1)']]",
                "steps: [update: [\"SetVariable($$P, 'first')\", 'SetVariable($$P, X)']]",
                "steps: [update: ['SetVariable($$P, X)'], limit: 5, update: ['SetVariable($$P, Id)']]"
            })
    void whatDependsOnEarlierRecordsComesOutAsInSequence(String steps) {
        Resource file = Mappings.file("parameters: {P: {default: ''}, Q: {default: ''}}\n" + steps);
        List<Plan> plans = List.of(plan(file, new LoadOptions()));
        Plan elsewhere = plan(file, new LoadOptions());
        Random random = new Random(1);
        RandomCuts.Score score = new RandomCuts.Score();
        for (int round = 0; round < SEEDS; round++) {
            String feed = RandomMappings.feedOfChangingKinds(random);
            Request request = new Request(Input.of(feed)).rejects(round % 4 == 0 ? null : RejectLimit.UNLIMITED);

            String cut = outcome(
                    plans,
                    request,
                    (index, asked) -> merger -> new RandomCuts(merger, elsewhere, asked, random, 3, score));

            assertThat(cut).as("%s", feed).isEqualTo(outcome(plans, request, WHOLE));
        }
        assertThat(score.merged).isGreaterThan(SEEDS / 4);
    }

    @Test
    void aTrailerDoesNotCountTheRecordsThatTheWriterRefuses() {
        String yaml =
                "steps: [map: {Id: Id, Name: Name}]\ntarget: {format: csv, encoding: US-ASCII, trailer: {N: count(), Sum: sum(Id)}}";
        String feed = IntStream.rangeClosed(1, 100)
                .mapToObj(id -> "{\"Id\":" + id + ",\"Name\":\"" + (id % 25 == 0 ? "Zoë" : "Ann") + "\"}")
                .collect(Collectors.joining(",", "[", "]"));
        RandomCuts.Score score = new RandomCuts.Score();

        String whole = compare(
                yaml, new Request(Input.of(feed)).rejects(RejectLimit.UNLIMITED), new Random(1), 10, score, yaml);

        assertThat(whole).contains("96,4800");
        assertThat(score.refused).isZero();
    }

    @Test
    void theGeneratorKnowsEveryAggregateAndStep() {
        assertThat(Aggregates.all())
                .allMatch(known ->
                        RandomMappings.AGGREGATES.stream().anyMatch(call -> call.startsWith(known.name() + "(")));
        // Those that read another input or a snapshot have properties of their own.
        String steps = String.join(" ", RandomMappings.STEPS) + " group: map: use: join: append: changes:";
        assertThat(StepTypes.all()).allMatch(type -> steps.contains(type.verb() + ":"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3;-1.5;20;;7",
                "2026-03-01;20260215;2025;2026-02-30;x1;",
                "May;June;Mar;Karl;Mar-26;26 Mar",
                "PEN100;CUP20;Zed;EUR 5.00;TOP 10"
            })
    void aSortJudgesEachValueByAllOthersWhereverTheyAreCut(String values) {
        String yaml = "steps:\n  - filter: Id % 7 != 0\n  - sort: [Value desc]\n  - validate: Id % 5 != 0";
        RandomCuts.Score score = new RandomCuts.Score();
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7_919L);
            List<String> some = Stream.of(values.split(";", -1))
                    .filter(value -> random.nextInt(4) > 0)
                    .toList();
            StringJoiner feed = new StringJoiner(",\n", "[", "]");
            for (int id = 1; id <= 40 && !some.isEmpty(); id++) {
                feed.add("{\"Id\": " + id + ", \"Value\": \"" + some.get(random.nextInt(some.size())) + "\"}");
            }
            Request request =
                    new Request(Input.of(feed.toString())).rejects(seed % 8 == 0 ? null : RejectLimit.UNLIMITED);
            compare(yaml, request, random, 1 + random.nextInt(6), score, "seed " + seed);
        }

        assertThat(score.merged).isPositive();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 400_000})
    void aGroupThatSpillsTakesTheRecordsThemselves(long budget) {
        String yaml = "steps:\n  - group: {Key: Id % 900, Ids: list(Id), Most: max(Any), Kinds: count(distinct Key)}";
        Random random = new Random(budget);
        Request request = new Request(Input.of(RandomMappings.feed(random, 3_000, 0)));
        Plan plan = plan(Mappings.file(yaml), new LoadOptions().memoryBudget(new MemoryBudget(budget)));
        RandomCuts.Score score = new RandomCuts.Score();

        String cut = outcome(
                List.of(plan),
                request,
                (index, asked) -> merger -> new RandomCuts(merger, plan, asked, random, 50, score));

        assertThat(cut).isEqualTo(outcome(List.of(plan(Mappings.file(yaml), new LoadOptions())), request, WHOLE));
        assertThat(score.refused).isLessThan(score.merged / 2);
    }

    @TestFactory
    Stream<DynamicTest> caseFoldersGiveWhatTheWholeRunGives() throws IOException {
        return MappingCase.below(Path.of(System.getProperty("cases", "src/test/resources/cases"))).stream()
                .map(found -> dynamicTest(found.toString(), () -> compare(found)));
    }

    private static void compare(MappingCase found) throws IOException {
        List<Plan> plans = new ArrayList<>();
        List<Plan> elsewhere = new ArrayList<>();
        try {
            for (Path file : found.mappings()) {
                Assumptions.assumeFalse(Pattern.compile("(?i)(now|uuid)\\(")
                        .matcher(Files.readString(file))
                        .find());
                plans.add(plan(Resource.of(file), new LoadOptions()));
                elsewhere.add(plan(Resource.of(file), new LoadOptions()));
            }
        } catch (MappingException e) {
            Assumptions.abort("it does not load");
        }
        Map<String, @Nullable Object> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(found.given("headers"));
        Request request = new Request(found.input().map(Input::of).orElse(Input.of(new byte[0])))
                .parameters(found.given("parameters"))
                .headers(headers::get)
                .variables(found.given("variables")::get)
                .rejects(found.expectsRejects() ? RejectLimit.DEFAULT : null);
        String whole = outcome(plans, request, WHOLE);
        for (int length = 1; length <= 3; length++) {
            Random random = new Random(length);
            int usual = length;
            assertThat(outcome(
                            plans,
                            request,
                            (index, asked) -> merger -> new RandomCuts(
                                    merger, elsewhere.get(index), asked, random, usual, new RandomCuts.Score())))
                    .isEqualTo(whole);
        }
    }

    private static String compare(
            String yaml, Request request, Random random, int length, RandomCuts.Score score, String label) {
        Resource file = Mappings.file(yaml, "rates.csv", RandomMappings.RATES);
        List<Plan> plans = List.of(plan(file, new LoadOptions()));
        Plan elsewhere = plan(file, new LoadOptions());
        String whole = outcome(plans, request, WHOLE);
        assertThat(outcome(
                        plans,
                        request,
                        (index, asked) -> merger -> new RandomCuts(merger, elsewhere, asked, random, length, score)))
                .as("%s", label)
                .isEqualTo(whole);
        return whole;
    }

    private static Plan plan(Resource file, LoadOptions options) {
        Problems problems = new Problems();
        Optional<Plan> plan = Plan.of(file, options.settings(), problems);
        problems.throwIfAny();
        return plan.orElseThrow();
    }

    private static String outcome(List<Plan> chain, Request first, Splitting splitting) {
        List<Result> results = new ArrayList<>();
        StringJoiner all = new StringJoiner("\n");
        try {
            Request request = first;
            for (int i = 0; i < chain.size(); i++) {
                RunRequest asked = request.forRun(null);
                Result result = new RunResult(Run.execute(chain.get(i), asked, splitting.of(i, asked)));
                results.add(result);
                all.add(Mappings.outputs(result).toString());
                all.add(result.rejects() == null ? "no rejects" : Mappings.text(result.rejects()));
                all.add(result.report() + "\n" + result.report().parameters() + result.headers());
                if (result.hasFiles()) {
                    break;
                }
                request = new Request(new Input(
                                new Input.Bytes(result.bytes()::open, result.charset(), true, null, null),
                                result.format().contentType(),
                                null))
                        .rejects(RejectLimit.DEFAULT)
                        .after(result.handover());
            }
            return all.toString();
        } catch (DataMapperException | IOException e) {
            return "failed: " + e + "\n" + all;
        } finally {
            results.forEach(Result::close);
        }
    }
}
