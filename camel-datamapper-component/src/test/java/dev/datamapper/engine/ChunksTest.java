package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LookAlikeFeeds.Feed;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Problems;
import dev.datamapper.run.Run;
import dev.datamapper.run.RunRequest;
import dev.datamapper.source.ParallelReading;
import dev.datamapper.spill.MemoryBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On several threads and in tiny chunks, a run gives the output, rejects, report or error that it gives on one. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChunksTest {
    private static final int SEEDS = Integer.getInteger("seeds", 150);
    private static final ExecutorService POOL = Executors.newCachedThreadPool();

    private static final List<String> STEPS = List.of(
            "[]",
            "[map: {Id: Id, Name: Name, Twice: Amount * 2, Note: Note}]",
            "[filter: Amount > 3, set: {Inner: null}]",
            "[map: {Line: $origin.line, Id: Id}]",
            "[map: {Id: Id, Late: 'if(Id > 100, Name, null)', Day: $headers.Day}]",
            "[group: {Name: Name, Sum: sum(Amount), Rows: count(), Id: last(Id)}]",
            "[group: {Id: Id, Sum: sum(Amount)}]",
            "[map: {Id: Id, Name: Name}, distinct: Id, validate: Id % 50 != 0]",
            "[map: {Id: Id, Amount: Amount + 0}, sort: [Amount desc]]",
            "[{flatten: 'range(Id % 3 * 40)', as: Copy}, map: {Id: Id, Copy: Copy}]");

    private static final List<String> TARGETS = List.of(
            "format: json",
            "format: json, pretty: true, records: All, trailer: {Count: count()}",
            "format: jsonl, encoding: UTF-16",
            "format: csv",
            "format: csv, encoding: US-ASCII, trailer: {Last: last(Id)}",
            "format: xml, pretty: true",
            "format: xml, encoding: ISO-8859-1, omitEmpty: true");

    @AfterAll
    static void stopThreads() {
        POOL.shutdown();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "fixed", "json", "jsonl", "xml"})
    void lookAlikesAndFaultsChangeNothing(String format) {
        int succeeded = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L + 1);
            LookAlikeFeeds feeds = new LookAlikeFeeds(random);
            Feed feed = feeds.of(format);
            byte[] bytes = feeds.damaged(feed.text().getBytes(StandardCharsets.UTF_8));
            String yaml = "source: {" + feed.source() + "}\nsteps: " + STEPS.get(random.nextInt(STEPS.size()))
                    + "\ntarget: {" + TARGETS.get(random.nextInt(TARGETS.size())) + "}";
            RejectLimit limit = random.nextInt(5) == 0
                    ? null
                    : random.nextInt(5) == 0 ? RejectLimit.parse("3") : RejectLimit.UNLIMITED;

            String whole = outcome(Mappings.file(yaml), ThreadBudget.NONE, Input.of(bytes), limit);

            for (int size :
                    new int[] {1 + random.nextInt(100), 100 + random.nextInt(300), 400 + random.nextInt(1_000)}) {
                Input input = random.nextBoolean() ? Input.of(bytes) : Input.of(trickling(bytes, random));
                assertThat(outcome(Mappings.file(yaml), new ThreadBudget(3, POOL, size), input, limit))
                        .as("seed %d in chunks of %d\n%s", seed, size, yaml)
                        .isEqualTo(whole);
            }
            succeeded += whole.startsWith("failed") ? 0 : 1;
        }
        assertThat(succeeded).isBetween(SEEDS / 3, SEEDS * 19 / 20);
    }

    @Test
    void everyStepAndAggregateGivesTheSame() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L + 2);
            String yaml = RandomMappings.mapping(random);
            Resource file = Mappings.file(yaml, "rates.csv", RandomMappings.RATES);
            Input input = Input.of(RandomMappings.feed(random, random.nextInt(150), random.nextInt(3))
                    .getBytes(StandardCharsets.UTF_8));
            RejectLimit limit = random.nextInt(5) == 0 ? null : RejectLimit.UNLIMITED;

            assertThat(outcome(file, new ThreadBudget(3, POOL, 100 + random.nextInt(600)), input, limit))
                    .as("seed %d\n%s", seed, yaml)
                    .isEqualTo(outcome(file, ThreadBudget.NONE, input, limit));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            format: csv                                # Id,Name\\n                 # 1,"a\\r\\nb"\\r\\n              # ``
            format: csv, encoding: windows-1252        # Id;Name\\n                 # 1;a\\n\\n                       # ``
            format: csv, skipLast: 1                   # Id,Name\\n                 # 1,a\\n                          # End,1
            format: csv                                # Id,Name,Town,Pay\\n        # 1,Max,Ulm,2\\n                  # ``
            format: fixed, columns: {Id: 1, Name: 3}   # ``                         # 1Ann\\n                         # ``
            format: jsonl                              # ``                         # {"Id":1}\\r\\n                  # ``
            format: json, records: A.B                 # {"A":{"B":[{"Id":1}        # ,{"Id":1,"L":[{"Id":2},{"Id":3}]} # ]}}
            format: xml, records: B.R                  # <A xmlns:p="urn:p"><B>     # \\n<R><p:Id>1</p:Id></R>        # </B></A>
            format: xml, records: R                    # <A>                        # <R Id="1"><Id/></R>                     # </A>
            """)
    void theReaderItselfReadsLittleOfAnOrdinaryFile(String source, String head, String record, String tail)
            throws IOException {
        int records = 5_000;
        String text = (head + record.repeat(records) + tail).translateEscapes();
        Problems problems = new Problems();
        Plan plan = Plan.of(
                        Mappings.file("source: {" + source + "}\nsteps: [map: {Id: 'coalesce(Id, 0)'}]"),
                        new LoadOptions().settings(),
                        problems)
                .orElseThrow();
        RunRequest request = new Request(Input.of(text.getBytes(StandardCharsets.UTF_8))).forRun(null);
        AtomicLong readInSequence = new AtomicLong();

        try (JobQueue jobs = new JobQueue(new ThreadBudget(2, POOL, 1_024), MemoryBudget.standard());
                Result result = new RunResult(Run.execute(
                        plan,
                        request,
                        merger -> (pass, inOrder) -> new ParallelReading(jobs, merger)
                                .read((sink, chunks) -> pass.read(counting(sink, readInSequence), chunks), inOrder)))) {
            assertThat(result.report().recordsOut()).isBetween((long) records, records + 1L);
        }
        assertThat(readInSequence).hasValueLessThan(records / 5);
    }

    private static ElementSink counting(ElementSink sink, AtomicLong count) {
        return new ElementSink() {
            @Override
            public void accept(Selection place, Object element, long line) {
                count.incrementAndGet();
                sink.accept(place, element, line);
            }

            @Override
            public void malformed(Object found, long line, String reason) {
                sink.malformed(found, line, reason);
            }
        };
    }

    private static InputStream trickling(byte[] bytes, Random random) {
        Random own = new Random(random.nextLong());
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + own.nextInt(50)));
            }
        };
    }

    /** With what a next mapping makes of it, which shows what the run has handed over. */
    private static String outcome(Resource file, ThreadBudget threads, Input input, RejectLimit limit) {
        Mapping mapping = Mapping.load(file, new LoadOptions().threads(threads));
        try (Result result = mapping.run(new Request(input).rejects(limit).headers(name -> "1.500"))) {
            return String.join(
                    "\n",
                    new String(result.bytes().toByteArray(), result.charset()),
                    result.rejects() == null ? "no rejects" : Mappings.text(result.rejects()),
                    result.report() + "\n" + result.report().parameters() + result.headers(),
                    readOn(result, threads));
        } catch (DataMapperException | IOException e) {
            return "failed: " + e;
        }
    }

    private static String readOn(Result result, ThreadBudget threads) {
        Mapping next = Mapping.load(Mappings.file("steps: []"), new LoadOptions().threads(threads));
        Input bytes = Input.of(new Input.Bytes(result.bytes()::open, result.charset(), true, null, null));
        try {
            return Mappings.run(next, new Request(bytes).after(result.handover()));
        } catch (DataMapperException e) {
            return e.toString();
        }
    }
}
